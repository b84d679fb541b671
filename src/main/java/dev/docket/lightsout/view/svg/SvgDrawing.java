package dev.docket.lightsout.view.svg;

import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.BoardResult;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.view.BoardPicture;
import java.util.Locale;

/**
 * One SVG file. It has only paths, with plain attributes and a name for each, so that any vector
 * editor opens it and can restyle a layer at once.
 */
final class SvgDrawing {
  private static final String DARK = "#2f3c4b";
  private static final String MARK = "#c9341f";
  private static final int PIXELS_PER_UNIT = 4;

  /** The room between a board and its target, where an arrow stands. */
  private static final int GAP = 2 * BoardPicture.SIDE;

  private final StringBuilder svg = new StringBuilder();

  /** Starts a drawing. The title must need no escaping. */
  private SvgDrawing(String title, int width, int height) {
    svg.append(
        String.format(
            Locale.ROOT,
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%d" height="%d" \
            stroke-linecap="round" stroke-linejoin="round">
            <title>%s</title>
            """,
            width,
            height,
            width * PIXELS_PER_UNIT,
            height * PIXELS_PER_UNIT,
            title));
  }

  /** Draws a puzzle's board and, if it has one, its target to the right. */
  static String board(Puzzle puzzle, String title) {
    BoardPicture board = new BoardPicture(puzzle.board(), puzzle.rules().states());
    DigitGrid target = puzzle.target();
    int width = target == null ? board.width() : 2 * board.width() + GAP;
    SvgDrawing drawing = new SvgDrawing(title, width, board.height());
    drawing.cells("board", board, 0);
    if (target != null) {
      String arrow = "M" + (board.width() + 5) + " " + board.height() / 2 + "h10m-3-3l3 3l-3 3";
      drawing.stroke("arrow", DARK, 1, arrow);
      drawing.cells("target", new BoardPicture(target, board.states()), board.width() + GAP);
    }
    return drawing.finish();
  }

  /** Draws the board with a dot on each tap or, if it has no solution, a square on its proof. */
  static String answer(BoardResult result, String title) {
    BoardPicture board =
        new BoardPicture(result.puzzle().board(), result.puzzle().rules().states());
    SvgDrawing drawing = new SvgDrawing(title, board.width(), board.height());
    drawing.cells("board", board, 0);
    boolean solved = result.solution() != null;
    String marks = board.marks(result.answer(), solved);
    drawing.path(
        solved ? "taps" : "proof",
        "fill=\"" + MARK + "\" stroke=\"#fff\" stroke-width=\".5\"",
        marks);
    drawing.stroke("counts", "#fff", 0.8, board.digits(result.answer()));
    return drawing.finish();
  }

  private void cells(String id, BoardPicture picture, int left) {
    svg.append("<g id=\"" + id + "\" transform=\"translate(" + left + ")\">\n");
    for (int state = 0; state < picture.states(); state++) {
      String fill = state == 0 ? DARK : BoardPicture.colour(state);
      path(id + "-state-" + state, "fill=\"" + fill + "\"", picture.cellsIn(state));
    }
    stroke(id + "-lines", "#fff", 0.7, picture.lattice());
    stroke(id + "-digits", DARK, 0.8, picture.stateDigits());
    svg.append("</g>\n");
  }

  private void stroke(String id, String colour, double width, String data) {
    path(id, "fill=\"none\" stroke=\"" + colour + "\" stroke-width=\"" + width + "\"", data);
  }

  private void path(String id, String attributes, String data) {
    if (!data.isEmpty()) {
      svg.append("<path id=\"" + id + "\" " + attributes + " d=\"" + data + "\"/>\n");
    }
  }

  private String finish() {
    return svg.append("</svg>\n").toString();
  }
}
