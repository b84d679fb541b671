package dev.docket.weightgain;

import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.NumberOrText;
import dev.docket.core.Quantity;
import dev.docket.core.Unit;
import java.math.RoundingMode;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Turns a case into a {@link Visit}, and refuses the values that cannot be right. */
public final class VisitReader {
  private static final Range POSSIBLE_HEIGHT_M = Range.of("0.9", "2.3");
  private static final Range POSSIBLE_WEIGHT_KG = Range.of("20", "350");
  private static final Range POSSIBLE_AGE = Range.of("1", "120");
  private static final int MOST_FETUSES = 9;

  /** A height with no unit is in metres below this, and in centimetres from it on. */
  private static final Decimal FEWEST_CENTIMETRES = Decimal.of(10);

  private final TypedAge typedAge;

  VisitReader(TypedAge typedAge) {
    this.typedAge = typedAge;
  }

  /** Reads the fields that the case has. */
  public Visit read(Case subject) throws BadValueException {
    Decimal height = height(subject.find(Fields.HEIGHT));
    Weight preWeight = weight(subject, Fields.PRE_WEIGHT);
    Weight weight = weight(subject, Fields.WEIGHT);
    Dating dating = dating(subject);
    LocalDate birthDate = subject.find(Fields.BIRTH_DATE);
    if (birthDate != null && dating != null && isBefore(dating.visitDate(), birthDate)) {
      throw bad("born-after-visit", Fields.BIRTH_DATE, birthDate);
    }
    Integer fetuses = subject.find(Fields.FETUSES);
    if (fetuses != null && (fetuses < 1 || fetuses > MOST_FETUSES)) {
      throw bad("impossible-fetuses", Fields.FETUSES, fetuses);
    }
    Integer age = age(subject.find(Fields.AGE));
    LocalDate endDate = subject.find(Fields.END_DATE);
    return new Visit(height, preWeight, weight, dating, endDate, fetuses, age, birthDate);
  }

  /** Tells whether the case has a cell for the end of the pregnancy, with nothing in it. */
  public static boolean leavesEndEmpty(Case subject) {
    return subject.mentions(Fields.END_DATE) && subject.find(Fields.END_DATE) == null;
  }

  private static @Nullable Decimal height(@Nullable Quantity given) throws BadValueException {
    if (given == null) {
      return null;
    }
    Unit unit = given.unit();
    if (unit == null) {
      unit = given.amount().isLessThan(FEWEST_CENTIMETRES) ? Fields.METRE : Fields.CENTIMETRE;
    }
    Decimal metres = given.amount().times(unit.inBase());
    if (!POSSIBLE_HEIGHT_M.contains(metres)) {
      throw new BadValueException(
          Text.GAIN, "impossible-height", Fields.HEIGHT.nameIn(unit), given.amount(), unit.name());
    }
    return metres;
  }

  private static @Nullable Weight weight(Case subject, Field<Quantity> field)
      throws BadValueException {
    Quantity given = subject.find(field);
    if (given == null) {
      return null;
    }
    Unit unit = given.unit() == null ? Fields.KILOGRAM : given.unit();
    boolean inPounds = unit.name().equals(Fields.POUND.name());
    Decimal kg = inPounds ? given.amount().times(unit.inBase()) : given.amount();
    if (!POSSIBLE_WEIGHT_KG.contains(kg)) {
      throw new BadValueException(
          Text.GAIN, "impossible-weight", field.nameIn(unit), given.amount(), unit.name());
    }
    return new Weight(kg, inPounds);
  }

  private @Nullable Dating dating(Case subject) throws BadValueException {
    if (!subject.mentions(Fields.WEEKS)
        && !subject.mentions(Fields.DAYS)
        && !subject.mentions(Fields.LMP)
        && !subject.mentions(Fields.DUE_DATE)
        && !subject.mentions(Fields.VISIT_DATE)) {
      return null;
    }
    LocalDate visit = subject.find(Fields.VISIT_DATE);
    LocalDate due = subject.find(Fields.DUE_DATE);
    LocalDate lmp = subject.find(Fields.LMP);
    if (visit != null && lmp != null && visit.isBefore(lmp)) {
      throw bad("visit-before-lmp", Fields.VISIT_DATE, visit, lmp);
    }
    if (visit != null && due != null && due.toEpochDay() - visit.toEpochDay() > Gestation.TERM) {
      throw bad("due-date-too-far", Fields.DUE_DATE, due, visit);
    }
    NumberOrText weeks = subject.find(Fields.WEEKS);
    Integer days = subject.find(Fields.DAYS);
    boolean ambiguous = weeks != null && days == null && typedAge.isAmbiguous(weeks);
    return new Dating(visit, due, lmp, typedAge.inDays(weeks, days), ambiguous);
  }

  /** Reads her age: a number, or words such as the {@code 25 anos e 3 meses} of e-SUS. */
  private static @Nullable Integer age(@Nullable NumberOrText given) throws BadValueException {
    if (given == null) {
      return null;
    }
    Decimal years = given.number();
    if (years == null) {
      Phrase phrase = new Phrase(given.text());
      int number = phrase.number();
      if (phrase.take("anos", "ano", "a", "years", "year", "yrs", "yr", "y")) {
        years = Decimal.of(number);
      }
    }
    if (years == null || !POSSIBLE_AGE.contains(years)) {
      throw bad("unreadable-age", Fields.AGE, given.text());
    }
    return years.dividedBy(Decimal.ONE, 0, RoundingMode.DOWN).intValueExact();
  }

  private static boolean isBefore(@Nullable LocalDate date, LocalDate other) {
    return date != null && date.isBefore(other);
  }

  static BadValueException bad(String code, Field<?> field, Object value, Object... more) {
    return new BadValueException(Text.GAIN, code, field.name(), value, more);
  }
}
