package dev.docket.lightsout.rules;

import dev.docket.grid.DigitGrid;

/** The size of a board. */
public record Size(int rows, int columns) {
  public static Size of(DigitGrid board) {
    return new Size(board.rows(), board.columns());
  }

  /** Returns how many cells it has, holes included. */
  public int cells() {
    return rows * columns;
  }

  public int longestSide() {
    return Math.max(rows, columns);
  }

  public boolean fits(DigitGrid grid) {
    return grid.rows() == rows && grid.columns() == columns;
  }

  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
