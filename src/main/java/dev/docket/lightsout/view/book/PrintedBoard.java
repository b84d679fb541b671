package dev.docket.lightsout.view.book;

import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.io.IOException;

/** A board, drawn to fill a box of its own proportions, in black and greys only. */
record PrintedBoard(Grid board, Box box) {
  /** A board with a longer side than this is ruled and numbered, so that a cell can be found. */
  private static final int LONGEST_PLAIN_SIDE = 10;

  private static final int CELLS_PER_RULE = 5;
  private static final float SMALLEST_CELL_WITH_SUN = 12;

  /** Returns the room that the numbers of rows and columns need, to the left and above. */
  static float gutter(Grid board) {
    return isRuled(board) ? 13 : 0;
  }

  private static boolean isRuled(Grid board) {
    return Math.max(board.rows(), board.columns()) > LONGEST_PLAIN_SIDE;
  }

  /** Draws the board to be played: lights are pale enough for a pencil mark to show. */
  void drawPuzzle(PageCanvas canvas) throws IOException {
    drawPuzzle(canvas, Grid.empty(board.rows(), board.columns()));
  }

  /** Draws the board to be played, with a dot in place of the sun in each marked cell. */
  void drawPuzzle(PageCanvas canvas, Grid marked) throws IOException {
    boolean suns = cell() >= SMALLEST_CELL_WITH_SUN;
    canvas.shade(board, box, suns ? 0.8f : 0.55f);
    if (suns) {
      Grid.Builder unmarked = board.toBuilder();
      for (Position mark : marked.positions()) {
        if (board.get(mark.row() - 1, mark.column() - 1)) {
          unmarked.flip(mark.row() - 1, mark.column() - 1);
        }
      }
      canvas.stamp(Symbols.Kind.SUN, unmarked.build(), box);
    }
    drawLines(canvas);
    canvas.stamp(Symbols.Kind.DOT, marked, box);
  }

  /** Draws the board with a dot on each tap. */
  void drawAnswer(PageCanvas canvas, Grid taps) throws IOException {
    canvas.shade(board, box, 0.8f);
    drawLines(canvas);
    canvas.stamp(Symbols.Kind.DOT, taps, box);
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
    if (isRuled(board)) {
      drawNumbers(canvas);
    }
  }

  private float thinWeight() {
    return Math.max(0.2f, Math.min(0.7f, cell() / 32));
  }

  private float weightAfter(int line) {
    return thinWeight() * (isRuled(board) && line % CELLS_PER_RULE == 0 ? 2.5f : 1);
  }

  private void drawNumbers(PageCanvas canvas) throws IOException {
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
