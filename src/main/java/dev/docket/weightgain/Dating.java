package dev.docket.weightgain;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * What a record says of when a weighing took place.
 *
 * @param typedDay the gestational age as typed, in days; else {@link Gestation#UNKNOWN}
 * @param typedSpread how many days older a typed age such as 24.3 is, if it means weeks and days
 * @param disputed whether the due date is no ultrasound's, and its own record's last period
 *     contradicts it
 */
public record Dating(
    @Nullable LocalDate visitDate,
    @Nullable LocalDate dueDate,
    @Nullable LocalDate lmp,
    int typedDay,
    int typedSpread,
    boolean disputed) {

  private static final int DATES_MAY_DIFFER_DAYS = 28;

  /**
   * Makes a dating whose due date is trusted.
   *
   * @param ambiguous whether the typed age could mean either decimal weeks, or weeks and days
   */
  public Dating(
      @Nullable LocalDate visitDate,
      @Nullable LocalDate dueDate,
      @Nullable LocalDate lmp,
      int typedDay,
      boolean ambiguous) {
    // Four odd days were typed as .5 or .6, and the second is two days from its other reading.
    this(visitDate, dueDate, lmp, typedDay, !ambiguous ? 0 : typedDay % 7 == 4 ? 2 : 1, false);
  }

  /** Tells whether a last period and a due date are too far apart for both to be right. */
  public static boolean disagree(@Nullable LocalDate lmp, @Nullable LocalDate dueDate) {
    return lmp != null
        && dueDate != null
        && Math.abs(ChronoUnit.DAYS.between(lmp, dueDate) - Gestation.TERM) > DATES_MAY_DIFFER_DAYS;
  }

  /** Tells whether the typed age could mean either decimal weeks, or weeks and days. */
  public boolean ambiguous() {
    return typedSpread > 0;
  }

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
