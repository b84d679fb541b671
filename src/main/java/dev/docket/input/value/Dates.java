package dev.docket.input.value;

import static dev.docket.messages.Bundles.INPUT;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Reads a day as it is written. {@link Instants} says when a time of day after it counts. */
final class Dates {
  private static final int LONGEST = 80;
  private static final int COMMON_LENGTH = 10;
  private static final int FIRST_YEAR = 1900;
  private static final int LAST_YEAR = 2199;

  /** A spreadsheet's numbers for the days from 1927 to 2173 have five digits. */
  private static final int DAY_NUMBER_DIGITS = 5;

  /** Two-digit years from here on are in the 1900s, as in POSIX. */
  private static final int PIVOT = 69;

  /** Stands for the length of a part that is a month's name. */
  private static final int NAMED = 0;

  /** The days that programs write for "no date", as yyyymmdd. Some are on no calendar. */
  private static final int[] PLACEHOLDERS = placeholders();

  private static final BitSet PLACEHOLDER_YEARS = new BitSet();

  static {
    for (int day : PLACEHOLDERS) {
      PLACEHOLDER_YEARS.set(day / 10_000);
    }
  }

  private final String text;
  private int at;

  /** How many digits the last part had. */
  private int length;

  private Dates(String text) {
    this.text = text;
  }

  /** Returns a {@link LocalDate}, or one of the things that {@link ValueReader} gives instead. */
  static Object read(String text, FileConventions conventions, boolean dayFirstHeaders) {
    if (text.length() == COMMON_LENGTH) {
      Object common = readCommon(text, conventions, dayFirstHeaders);
      if (common != null) {
        return common;
      }
    } else if (text.length() > LONGEST) {
      return notADate();
    }
    Dates reader = new Dates(CellText.withPlainDigits(text));
    Object day = reader.read(conventions, dayFirstHeaders);
    if (reader.at < text.length() && day instanceof LocalDate written) {
      return Instants.dayIn(conventions.zone(), written, reader.text.substring(reader.at));
    }
    return day;
  }

  /** A short cut for nearly all dates, 2026-12-25 and 25/12/2026. Returns null for any other. */
  private static @Nullable Object readCommon(
      String text, FileConventions conventions, boolean dayFirstHeaders) {
    boolean iso = text.charAt(4) == '-' && text.charAt(7) == '-';
    if (!iso && (text.charAt(2) != '/' || text.charAt(5) != '/')) {
      return null;
    }
    int century = twoDigits(text, iso ? 0 : 6);
    int year = twoDigits(text, iso ? 2 : 8);
    int first = twoDigits(text, iso ? 5 : 0);
    int second = twoDigits(text, iso ? 8 : 3);
    if (century < 0 || year < 0 || first < 0 || second < 0) {
      return null;
    }
    return iso
        ? date(century * 100 + year, first, second)
        : inEitherOrder(first, second, century * 100 + year, conventions, dayFirstHeaders);
  }

  /** Returns -1 if they are not digits. */
  private static int twoDigits(String text, int at) {
    char tens = text.charAt(at);
    char ones = text.charAt(at + 1);
    return CellText.isDigit(tens) && CellText.isDigit(ones) ? (tens - '0') * 10 + (ones - '0') : -1;
  }

  /** Returns the order of a date that exists in only one, as 25/12/2026 does; else null. */
  static @Nullable DateOrder clearOrderIn(String text) {
    boolean dayFirst =
        read(text, FileConventions.ofJob(DateOrder.DMY, null, null), false) instanceof LocalDate;
    boolean monthFirst =
        read(text, FileConventions.ofJob(DateOrder.MDY, null, null), false) instanceof LocalDate;
    if (dayFirst == monthFirst) {
      return null;
    }
    return dayFirst ? DateOrder.DMY : DateOrder.MDY;
  }

  private Object read(FileConventions conventions, boolean dayFirstHeaders) {
    int a = part();
    int aLength = length;
    if (aLength > 8) {
      return aLength <= 13 && restIsFraction() ? sinceEpoch(aLength) : notADate();
    }
    if ((aLength == DAY_NUMBER_DIGITS || a == 0) && restIsFraction()) {
      return a == 0 ? ValueReader.MISSING : conventions.dayZero().plusDays(a);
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
    return inEitherOrder(a, b, year, conventions, dayFirstHeaders);
  }

  /** Reads a count of seconds or milliseconds since 1970 that ends at a midnight in UTC. */
  private Object sinceEpoch(int digits) {
    // From 1973 to 2286, a count of seconds has 9 or 10 digits.
    boolean millis = digits > 10;
    long count = Long.parseLong(text, at - digits, at, 10) * (text.startsWith("-") ? -1 : 1);
    long perDay = millis ? 86_400_000 : 86_400;
    if (count % perDay != 0) {
      return new ValueFault("not-a-date", INPUT.get(millis ? "hint-milliseconds" : "hint-seconds"));
    }
    LocalDate day = LocalDate.ofEpochDay(count / perDay);
    return date(day.getYear(), day.getMonthValue(), day.getDayOfMonth());
  }

  private static Object inEitherOrder(
      int a, int b, int year, FileConventions conventions, boolean dayFirstHeaders) {
    if (isPlaceholder(year, b, a) || isPlaceholder(year, a, b)) {
      return ValueReader.MISSING;
    }
    boolean dayFirst = exists(year, b, a);
    boolean monthFirst = exists(year, a, b);
    if (a == b || (!dayFirst && !monthFirst)) {
      return date(year, b, a);
    }

    DateOrder order = conventions.dateOrder(dayFirstHeaders);
    if (order == null) {
      return dayFirst && monthFirst
          ? new ValueFault("ambiguous-date")
          : dayFirst ? LocalDate.of(year, b, a) : LocalDate.of(year, a, b);
    }
    if (order == DateOrder.DMY ? !dayFirst : !monthFirst) {
      return new ValueFault("wrong-date-order", INPUT.get("order-" + order.word()));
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
        int month = DateWords.meaningOf(CellText.key(text.substring(start, at)));
        if (month > 0) {
          length = NAMED;
          return month;
        } else if (month == DateWords.UNKNOWN) {
          return -1;
        }
      }
    }
    return -1;
  }

  private boolean restIsFraction() {
    return at == text.length()
        || (".,".indexOf(text.charAt(at)) >= 0
            && CellText.skipDigits(text, at + 1) == text.length());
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
    if (isPlaceholder(year, month, day)) {
      return ValueReader.MISSING;
    }
    return exists(year, month, day)
        ? LocalDate.of(year, month, day)
        : new ValueFault("no-such-day");
  }

  private static boolean isPlaceholder(int year, int month, int day) {
    return year / 100 == 18
        || (PLACEHOLDER_YEARS.get(year)
            && Arrays.binarySearch(PLACEHOLDERS, year * 10_000 + month * 100 + day) >= 0);
  }

  private static int[] placeholders() {
    return CellText.WORDS.words("placeholder dates").stream()
        .mapToInt(day -> Integer.parseInt(day.replace("-", "")))
        .sorted()
        .toArray();
  }

  private static boolean exists(int year, int month, int day) {
    return year >= FIRST_YEAR
        && year <= LAST_YEAR
        && month >= 1
        && month <= 12
        && day >= 1
        && (day <= 28 || day <= LocalDate.of(year, month, 1).lengthOfMonth());
  }

  static ValueFault notADate() {
    return new ValueFault("not-a-date", INPUT.get("hint-date"));
  }
}
