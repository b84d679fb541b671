package dev.docket.input.value;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/** Reads a day as it is written. A time of day and a time zone after it are dropped. */
final class Dates {
  private static final int LONGEST = 80;
  private static final int FIRST_YEAR = 1800;
  private static final int LAST_YEAR = 2199;

  /** Two-digit years from here on are in the 1900s, as in POSIX. */
  private static final int PIVOT = 69;

  /** Stands for the length of a part that is a month's name. */
  private static final int NAMED = 0;

  private final String text;
  private int at;

  /** How many digits the last part had. */
  private int length;

  private Dates(String text) {
    this.text = text;
  }

  /** Returns a {@link LocalDate} or a {@link Fault}. */
  static Object read(String text, DateStyle style, boolean dayFirstHeaders) {
    return text.length() > LONGEST ? notADate() : new Dates(text).read(style, dayFirstHeaders);
  }

  /** Returns the order of a date that exists in only one, as 25/12/2026 does; else null. */
  static @Nullable DateOrder clearOrderIn(String text) {
    boolean dayFirst = read(text, DateStyle.UNKNOWN.in(DateOrder.DMY), false) instanceof LocalDate;
    boolean monthFirst =
        read(text, DateStyle.UNKNOWN.in(DateOrder.MDY), false) instanceof LocalDate;
    if (dayFirst == monthFirst) {
      return null;
    }
    return dayFirst ? DateOrder.DMY : DateOrder.MDY;
  }

  private Object read(DateStyle style, boolean dayFirstHeaders) {
    int a = part();
    int aLength = length;
    if (aLength == 5 && text.length() == 5) {
      return new Fault("not-a-date", ValueMessages.get("hint-day-number"));
    }
    if (a >= 0 && aLength == 8 && restIsTime()) {
      return date(a / 10_000, a / 100 % 100, a % 100);
    }
    boolean slashed = at < text.length() && (text.charAt(at) == '/' || text.charAt(at) == '.');
    int b = part();
    int bLength = length;
    int c = part();
    if (a < 0 || b < 0 || c < 0 || length == NAMED || bLength > 2 || !restIsTime()) {
      return notADate();
    }
    if (aLength == 4) {
      return length <= 2 ? date(a, b, c) : notADate();
    }
    boolean named = aLength == NAMED || bLength == NAMED;
    // 26-03-09 is as likely to start with its year as to end with it.
    boolean shortYear = length == 2 && (slashed || named);
    if (aLength > 2 || (length != 4 && !shortYear) || (aLength == NAMED && bLength == NAMED)) {
      return notADate();
    }
    int year = shortYear ? c + (c < PIVOT ? 2000 : 1900) : c;
    if (named) {
      return aLength == NAMED ? date(year, a, b) : date(year, b, a);
    }
    return inEitherOrder(a, b, year, style, dayFirstHeaders);
  }

  private static Object inEitherOrder(
      int a, int b, int year, DateStyle style, boolean dayFirstHeaders) {
    boolean dayFirst = exists(year, b, a);
    boolean monthFirst = exists(year, a, b);
    if (a == b || (!dayFirst && !monthFirst)) {
      return date(year, b, a);
    }
    if (style.orderIsOpen()) {
      return FileConventions.Question.DATE_ORDER;
    }
    DateOrder order = style.order(dayFirstHeaders);
    if (order == null) {
      return new Fault("ambiguous-date");
    }
    if (order == DateOrder.DMY ? !dayFirst : !monthFirst) {
      return new Fault("wrong-date-order", ValueMessages.get("order-" + order.word()));
    }
    return order == DateOrder.DMY ? LocalDate.of(year, b, a) : LocalDate.of(year, a, b);
  }

  /** Reads the next number or month's name; -1 if there is none. */
  private int part() {
    while (at < text.length()) {
      char c = text.charAt(at);
      int start = at;
      if (CellText.isDigit(c)) {
        int value = 0;
        for (; at < text.length() && CellText.isDigit(text.charAt(at)); at++) {
          value = value * 10 + (text.charAt(at) - '0');
        }
        length = at - start;
        return length <= 8 ? value : -1;
      } else if (c == '/' || c == '-' || c == '.' || c == ',' || CellText.isBlank(c)) {
        at++;
      } else {
        while (at < text.length() && Character.isLetter(text.charAt(at))) {
          at++;
        }
        String word = CellText.key(text.substring(start, at));
        int month = DateWords.month(word);
        if (month > 0) {
          length = NAMED;
          return month;
        } else if (!DateWords.isFiller(word)) {
          return -1;
        }
      }
    }
    return -1;
  }

  private boolean restIsTime() {
    if (at == text.length()) {
      return true;
    }
    int hour = at;
    while (hour < text.length() && " ,-Tàast".indexOf(text.charAt(hour)) >= 0) {
      hour++;
    }
    int end = CellText.skipDigits(text, hour);
    if (end == hour || end - hour > 2 || end == text.length()) {
      return text.charAt(at) == 'Z' && at + 1 == text.length();
    }
    return text.charAt(end) == ':' || text.charAt(end) == 'h';
  }

  private static Object date(int year, int month, int day) {
    return exists(year, month, day) ? LocalDate.of(year, month, day) : new Fault("no-such-day");
  }

  private static boolean exists(int year, int month, int day) {
    return year >= FIRST_YEAR
        && year <= LAST_YEAR
        && month >= 1
        && month <= 12
        && day >= 1
        && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year)));
  }

  private static Fault notADate() {
    return new Fault("not-a-date", ValueMessages.get("hint-date"));
  }
}
