package dev.docket.weightgain;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What a record says of when a weighing took place.
 *
 * @param typedDay the gestational age as typed, in days; else {@link Gestation#UNKNOWN}
 * @param ambiguous whether the typed age could mean either decimal weeks, or weeks and days
 */
public record Dating(
    @Nullable LocalDate visitDate,
    @Nullable LocalDate dueDate,
    @Nullable LocalDate lmp,
    int typedDay,
    boolean ambiguous) {

  /** Returns the dating of a record that gives only its day. */
  public static Dating on(@Nullable LocalDate day) {
    return new Dating(day, null, null, Gestation.UNKNOWN, false);
  }

  /** Returns the day of 0w0d by the due date, else the last period; null if there is neither. */
  public @Nullable LocalDate start() {
    return dueDate != null ? dueDate.minusDays(Gestation.TERM) : lmp;
  }

  /** Tells whether the age comes from dates. They rank first: a typed age is often the export's. */
  boolean isByDates() {
    return visitDate != null && (dueDate != null || lmp != null);
  }

  /** Returns the gestational age at the weighing, in days; else {@link Gestation#UNKNOWN}. */
  public int day() {
    if (visitDate != null && dueDate != null) {
      return Gestation.TERM - (int) (dueDate.toEpochDay() - visitDate.toEpochDay());
    }
    if (visitDate != null && lmp != null) {
      return (int) (visitDate.toEpochDay() - lmp.toEpochDay());
    }
    return typedDay;
  }
}
