package dev.docket.weightgain;

import dev.docket.core.Decimal;
import dev.docket.core.NumberOrText;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Reads a typed gestational age. The constants say what the job takes {@code 24.3} to mean. */
enum TypedAge {
  /** Decimal weeks, with a warning. */
  UNSETTLED,
  /** Decimal weeks: 24w2d. */
  WEEKS,
  /** Weeks and days: 24w3d. */
  DAYS;

  private static final Decimal DAYS_A_WEEK = Decimal.of(7);
  private static final Range READABLE_WEEKS = Range.of("0", "999");
  private static final String[] WEEK_WORDS = {
    "w", "s", "semanas", "semana", "sem.", "sem", "weeks", "week", "wks", "wk"
  };
  private static final String[] DAY_WORDS = {"d", "dias", "dia", "days", "day"};
  private static final String[] JOINING_WORDS = {"+", "e", "and", ","};

  /** Returns the age in days, or {@link Gestation#UNKNOWN} if no weeks are given. */
  int inDays(@Nullable NumberOrText weeks, @Nullable Integer days) throws BadValueException {
    if (days != null && (days < 0 || days > 6)) {
      throw VisitReader.bad("impossible-days", Fields.DAYS, days);
    }
    if (weeks == null) {
      return Gestation.UNKNOWN;
    }
    Decimal number = weeks.number();
    int total = number == null ? fromWords(weeks.text()) : fromNumber(number);
    if (total == Gestation.UNKNOWN) {
      throw VisitReader.bad("unreadable-weeks", Fields.WEEKS, weeks.text());
    }
    if (days == null || total % 7 == days) {
      return total;
    }
    if (number == null ? total % 7 == 0 : number.isWhole() || tenths(number) == days) {
      return total - total % 7 + days;
    }
    throw VisitReader.bad("weeks-and-days-differ", Fields.WEEKS, weeks.text(), days);
  }

  boolean isAmbiguous(NumberOrText weeks) {
    Decimal number = weeks.number();
    int tenths = this == UNSETTLED && number != null ? tenths(number) : 0;
    return tenths >= 1 && tenths <= 6;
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
   * Reads {@code 24w3d}, {@code 24+3}, {@code 24 3/7}, {@code 24 semanas e 3 dias} and the like.
   */
  private static int fromWords(String text) {
    Phrase phrase = new Phrase(text);
    int weeks = phrase.number();
    if (weeks == Phrase.NO_NUMBER) {
      return Gestation.UNKNOWN;
    }
    boolean marked = phrase.take(WEEK_WORDS);
    if (phrase.isOver()) {
      return weeks * 7;
    }
    // Without a word for weeks, "24, 3" could be a mistyped decimal.
    if (marked) {
      phrase.take(JOINING_WORDS);
    } else {
      marked = phrase.take("+");
    }
    int days = phrase.number();
    boolean sevenths = phrase.take("/7");
    if (!phrase.take(DAY_WORDS)) {
      // As in "24+3 weeks".
      phrase.take(WEEK_WORDS);
    }
    boolean read = (marked || sevenths) && days >= 0 && days <= 6 && phrase.isOver();
    return read ? weeks * 7 + days : Gestation.UNKNOWN;
  }
}
