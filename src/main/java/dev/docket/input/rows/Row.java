package dev.docket.input.rows;

import dev.docket.core.Message;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A line of delimited text, a row of a sheet, or a JSON record. It is cut into cells only when they
 * are asked for, which may be on another thread than the one that found it.
 */
public interface Row {
  /** The separator of a row that is not delimited text. */
  char NO_SEPARATOR = 0;

  /** Returns the line or sheet row where it starts, from 1. */
  long line();

  /** Returns the line where it ends, which a quoted line break puts later. */
  default long lastLine() {
    return line();
  }

  /** Returns its place among the records of a JSON file, from 1; else 0. */
  default long index() {
    return 0;
  }

  /** Returns its cells as typed. They are not to be relied on if it has a {@link #fault}. */
  String[] cells();

  /** Returns the names of its cells, if it brings its own as a JSON record does. */
  default List<String> keys() {
    return List.of();
  }

  /** Tells whether it looks like a whole table, with all the values of a column in each cell. */
  default boolean isStoredByColumn() {
    return false;
  }

  /** Returns why it cannot be read; null if it can. */
  default @Nullable Message fault() {
    return null;
  }

  /** Returns it as the file has it. A sheet's row is its cells with commas between them. */
  String text();

  /** Returns the start of its text, to quote in a rejection. */
  default String excerpt() {
    return "";
  }

  default char separator() {
    return NO_SEPARATOR;
  }

  /** Returns this line as another separator would cut it. */
  default Row splitBy(char separator) {
    return this;
  }

  /** Returns what a sheet knows of its cells besides their text; null if there is nothing. */
  default @Nullable CellDetails details() {
    return null;
  }

  /** Tells whether more than so many cells start as a number does, which few in a header do. */
  default boolean hasMoreNumbersThan(int count) {
    int numbers = 0;
    for (String cell : cells()) {
      int at = 0;
      while (at < cell.length() && mayLeadNumber(cell.charAt(at))) {
        at++;
      }
      if (at < cell.length() && isDigit(cell.charAt(at)) && ++numbers > count) {
        return true;
      }
    }
    return false;
  }

  /** Blanks, signs and quotes may stand before a number. In UTF-8, C2 starts a no-break space. */
  static boolean mayLeadNumber(int c) {
    return " \t\"[=+-\u00A0\u00C2".indexOf(c) >= 0;
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** Returns the last column of each merged cell, by its first. Only the first has its text. */
  default Map<Integer, Integer> spans() {
    return Map.of();
  }
}
