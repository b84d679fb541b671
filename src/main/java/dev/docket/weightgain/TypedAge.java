package dev.docket.weightgain;

import dev.docket.core.Decimal;
import dev.docket.core.NumberOrText;
import java.math.RoundingMode;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads a typed gestational age. The constants say what the job takes {@code 24.3} to mean. */
enum TypedAge {
  /** Decimal weeks, where weeks and days would give the same verdict. */
  UNSETTLED,
  /** Decimal weeks: 24w2d. */
  WEEKS,
  /** Weeks and days: 24w3d. */
  DAYS;

  private static final Decimal DAYS_A_WEEK = Decimal.of(7);
  private static final int MOST_DAYS = 999;
  private static final Interval USUAL_DAYS = Interval.of("28", "308");
  private static final Interval READABLE_WEEKS = Interval.of("0", "999");
  private static final List<String> WEEK_WORDS = Fields.WORDS.words("weeks in a cell");
  private static final List<String> OUT_OF_TERM = List.of("/40", "/ 40");
  private static final List<String> DAY_WORDS = Fields.WORDS.words("days in a cell");
  private static final List<String> MONTH_WORDS = Fields.WORDS.words("months in a cell");
  private static final List<String> JOINING_WORDS = Fields.WORDS.words("between weeks and days");

  /** Tells whether a text is an age in weeks, days or months, whether or not it can be used. */
  static boolean isAnAge(NumberOrText typed) {
    return WEEKS.total(typed) != Gestation.UNKNOWN || isInMonths(typed.text());
  }

  /**
   * Returns the age in days, or {@link Gestation#UNKNOWN} if none is given. Days with no weeks are
   * the whole age. An age of 0 weeks is a blank that a form saved.
   */
  int inDays(@Nullable NumberOrText weeks, @Nullable Integer days) throws BadValueException {
    int total = weeks == null ? 0 : total(weeks);
    boolean noWeeks = total == 0;
    if (days != null && (days < 0 || days > (noWeeks ? MOST_DAYS : 6)) && !isSameAge(total, days)) {
      throw VisitReader.bad("impossible-days", Fields.DAYS, days);
    }
    if (weeks == null || noWeeks) {
      return days != null && days >= 7 ? days : Gestation.UNKNOWN;
    }
    if (total == Gestation.UNKNOWN) {
      String code = isInMonths(weeks.text()) ? "age-in-months" : "unreadable-weeks";
      throw VisitReader.bad(code, Fields.WEEKS, weeks.text());
    }
    if (days != null && days >= 7) {
      return days;
    }
    Decimal number = weeks.number();
    if (days == null || total % 7 == days) {
      return total;
    }
    if (number == null ? total % 7 == 0 : number.isWhole() || tenths(number) == days) {
      return total - total % 7 + days;
    }
    throw VisitReader.bad("weeks-and-days-differ", Fields.WEEKS, weeks.text(), days);
  }

  /** Tells whether the days are the whole age that the weeks give too, as 143 are beside 20. */
  private static boolean isSameAge(int weeksInDays, int days) {
    return days >= 14 && weeksInDays / 7 == days / 7;
  }

  private int total(NumberOrText weeks) {
    Decimal number = weeks.number();
    return number == null ? fromWords(weeks.text()) : fromNumber(number);
  }

  private static boolean isInMonths(String text) {
    return new Phrase(StringUtils.stripStart(text, "0123456789.,")).take(MONTH_WORDS);
  }

  /** Tells whether a value is an age of 4 to 44 weeks. */
  static boolean isUsual(NumberOrText typed) {
    return USUAL_DAYS.contains(Decimal.of(WEEKS.total(typed)));
  }

  /** Tells whether a value is a number that is too large for weeks, and is usual for days. */
  static boolean isBareDays(NumberOrText typed) {
    Decimal number = typed.number();
    return number != null && number.isWhole() && USUAL_DAYS.contains(number) && !isUsual(typed);
  }

  /** Returns how many days older the age is if it means weeks and days, where that is open. */
  int spread(NumberOrText weeks) {
    int other = this == UNSETTLED ? DAYS.total(weeks) : Gestation.UNKNOWN;
    return other == Gestation.UNKNOWN ? 0 : other - total(weeks);
  }

  private int fromNumber(Decimal weeks) {
    if (!READABLE_WEEKS.contains(weeks)) {
      return Gestation.UNKNOWN;
    }
    int tenths = this == DAYS ? tenths(weeks) : 0;
    if (tenths > 0) {
      int whole = weeks.dividedBy(Decimal.ONE, 0, RoundingMode.DOWN).intValueExact();
      return tenths <= 6 ? whole * 7 + tenths : Gestation.UNKNOWN;
    }
    return weeks.times(DAYS_A_WEEK).round(0).intValueExact();
  }

  /** Returns the one digit after the point; -1 if the number needs more, or is no age at all. */
  private static int tenths(Decimal weeks) {
    if (weeks.scale() == 0) {
      return 0;
    }
    Decimal rounded = weeks.round(1);
    return rounded.equals(weeks) && rounded.isCompact() ? (int) (rounded.unscaled() % 10) : -1;
  }

  /**
   * Reads {@code 24w3d}, {@code 24+3}, {@code 24 3/7}, {@code 24 semanas e 3 dias}, {@code Week 24,
   * Day 3}, {@code 24+3/40} and the like.
   */
  private static int fromWords(String text) {
    Phrase phrase = new Phrase(text);
    boolean marked = phrase.take(WEEK_WORDS);
    int weeks = phrase.number();
    if (weeks == Phrase.NO_NUMBER) {
      return Gestation.UNKNOWN;
    }
    if (!marked && phrase.take(DAY_WORDS)) {
      // As in "140 days": the number was the whole age.
      return phrase.isOver() ? weeks : Gestation.UNKNOWN;
    }
    marked |= phrase.take(OUT_OF_TERM);
    marked |= phrase.take(WEEK_WORDS);
    if (phrase.isOver()) {
      return weeks * 7;
    }
    // Without a word for weeks, "24, 3" could be a mistyped decimal.
    if (marked) {
      phrase.take(JOINING_WORDS);
    } else {
      marked = phrase.take(List.of("+"));
    }
    phrase.take(DAY_WORDS);
    int days = phrase.number();
    phrase.take(OUT_OF_TERM);
    boolean sevenths = phrase.take(List.of("/7"));
    if (!phrase.take(DAY_WORDS)) {
      // As in "24+3 weeks".
      phrase.take(WEEK_WORDS);
    }
    boolean read = (marked || sevenths) && days >= 0 && days <= 6 && phrase.isOver();
    return read ? weeks * 7 + days : Gestation.UNKNOWN;
  }
}
