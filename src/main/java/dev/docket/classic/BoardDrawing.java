package dev.docket.classic;

import dev.docket.grid.Grid;
import org.apache.commons.lang3.StringUtils;

/** Draws a grid as the game shows it: boxed cells, with numbered rows and columns. */
final class BoardDrawing {
  private static final String MARGIN = "     ";

  private BoardDrawing() {}

  /** Returns the drawing, with {@code mark} in each set cell and no line break at the end. */
  static String of(Grid cells, char mark) {
    String rule = "\n" + MARGIN + "+" + "-----+".repeat(cells.columns());
    StringBuilder drawing = new StringBuilder(MARGIN);
    for (int column = 1; column <= cells.columns(); column++) {
      drawing.append(label(column)).append("  ");
    }
    drawing.append(rule);
    for (int row = 0; row < cells.rows(); row++) {
      drawing.append('\n').append(label(row + 1)).append(" |");
      for (int column = 0; column < cells.columns(); column++) {
        drawing.append("  ").append(cells.get(row, column) ? mark : ' ').append("  |");
      }
      drawing.append(rule);
    }
    return drawing.toString();
  }

  private static String label(int number) {
    return StringUtils.leftPad(Integer.toString(number), 4);
  }
}
