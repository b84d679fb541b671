package dev.docket.lightsout;

import dev.docket.grid.Grid;
import dev.docket.lightsout.search.ClassicSolver;

/** The size of a board. */
public record Size(int rows, int columns) {
  public static Size of(Grid board) {
    return new Size(board.rows(), board.columns());
  }

  public int cells() {
    return rows * columns;
  }

  public int nullity() {
    return ClassicSolver.nullity(rows, columns);
  }

  /** Returns r, where 2<sup>r</sup> boards can be solved. None needs more than r taps. */
  public int rank() {
    return cells() - nullity();
  }

  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
