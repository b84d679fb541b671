package dev.docket.lightsout;

import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Draws a board in plain text, with its solution or its proof beside it. */
final class TextDrawing {
  /** Two drawings of this many columns fit side by side in an ordinary terminal. */
  private static final int MOST_COLUMNS_BESIDE = 18;

  private static final String DIGITS = "0123456789";
  private static final String COUNTS = ".123456789";

  private TextDrawing() {}

  /**
   * Returns the lines. With two states, {@code #} is a light and {@code T} a tap; with more, both
   * are digits. An {@code x} is a hole or, under the classic rules, a cell of the proof.
   */
  static List<String> of(BoardResult result) {
    Rules rules = result.puzzle().rules();
    List<String> lines = draw(result.puzzle().board(), rules.states() == 2 ? ".#" : DIGITS);
    List<String> second = List.of();
    if (result.proof() != null) {
      second = draw(result.proof(), rules.isClassic() ? ".x" : COUNTS);
    } else if (result.taps() > 0) {
      second = draw(result.answer(), rules.states() == 2 ? ".T" : COUNTS);
    }
    if (rules.size().columns() <= MOST_COLUMNS_BESIDE) {
      for (int row = 0; row < second.size(); row++) {
        lines.set(row, lines.get(row) + "     " + second.get(row));
      }
    } else if (!second.isEmpty()) {
      lines.add("");
      lines.addAll(second);
    }
    return lines;
  }

  /** Returns a grid's rows, with a space between cells. {@code signs} has one for each digit. */
  static List<String> draw(DigitGrid grid, String signs) {
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < grid.rows(); row++) {
      char[] line = new char[2 * grid.columns() - 1];
      Arrays.fill(line, ' ');
      for (int column = 0; column < grid.columns(); column++) {
        int digit = grid.get(row, column);
        line[2 * column] = digit == DigitGrid.HOLE ? 'x' : signs.charAt(digit);
      }
      lines.add(new String(line));
    }
    return lines;
  }
}
