package dev.docket.input.format;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/** Writes a workbook's cells as the text that a CSV file of the same values would have. */
final class SheetCells {
  /** What a spreadsheet keeps of a number: 1.6499999999999999 is 1.65. */
  private static final MathContext STORED = new MathContext(15);

  private static final int PLAIN_SCALE = 30;
  private static final int LAST_DAY = 2_958_465;

  /**
   * What a number format shows beyond the number.
   *
   * @param digits how many digits it pads a whole number to, as 000 does an id
   * @param suffix what it writes after the number, such as a unit
   */
  private record Shown(boolean isDate, int digits, String suffix) {}

  private final LocalDate dayZero;
  private final Map<String, Shown> formats = new HashMap<>();

  SheetCells(boolean from1904) {
    this.dayZero = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
  }

  String text(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    } else if (cell.getValue() instanceof BigDecimal number) {
      return number(number, cell);
    } else if (cell.getValue() != null) {
      return cell.getValue().toString();
    } else if (cell.getRawValue() != null && !cell.getRawValue().isEmpty()) {
      return cell.getRawValue();
    }
    // A formula that was never calculated must not pass for an empty cell.
    boolean uncalculated = cell.getType() == CellType.FORMULA && cell.getRawValue() == null;
    return uncalculated ? "=" + cell.getFormula() : "";
  }

  private String number(BigDecimal stored, Cell cell) {
    if (Math.abs(stored.scale()) > 400) {
      return stored.toString();
    }
    BigDecimal number = stored.round(STORED).stripTrailingZeros();
    if (number.precision() - number.scale() > STORED.getPrecision()) {
      // A spreadsheet has turned the digits after its fifteenth into zeros, which must not pass for
      // an id's or a grid row's own. Only a program writes more, and then they are as it meant.
      boolean exact = stored.scale() == 0 && stored.compareTo(number) != 0;
      return exact ? stored.toPlainString() : number.toString();
    }
    Shown shown = formats.computeIfAbsent(format(cell), SheetCells::parse);
    if (shown.isDate() && number.signum() >= 0 && number.doubleValue() <= LAST_DAY) {
      return dayZero.plusDays(number.longValue()).toString();
    }
    String text =
        Math.abs(number.scale()) > PLAIN_SCALE ? number.toString() : number.toPlainString();
    boolean padded = number.scale() <= 0 && number.signum() >= 0 && shown.digits() > text.length();
    return (padded ? "0".repeat(shown.digits() - text.length()) : "") + text + shown.suffix();
  }

  /** Some built-in date formats depend on the locale, and so have no pattern in the file. */
  private static String format(Cell cell) {
    Integer id = cell.getDataFormatId();
    if (id != null
        && ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58))) {
      return "yyyy-mm-dd";
    }
    return Objects.requireNonNullElse(cell.getDataFormatString(), "");
  }

  private static Shown parse(String format) {
    String positive = format.split(";", -1)[0].replaceAll("\\[[^\\]]*\\]|[_*].", "");
    String codes = positive.replaceAll("\"[^\"]*\"|\\\\.", "").replaceAll("(?i)general", "#");
    if (codes.matches("(?i).*[dmyh].*")) {
      return new Shown(true, 0, "");
    }
    Matcher words = Pattern.compile("(?:\"[^\"]*\"|\\\\.|[ %])+$").matcher(positive);
    String suffix = words.find() ? words.group().replaceAll("[\"\\\\]", "").strip() : "";
    int digits = codes.matches("[0 -]+") ? codes.replaceAll("[^0]", "").length() : 0;
    return new Shown(false, digits, suffix.isEmpty() ? "" : " " + suffix);
  }
}
