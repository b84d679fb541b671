package dev.docket.lightsout;

import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.rules.Size;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A board or a target as a file gives it: in rows, or as a flat list of cells that another field
 * divides into rows.
 *
 * @param rows null for a flat list
 * @param list the cells of a flat list, one character each; else empty
 */
public record WrittenGrid(@Nullable DigitGrid rows, String list) {
  public static WrittenGrid of(DigitGrid rows) {
    return new WrittenGrid(rows, "");
  }

  /**
   * Reads rows, as in {@code 110/011}, or a flat list with commas, as in {@code 1,1,0,0}.
   *
   * @throws dev.docket.grid.GridFormatException if it is neither
   */
  public static WrittenGrid parse(String text) {
    if (text.indexOf(',') < 0 || !hasSingleCellsBetweenCommas(text)) {
      return of(DigitGrid.parse(text));
    }
    String cells = StringUtils.deleteWhitespace(text).replace(",", "");
    boolean flat =
        StringUtils.containsNone(text, "/\n")
            && (StringUtils.containsOnly(cells, "0123456789xX")
                || StringUtils.containsOnly(cells, "#.xX"));
    return flat ? new WrittenGrid(null, cells) : of(DigitGrid.parse(text.replace(",", "")));
  }

  private static boolean hasSingleCellsBetweenCommas(String text) {
    for (String row : StringUtils.split(text, "/\r\n")) {
      for (String cell : StringUtils.stripEnd(row, ", ").split(",", -1)) {
        if (cell.strip().length() != 1) {
          return false;
        }
      }
    }
    return true;
  }

  int cells() {
    return rows == null ? list.length() : rows.rows() * rows.columns();
  }

  /**
   * Returns it as a grid of this size; null if it does not fit. A single row or column counts as a
   * flat list.
   */
  @Nullable DigitGrid sized(Size size) {
    if (rows != null && size.fits(rows)) {
      return rows;
    } else if (cells() != size.cells()) {
      return null;
    } else if (rows != null) {
      boolean flat = rows.rows() == 1 || rows.columns() == 1;
      return flat ? DigitGrid.of(size.rows(), size.columns(), rows::get) : null;
    }
    StringJoiner text = new StringJoiner("/");
    for (int start = 0; start < list.length(); start += size.columns()) {
      text.add(list.substring(start, start + size.columns()));
    }
    return DigitGrid.parse(text.toString());
  }

  @Override
  public String toString() {
    return rows == null ? String.join(",", list.split("")) : rows.toString();
  }
}
