package dev.docket.weightgain;

import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Quantity;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * One record's values, checked and in metric units. What the record does not give is null.
 *
 * @param dating null if the record has no dating field at all, not even an empty one
 * @param endDate the day of the birth, or of the loss of the pregnancy
 * @param age her age in whole years
 */
public record Visit(
    @Nullable Decimal heightM,
    @Nullable Weight preWeight,
    @Nullable Weight weight,
    @Nullable Dating dating,
    @Nullable LocalDate endDate,
    @Nullable Integer fetuses,
    @Nullable Integer age,
    @Nullable LocalDate birthDate) {

  private static final int ADULT = 18;

  /** Returns the gestational age at the weighing, in days; else {@link Gestation#UNKNOWN}. */
  public int day() {
    return dating == null ? Gestation.UNKNOWN : dating.day();
  }

  public @Nullable LocalDate date() {
    return dating == null ? null : dating.visitDate();
  }

  public Visit with(Dating other) {
    return new Visit(heightM, preWeight, weight, other, endDate, fetuses, age, birthDate);
  }

  public Visit withPreWeight(@Nullable Weight other) {
    return new Visit(heightM, other, weight, dating, endDate, fetuses, age, birthDate);
  }

  public Visit withEnd(@Nullable LocalDate other) {
    return new Visit(heightM, preWeight, weight, dating, other, fetuses, age, birthDate);
  }

  public Visit withHeight(@Nullable Decimal other) {
    return new Visit(other, preWeight, weight, dating, endDate, fetuses, age, birthDate);
  }

  public Visit withWeight(@Nullable Weight other) {
    return new Visit(heightM, preWeight, other, dating, endDate, fetuses, age, birthDate);
  }

  public Visit withBirthDate(@Nullable LocalDate other) {
    return new Visit(heightM, preWeight, weight, dating, endDate, fetuses, age, other);
  }

  /** Returns a case with this visit's main values, for a person to see. */
  public Case shownIn(Case blank) {
    return blank
        .with(Fields.HEIGHT, heightM == null ? null : new Quantity(heightM, Fields.METRE))
        .with(
            Fields.PRE_WEIGHT,
            preWeight == null ? null : new Quantity(preWeight.kg(), Fields.KILOGRAM))
        .with(Fields.WEIGHT, weight == null ? null : new Quantity(weight.kg(), Fields.KILOGRAM))
        .with(Fields.VISIT_DATE, date())
        .with(Fields.LMP, dating == null ? null : dating.lmp())
        .with(Fields.DUE_DATE, dating == null ? null : dating.dueDate());
  }

  /** An end that came before this pregnancy began is an earlier pregnancy's. */
  boolean isAfterEnd() {
    LocalDate date = date();
    return date != null
        && endDate != null
        && date.isAfter(endDate)
        && (day() == Gestation.UNKNOWN || !endDate.isBefore(date.minusDays(day())));
  }

  /** Tells whether she is under 18. A birth date ranks first: a typed age is often the export's. */
  boolean isAdolescent() {
    if (birthDate != null && dating != null) {
      LocalDate date = dating.visitDate();
      LocalDate start = date == null ? dating.start() : null;
      if (start != null) {
        date = start.plusDays(Math.max(0, dating.typedDay()));
      }
      if (date != null) {
        return birthDate.until(date, ChronoUnit.YEARS) < ADULT;
      }
    }
    return age != null && age < ADULT;
  }
}
