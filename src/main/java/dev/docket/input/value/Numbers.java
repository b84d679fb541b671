package dev.docket.input.value;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Decimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Reads decimal numbers, with a point or a comma. In place of the value, a method may return what
 * {@link ValueReader} may.
 *
 * <p>{@link #read} is tuned: the ordinary number takes one pass and one allocation.
 */
final class Numbers {
  static final int MAX_LENGTH = 40;
  private static final int MAX_EXPONENT = 40;
  private static final int FITS_A_LONG = 18;
  static final String NOT_A_NUMBER = "not-a-number";

  private Numbers() {}

  static Object read(String text, FileConventions conventions) {
    int length = text.length();
    if (length > FITS_A_LONG) {
      return unusual(text, conventions);
    }
    long digits = 0;
    int mark = -1;
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9') {
        digits = digits * 10 + (c - '0');
      } else if ((c == '.' || c == ',') && mark < 0 && i > 0 && length - i != 4) {
        mark = i;
      } else {
        return unusual(text, conventions);
      }
    }
    if (mark < 0) {
      return Decimal.of(digits);
    }
    return Decimal.of(digits, length - mark - 1);
  }

  static Object whole(String text, FileConventions conventions) {
    Object value = read(text, conventions);
    if (!(value instanceof Decimal number)) {
      return value;
    }
    if (!number.isWhole()) {
      return new ValueFault("not-whole");
    }
    return number.abs().isGreaterThan(Decimal.of(Integer.MAX_VALUE))
        ? new ValueFault("number-too-large")
        : number.intValueExact();
  }

  /** Returns where the number that starts at {@code from} ends, judging by its characters alone. */
  static int end(String text, int from) {
    int at = from < text.length() && isSign(text.charAt(from)) ? from + 1 : from;
    int start = at;
    boolean digit = false;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (CellText.isDigit(c)) {
        digit = true;
      } else if (c != '.' && c != ',') {
        break;
      }
    }
    if (!digit) {
      return from;
    }
    if (at > start && at + 1 < text.length() && (text.charAt(at) | ' ') == 'e') {
      int power = isSign(text.charAt(at + 1)) ? at + 2 : at + 1;
      int last = CellText.skipDigits(text, power);
      return last > power ? last : at;
    }
    return at;
  }

  /** Tells whether a number's one mark stands before its last three digits, as in 56.900. */
  static boolean hasTwoReadings(String number) {
    int mark = number.length() - 4;
    return mark > 0
        && mark <= 3
        && (number.charAt(mark) == '.' || number.charAt(mark) == ',')
        && isGrouped(number, number.charAt(mark));
  }

  /** Returns the mark of the number that starts a text, if it can only be decimal; else null. */
  static @Nullable Character clearMarkIn(String text) {
    String plain = CellText.withPlainDigits(text);
    String number = plain.substring(0, end(plain, 0));
    int last = Math.max(number.lastIndexOf('.'), number.lastIndexOf(','));
    if (last < 0
        || hasTwoReadings(number)
        || !(read(number, FileConventions.NONE) instanceof Decimal)) {
      return null;
    }
    char mark = number.charAt(last);
    return isGrouped(number.substring(isSign(number.charAt(0)) ? 1 : 0), mark) ? null : mark;
  }

  static ValueFault notANumber(String text) {
    String mended = text.replace('O', '0').replace('o', '0');
    boolean letterO = !mended.equals(text) && end(mended, 0) == text.length();
    return new ValueFault(NOT_A_NUMBER, INPUT.get(letterO ? "hint-letter-o" : "hint-number"));
  }

  /** Reads signs, exponents, thousands, and marks that could be either decimal or thousands. */
  private static Object unusual(String text, FileConventions conventions) {
    if (end(text, 0) != text.length()) {
      return notANumber(text);
    }
    if (text.length() > MAX_LENGTH) {
      return new ValueFault("number-too-long", MAX_LENGTH);
    }
    String plain = text.replace('−', '-').replace('e', 'E');
    int e = plain.indexOf('E');
    String exponent = e < 0 ? "" : plain.substring(e);
    if (e >= 0
        && new BigInteger(plain.substring(e + 1)).abs().doubleValue() > (double) MAX_EXPONENT) {
      return new ValueFault("number-too-large");
    }
    String sign = isSign(plain.charAt(0)) ? plain.substring(0, 1) : "";
    String digits = plain.substring(sign.length(), e < 0 ? plain.length() : e);
    int last = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
    if (last < 0) {
      return Decimal.parse(sign + digits + exponent);
    }
    char mark = digits.charAt(last);
    char other = mark == '.' ? ',' : '.';
    if (e < 0 && isGrouped(digits, mark)) {
      Decimal thousands = Decimal.parse(sign + without(digits, mark));
      return digits.indexOf(mark) < last
          ? thousands
          : conventions.choose(mark, Decimal.of(thousands.unscaled(), 3), thousands);
    }
    String whole = digits.substring(0, last);
    if (CellText.skipDigits(whole, 0) < whole.length() && !isGrouped(whole, other)) {
      return notANumber(text);
    }
    return Decimal.parse(
        sign + without(whole, other) + "." + digits.substring(last + 1) + exponent);
  }

  /** Tells whether the digits stand in threes after each mark, as in 1,234,567. */
  private static boolean isGrouped(String digits, char mark) {
    int length = digits.length();
    if (length < 5 || length % 4 == 0 || digits.charAt(0) == '0') {
      return false;
    }
    for (int i = 0; i < length; i++) {
      char c = digits.charAt(i);
      if ((length - i) % 4 == 0 ? c != mark : !CellText.isDigit(c)) {
        return false;
      }
    }
    return true;
  }

  private static String without(String digits, char mark) {
    return digits.replace(String.valueOf(mark), "");
  }

  private static boolean isSign(char c) {
    return c == '-' || c == '+' || c == '−';
  }
}
