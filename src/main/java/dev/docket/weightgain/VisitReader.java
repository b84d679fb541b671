package dev.docket.weightgain;

import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Messages;
import dev.docket.core.NumberOrText;
import dev.docket.core.UnreadableValueException;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Turns a case into a {@link Visit}, and refuses the values that cannot be right. */
public final class VisitReader {
  private static final Interval POSSIBLE_AGE = Interval.of("1", "120");
  private static final int MOST_FETUSES = 9;
  private static final List<String> YEAR_WORDS = Fields.WORDS.words("years in a cell");

  /** A later year is a slip, or is in another calendar: 2026 is 2083 in Nepal's. */
  private static final int LAST_YEAR = 2069;

  private final TypedAge typedAge;

  VisitReader(TypedAge typedAge) {
    this.typedAge = typedAge;
  }

  /** Reads the fields that the case has. */
  public Visit read(Case subject) throws BadValueException {
    Decimal height = Measurements.height(subject);
    Weight preWeight = Measurements.weight(subject, Fields.PRE_WEIGHT);
    Weight weight = Measurements.weight(subject, Fields.WEIGHT);
    Measurements.requireUnits(subject);
    Dating dating = dating(subject);
    LocalDate birthDate = subject.find(Fields.BIRTH_DATE);
    if (birthDate != null && dating != null && isBefore(dating.visitDate(), birthDate)) {
      throw bad("born-after-visit", Fields.BIRTH_DATE, birthDate);
    }
    Integer fetuses = fetuses(subject);
    Integer age = age(subject.find(Fields.AGE));
    LocalDate endDate = subject.find(Fields.END_DATE);
    return new Visit(height, preWeight, weight, dating, endDate, fetuses, age, birthDate);
  }

  /** Tells whether the case has a cell for the end of the pregnancy, with nothing in it. */
  public static boolean leavesEndEmpty(Case subject) {
    return subject.mentions(Fields.END_DATE) && subject.find(Fields.END_DATE) == null;
  }

  private @Nullable Dating dating(Case subject) throws BadValueException {
    if (!mentionsDating(subject)) {
      return null;
    }
    LocalDate visit = subject.find(Fields.VISIT_DATE);
    boolean scanned = subject.find(Fields.ULTRASOUND_DUE_DATE) != null;
    Field<LocalDate> dueField = scanned ? Fields.ULTRASOUND_DUE_DATE : Fields.DUE_DATE;
    LocalDate due = subject.find(dueField);
    LocalDate lmp = subject.find(Fields.LMP);
    if (visit != null && visit.getYear() > LAST_YEAR) {
      throw bad("visit-too-late", Fields.VISIT_DATE, visit, LAST_YEAR);
    }
    if (visit != null && lmp != null && visit.isBefore(lmp)) {
      throw bad("visit-before-lmp", Fields.VISIT_DATE, visit, lmp);
    }
    if (visit != null && due != null && due.toEpochDay() - visit.toEpochDay() > Gestation.TERM) {
      throw bad("due-date-too-far", dueField, due, visit);
    }
    NumberOrText weeks = subject.find(Fields.WEEKS);
    Integer days = subject.find(Fields.DAYS);
    int spread = weeks != null && days == null ? typedAge.spread(weeks) : 0;
    boolean disputed = !scanned && Dating.disagree(lmp, due);
    Dating dating = new Dating(visit, due, lmp, typedAge.inDays(weeks, days), spread, disputed);
    NumberOrText months = subject.find(Fields.MONTHS);
    if (months != null && dating.day() == Gestation.UNKNOWN) {
      throw bad("age-in-months", Fields.MONTHS, months.text());
    }
    return dating;
  }

  private static boolean mentionsDating(Case subject) {
    for (Field<?> field : Fields.DATING) {
      if (subject.mentions(field)) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Integer fetuses(Case subject) throws BadValueException {
    Integer count = subject.find(Fields.FETUSES);
    Boolean twins = subject.find(Fields.TWINS);
    if (count == null) {
      return twins == null ? null : Integer.valueOf(twins ? 2 : 1);
    }
    if (!isPossibleFetuses(count)) {
      throw bad("impossible-fetuses", Fields.FETUSES, count);
    }
    if (twins != null && count == (twins ? 1 : 2)) {
      throw bad("fetuses-and-twins-differ", Fields.FETUSES, count);
    }
    return count;
  }

  static boolean isTwins(String text) throws UnreadableValueException {
    String word = StringUtils.stripAccents(text).toLowerCase(Locale.ROOT);
    boolean yes = Fields.WORDS.words("twins yes").contains(word);
    if (!yes && !Fields.WORDS.words("twins no").contains(word)) {
      throw new UnreadableValueException(
          GainMessages.get("twins-not-yes-or-no", Messages.excerpt(text)));
    }
    return yes;
  }

  private static @Nullable Integer age(@Nullable NumberOrText given) throws BadValueException {
    Decimal years = given == null ? null : years(given);
    if (given != null && years == null) {
      throw bad("unreadable-age", Fields.AGE, given.text());
    }
    return years == null
        ? null
        : years.dividedBy(Decimal.ONE, 0, RoundingMode.DOWN).intValueExact();
  }

  /** Reads her age: a number, or words such as e-SUS's {@code 25 anos e 3 meses}; else null. */
  static @Nullable Decimal years(NumberOrText given) {
    Decimal years = given.number();
    if (years == null) {
      Phrase phrase = new Phrase(given.text());
      int number = phrase.number();
      years = phrase.take(YEAR_WORDS) ? Decimal.of(number) : null;
    }
    return years != null && POSSIBLE_AGE.contains(years) ? years : null;
  }

  static boolean isPossibleFetuses(int count) {
    return count >= 1 && count <= MOST_FETUSES;
  }

  private static boolean isBefore(@Nullable LocalDate date, LocalDate other) {
    return date != null && date.isBefore(other);
  }

  static BadValueException bad(String code, Field<?> field, Object value, Object... more) {
    return new BadValueException(GainMessages.BUNDLE, code, field.name(), value, more);
  }
}
