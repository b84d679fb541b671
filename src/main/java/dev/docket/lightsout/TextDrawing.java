package dev.docket.lightsout;

import dev.docket.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Draws a board in plain text, with its solution or its proof beside it. */
final class TextDrawing {
  /** Two drawings of this many columns fit side by side in an ordinary terminal. */
  private static final int MOST_COLUMNS_BESIDE = 18;

  private TextDrawing() {}

  /** Returns the lines: {@code #} is a light, {@code T} a tap and {@code x} a cell of the proof. */
  static List<String> of(BoardResult result) {
    List<String> lines = draw(result.board(), '#');
    List<String> second = List.of();
    if (result.proof() != null) {
      second = draw(result.proof(), 'x');
    } else if (result.solution() != null && result.taps() > 0) {
      second = draw(result.solution(), 'T');
    }
    if (result.board().columns() <= MOST_COLUMNS_BESIDE) {
      for (int row = 0; row < second.size(); row++) {
        lines.set(row, lines.get(row) + "     " + second.get(row));
      }
    } else if (!second.isEmpty()) {
      lines.add("");
      lines.addAll(second);
    }
    return lines;
  }

  /** Returns a grid's rows, with a space between cells. */
  static List<String> draw(Grid grid, char set, char clear) {
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < grid.rows(); row++) {
      char[] line = new char[2 * grid.columns() - 1];
      Arrays.fill(line, ' ');
      for (int column = 0; column < grid.columns(); column++) {
        line[2 * column] = grid.get(row, column) ? set : clear;
      }
      lines.add(new String(line));
    }
    return lines;
  }

  private static List<String> draw(Grid grid, char set) {
    return draw(grid, set, '.');
  }
}
