package dev.docket.lightsout;

import dev.docket.grid.Grid;
import dev.docket.lightsout.search.Solver;

/** The size of a board. */
record Size(int rows, int columns) {
  static Size of(Grid board) {
    return new Size(board.rows(), board.columns());
  }

  int cells() {
    return rows * columns;
  }

  int nullity() {
    return Solver.nullity(rows, columns);
  }

  /** Returns r, where 2<sup>r</sup> boards can be solved. None needs more than r taps. */
  int rank() {
    return cells() - nullity();
  }

  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
