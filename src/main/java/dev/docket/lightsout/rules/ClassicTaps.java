package dev.docket.lightsout.rules;

import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.List;

/** Plays the classic {@link Rules} on 64 cells at a time, which boards of any size need. */
public final class ClassicTaps {
  private ClassicTaps() {}

  /** Returns the board after one tap, which must be on it. */
  public static Grid apply(Grid board, Position tap) {
    return apply(board, List.of(tap));
  }

  /** Returns the board after these taps, which must be on it. */
  public static Grid apply(Grid board, List<Position> taps) {
    return apply(board, asGrid(board, taps));
  }

  /** Returns the board after a tap on each set cell of a grid of the same size. */
  public static Grid apply(Grid board, Grid taps) {
    if (board.rows() != taps.rows() || board.columns() != taps.columns()) {
      throw new IllegalArgumentException("the board and the taps differ in size");
    }
    Grid.Builder after = new Grid.Builder(board.rows(), board.columns());
    int words = Grid.wordsFor(board.columns());
    for (int row = 0; row < board.rows(); row++) {
      for (int i = 0; i < words; i++) {
        long here = taps.word(row, i);
        long flips = here ^ (here << 1) ^ (here >>> 1);
        flips ^= i > 0 ? taps.word(row, i - 1) >>> 63 : 0;
        flips ^= i + 1 < words ? taps.word(row, i + 1) << 63 : 0;
        flips ^= row > 0 ? taps.word(row - 1, i) : 0;
        flips ^= row + 1 < board.rows() ? taps.word(row + 1, i) : 0;
        after.word(row, i, board.word(row, i) ^ flips);
      }
    }
    return after.build();
  }

  /** Returns the cells that are tapped an odd number of times, as two taps on a cell cancel. */
  private static Grid asGrid(Grid board, List<Position> taps) {
    Grid.Builder cells = new Grid.Builder(board.rows(), board.columns());
    for (Position tap : taps) {
      cells.flip(tap.row() - 1, tap.column() - 1);
    }
    return cells.build();
  }
}
