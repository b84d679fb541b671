package dev.docket.input.xlsx;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * What a number format shows beyond the number.
 *
 * @param digits how many digits it pads a whole number to, as 000 does an id
 * @param prefix what it writes before the number, as "H-"000 does
 * @param suffix what it writes after the number, such as a unit
 */
record NumberFormat(boolean isDate, int digits, String prefix, String suffix) {
  static final NumberFormat GENERAL = new NumberFormat(false, 0, "", "");

  static final long SECONDS_A_DAY = 86_400;
  static final NumberFormat DATE = new NumberFormat(true, 0, "", "");
  private static final NumberFormat PERCENT = new NumberFormat(false, 0, "", " %");

  /** What a spreadsheet keeps of a number: 1.6499999999999999 is 1.65. */
  private static final MathContext STORED = new MathContext(15);

  private static final int PLAIN_SCALE = 30;
  private static final int LARGEST_SCALE = 400;
  private static final int LONGEST_FORMAT = 255;
  private static final int LAST_DAY = 2_958_465;

  /** Text in quotes, or one character after a backslash. */
  private static final String LITERAL = "\"[^\"]*\"|\\\\.";

  /** Returns a format that a workbook names by number alone. */
  static NumberFormat builtIn(String id) {
    if (id.matches("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]")) {
      return DATE;
    }
    return id.equals("9") || id.equals("10") ? PERCENT : GENERAL;
  }

  /** Reads a format's code, such as {@code 0.0 "lb"}. */
  static NumberFormat of(String code) {
    String positive =
        StringUtils.substringBefore(StringUtils.left(code, LONGEST_FORMAT), ';')
            .replaceAll("\\[[^\\]]*\\]|[_*].", "");
    String codes = positive.replaceAll(LITERAL, "").replaceAll("(?i)general", "#");
    if (codes.matches("(?i).*[dmyh].*")) {
      return DATE;
    }
    String prefix = literal("^(?:" + LITERAL + "|[ -])+", positive).stripLeading();
    String suffix = literal("(?:" + LITERAL + "|[ %])+$", positive).strip();
    return new NumberFormat(
        false,
        codes.matches("[0 -]+") ? StringUtils.countMatches(codes, '0') : 0,
        prefix.chars().anyMatch(Character::isLetterOrDigit) && !codes.isBlank() ? prefix : "",
        suffix.isEmpty() ? "" : " " + suffix);
  }

  private static String literal(String pattern, String format) {
    Matcher found = Pattern.compile(pattern).matcher(format);
    return found.find() ? StringUtils.replaceChars(found.group(), "\"\\", "") : "";
  }

  /** Returns the cell that holds a number in this format. */
  Cell show(String value, LocalDate dayZero) {
    if (value.length() > LARGEST_SCALE) {
      return new Cell(value, Cell.Kind.PLAIN);
    }
    BigDecimal stored = new BigDecimal(value);
    if (Math.abs(stored.scale()) > LARGEST_SCALE) {
      return new Cell(stored.toString(), Cell.Kind.PLAIN);
    }
    BigDecimal number = stored.round(STORED).stripTrailingZeros();
    if (number.precision() - number.scale() > STORED.getPrecision()) {
      // A spreadsheet has turned the digits after its fifteenth into zeros, which must not pass for
      // an id's or a grid row's own. Only a program writes more, and then they are as it meant.
      boolean exact = stored.scale() == 0 && stored.compareTo(number) != 0;
      return new Cell(exact ? stored.toPlainString() : number.toString(), Cell.Kind.PLAIN);
    } else if (isDate && number.signum() >= 0 && number.doubleValue() <= LAST_DAY) {
      // A spreadsheet shows the time to the second, so a sum that ends in .9999999 is the next day.
      long days = Math.round(number.doubleValue() * SECONDS_A_DAY) / SECONDS_A_DAY;
      return new Cell(dayZero.plusDays(days).toString(), Cell.Kind.DATE);
    }
    String text =
        Math.abs(number.scale()) > PLAIN_SCALE ? number.toString() : number.toPlainString();
    boolean isWhole = number.scale() <= 0 && number.signum() >= 0;
    String padded = isWhole ? StringUtils.leftPad(text, digits, '0') : text;
    return new Cell(padded + suffix, Cell.Kind.PLAIN, prefix);
  }
}
