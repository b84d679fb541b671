package dev.docket.lightsout.view.book;

import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.view.BoardPicture;
import java.io.IOException;
import java.util.List;

/** A board, drawn to fill a box of its own proportions, in black and greys only. */
record PrintedBoard(DigitGrid board, int states, Box box) {
  /** A board with a longer side than this is ruled and numbered, so that a cell can be found. */
  private static final int LONGEST_PLAIN_SIDE = 10;

  private static final int CELLS_PER_RULE = 5;
  private static final float SMALLEST_CELL_WITH_SUN = 12;
  private static final float PALE = 0.8f;

  /** Returns the room that the numbers of rows and columns need, to the left and above. */
  static float gutter(DigitGrid board) {
    return isRuled(board) ? 13 : 0;
  }

  private static boolean isRuled(DigitGrid board) {
    return Math.max(board.rows(), board.columns()) > LONGEST_PLAIN_SIDE;
  }

  /** Draws what one tap reaches, with a dot on the tapped cell. */
  static void drawMask(PageCanvas canvas, Grid mask, Box box) throws IOException {
    Grid centre =
        new Grid.Builder(mask.rows(), mask.columns())
            .set(mask.rows() / 2, mask.columns() / 2)
            .build();
    canvas.shade(mask, box, PALE);
    new PrintedBoard(DigitGrid.of(mask), 2, box).drawLines(canvas);
    canvas.stamp(Symbols.Kind.DOT, centre, box);
  }

  /** Draws the board to be played: lights are pale enough for a pencil mark to show. */
  void drawPuzzle(PageCanvas canvas) throws IOException {
    drawPuzzle(canvas, DigitGrid.of(Grid.empty(board.rows(), board.columns())));
  }

  /** Draws the board to be played, with a dot in place of the light in each tapped cell. */
  void drawPuzzle(PageCanvas canvas, DigitGrid taps) throws IOException {
    boolean suns = states == 2 && cell() >= SMALLEST_CELL_WITH_SUN;
    drawCells(canvas, suns ? PALE : 0.55f);
    if (suns) {
      canvas.stamp(Symbols.Kind.SUN, BoardPicture.where(untapped(taps), 1), box);
    }
    drawTaps(canvas, taps);
    drawNumbers(canvas);
  }

  /** Draws the board with a dot on each tap. */
  void drawAnswer(PageCanvas canvas, DigitGrid taps) throws IOException {
    drawCells(canvas, PALE);
    drawTaps(canvas, taps);
    drawNumbers(canvas);
  }

  /** Draws the board as a small picture of a target. */
  void drawTarget(PageCanvas canvas) throws IOException {
    drawCells(canvas, 0.65f);
    writeDigits(canvas, board, TextStyle.plain(0.7f * cell()));
  }

  /**
   * Lights have this grey or, with more states, a darker one for each. Holes are black, as in a
   * crossword.
   */
  private void drawCells(PageCanvas canvas, float grey) throws IOException {
    for (int state = 1; state < states; state++) {

      float tone = states == 2 ? grey : 0.9f - 0.22f * (state - 1) / (states - 2);
      canvas.shade(BoardPicture.where(board, state), box, tone);
    }
    Grid holes = board.holes();
    if (holes != null) {
      canvas.shade(holes, box, 0);
    }
    drawLines(canvas);
  }

  /** With more than two states, a dot holds its number of taps and any other cell its state. */
  private void drawTaps(PageCanvas canvas, DigitGrid taps) throws IOException {
    canvas.stamp(states == 2 ? Symbols.Kind.DOT : Symbols.Kind.LARGE_DOT, taps.nonZero(), box);
    writeDigits(canvas, untapped(taps), TextStyle.plain(0.55f * cell()));
    writeDigits(canvas, taps, new TextStyle(0.6f * cell(), true, 1));
  }

  private DigitGrid untapped(DigitGrid taps) {
    return DigitGrid.of(
        board.rows(), board.columns(), cell -> taps.get(cell) > 0 ? 0 : board.get(cell));
  }

  private void writeDigits(PageCanvas canvas, DigitGrid digits, TextStyle style)
      throws IOException {
    for (Position at : states == 2 ? List.<Position>of() : digits.nonZero().positions()) {
      canvas.writeCentred(
          Integer.toString(digits.get(at.row() - 1, at.column() - 1)),
          style,
          box.left() + (at.column() - 0.5f) * cell(),
          box.top() + (at.row() - 0.5f) * cell() + 0.35f * style.size());
    }
  }

  private float cell() {
    return box.width() / board.columns();
  }

  private void drawLines(PageCanvas canvas) throws IOException {
    for (int row = 1; row < board.rows(); row++) {
      float y = box.top() + row * cell();
      canvas.line(box.left(), y, box.right(), y, weightAfter(row));
    }
    for (int column = 1; column < board.columns(); column++) {
      float x = box.left() + column * cell();
      canvas.line(x, box.top(), x, box.bottom(), weightAfter(column));
    }
    canvas.frame(box, Math.max(1, 2.5f * thinWeight()));
  }

  private float thinWeight() {
    return Math.max(0.2f, Math.min(0.7f, cell() / 32));
  }

  private float weightAfter(int line) {
    return thinWeight() * (isRuled(board) && line % CELLS_PER_RULE == 0 ? 2.5f : 1);
  }

  private void drawNumbers(PageCanvas canvas) throws IOException {
    if (!isRuled(board)) {
      return;
    }
    TextStyle style = TextStyle.quiet(6);
    int step = cell() >= SMALLEST_CELL_WITH_SUN ? 1 : CELLS_PER_RULE;
    for (int row = step; row <= board.rows(); row += step) {
      float baseline = box.top() + (row - 0.5f) * cell() + 2;
      canvas.writeUpTo(Integer.toString(row), style, box.left() - 3, baseline);
    }
    for (int column = step; column <= board.columns(); column += step) {
      float centre = box.left() + (column - 0.5f) * cell();
      canvas.writeCentred(Integer.toString(column), style, centre, box.top() - 3.5f);
    }
  }
}
