package dev.docket.input.xlsx;

import java.util.List;

/**
 * A sheet's cell.
 *
 * @param text what a CSV file of the same values would have
 * @param prefix what a number's format shows before it
 */
record Cell(String text, Kind kind, String prefix) {
  enum Kind {
    PLAIN,
    DATE,
    UNCALCULATED
  }

  static final Cell EMPTY = new Cell("", Kind.PLAIN);

  Cell(String text, Kind kind) {
    this(text, kind, "");
  }

  /** Puts a cell in a row, with empty cells before it if the row is too short. */
  static void put(List<Cell> row, int column, Cell cell) {
    while (row.size() <= column) {
      row.add(EMPTY);
    }
    row.set(column, cell);
  }

  boolean isBlank() {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > ' ' && !Character.isSpaceChar(c) && Character.getType(c) != Character.FORMAT) {
        return false;
      }
    }
    return true;
  }
}
