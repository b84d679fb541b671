package dev.docket.lightsout.view;

import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.report.html.PathData;
import java.util.List;

/**
 * The shapes of one board as the data of SVG paths, in units of which a cell has {@link #SIDE}. The
 * page and the report {@code svg} both draw from it.
 */
public record BoardPicture(DigitGrid board, int states) {
  public static final int SIDE = 10;

  /** The digits from 1 to 8 as pen strokes from the middle of a cell, so that they need no font. */
  private static final List<String> DIGITS =
      List.of(
          "m-.9-1.4l1.1-.9v4.6",
          "m-1.4-1.2c.3-1.6 2.8-1.4 2.7.2c0 1.1-1.9 2.1-2.7 3.3h2.9",
          "m-1.3-1.7c1.1-1.5 4.1 .7 1.1 1.6c3.2 .5 .5 3.7-1.2 1.7",
          "m.8 2.3v-4.6l-2.4 3.2h3.3",
          "m1.2-2.3h-2.2l-.3 2.1c3.3-1.5 3.8 3.9-.1 2.2",
          "m1.1-2.1c-3-1.2-3.4 4.4-1 4.4c1.9 0 1.7-4.2-1.5-2.2",
          "m-1.4-2.3h2.9l-1.9 4.6",
          "m0-.2c-1.7-.3-1.6-2.1 0-2.1s1.7 1.8 0 2.1c-2 .3-1.9 2.5 0 2.5s2-2.2 0-2.5");

  /** The fills of the states from 1 up. The digits tell them apart where colour cannot. */
  private static final List<String> COLOURS =
      List.of(
          "#ffd65c", "#7fd1f0", "#f7a1b5", "#9be29b", "#ffb070", "#c9b3f5", "#6fe0cf", "#c8bf8a");

  /** Returns the fill of a state above 0. */
  public static String colour(int state) {
    return COLOURS.get(state - 1);
  }

  public int width() {
    return SIDE * board.columns();
  }

  public int height() {
    return SIDE * board.rows();
  }

  /** Returns the area of the cells that hold a state. */
  public String cellsIn(int state) {
    return PathData.cells(where(board, state), SIDE);
  }

  /** Returns the area of all the cells but the holes. */
  public String openCells() {
    Grid holes = board.holes();
    if (holes == null) {
      return new PathData().box(0, 0, width(), height()).toString();
    }
    return PathData.cells(where(DigitGrid.of(holes), 0), SIDE);
  }

  public String lattice() {
    return PathData.lattice(board.rows(), board.columns(), SIDE);
  }

  /** Returns the strokes of each lit cell's state; nothing if there are only two. */
  public String stateDigits() {
    return digits(board);
  }

  /**
   * Returns a mark on each cell of an answer: round for a tap, and square for a cell of a proof.
   * With more than two states, it is large enough to hold a digit.
   */
  public String marks(DigitGrid answer, boolean round) {
    String small = round ? "m-2.3 0a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0-4.6 0z" : "m-2-2h4v4h-4z";
    String large = round ? "m-3.8 0a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0z" : "m-3.5-3.5h7v7h-7z";
    return PathData.stamps(answer.nonZero(), SIDE, states == 2 ? small : large);
  }

  /**
   * Returns the same cells as strokes of no length, which a round cap makes dots in fewer bytes.
   */
  public String dots(DigitGrid answer) {
    return PathData.stamps(answer.nonZero(), SIDE, "h0");
  }

  /** Returns the strokes of a grid's digits above 0; nothing if there are only two states. */
  public String digits(DigitGrid grid) {
    StringBuilder strokes = new StringBuilder();
    for (int digit = 1; states > 2 && digit < states; digit++) {
      strokes.append(PathData.stamps(where(grid, digit), SIDE, DIGITS.get(digit - 1)));
    }
    return strokes.toString();
  }

  /** Returns the cells of a grid that hold a value. */
  public static Grid where(DigitGrid grid, int value) {
    return DigitGrid.of(grid.rows(), grid.columns(), cell -> grid.get(cell) == value ? 1 : 0)
        .nonZero();
  }
}
