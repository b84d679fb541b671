package dev.docket.lightsout.view.book;

import dev.docket.grid.DigitGrid;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One puzzle in its slot: its number and id above the board, its difficulty and par below. */
record PuzzleCard(PrintedPuzzle puzzle, BookSection section, Box slot) {
  /** The height of the heading, and of the caption, in text sizes. */
  private static final float BAND = 1.7f;

  /** A target is drawn at this scale, to the right of the board. */
  private static final float TARGET_SCALE = 0.45f;

  /** The room between a board and its target, in cells. */
  private static final float TARGET_GAP = 0.4f;

  /** Returns the side of the board's cells, in points. */
  float cell() {
    DigitGrid board = puzzle.board();
    float gutter = PrintedBoard.gutter(board);
    float across = (slot.width() - gutter) / cellsAcross();
    float down = (slot.height() - gutter - 2 * BAND * textSize()) / board.rows();
    return Math.min(across, down);
  }

  /** Returns the target to draw; an answer shows none. */
  private @Nullable DigitGrid target() {
    return section.showsAnswers() ? null : puzzle.puzzle().target();
  }

  private float cellsAcross() {
    int columns = puzzle.board().columns();
    return target() == null ? columns : (1 + TARGET_SCALE) * columns + TARGET_GAP;
  }

  private float textSize() {
    return Math.max(6, Math.min(11, Math.min(slot.width(), slot.height()) / 13));
  }

  void draw(PageCanvas canvas, BookSettings settings) throws IOException {
    DigitGrid board = puzzle.board();
    float size = textSize();
    float gutter = PrintedBoard.gutter(board);
    float width = cell() * cellsAcross();
    Box box =
        new Box(
            slot.centre() + (gutter - width) / 2,
            slot.top() + BAND * size + gutter,
            cell() * board.columns(),
            cell() * board.rows());
    PrintedBoard picture = new PrintedBoard(board, puzzle.rules().states(), box);
    if (section.showsAnswers()) {
      picture.drawAnswer(canvas, puzzle.solution());
    } else {
      picture.drawPuzzle(canvas);
    }

    drawTarget(canvas, settings, box);
    // The words line up with the board, unless it is too narrow for them.
    String name = settings.say(section.key() + "-item", puzzle.number());
    float needed = Math.max(headingWidth(canvas, name), captionWidth(canvas, settings));
    float room = Math.max(width, Math.min(slot.width() - gutter, needed));
    Box words =
        new Box(box.left() + (width - room) / 2, slot.top(), room, box.bottom() - slot.top());
    drawHeading(canvas, name, words);
    drawCaption(canvas, settings, words);
  }

  private void drawTarget(PageCanvas canvas, BookSettings settings, Box board) throws IOException {
    DigitGrid target = target();
    if (target != null) {
      float height = TARGET_SCALE * board.height();
      Box box =
          new Box(
              board.right() + TARGET_GAP * cell(),
              board.bottom() - height,
              TARGET_SCALE * board.width(),
              height);
      new PrintedBoard(target, puzzle.rules().states(), box).drawTarget(canvas);
      canvas.write(settings.say("target"), labelStyle(), box.left(), box.top() - 4);
    }
  }

  /** Returns the id, unless it would only repeat the number. */
  private String label() {
    return puzzle.id().equals(Integer.toString(puzzle.number())) ? "" : puzzle.id();
  }

  private TextStyle labelStyle() {
    return TextStyle.quiet(0.8f * textSize());
  }

  private float headingWidth(PageCanvas canvas, String name) throws IOException {
    float id = canvas.typeface().width(label(), labelStyle().size());
    return canvas.typeface().width(name, textSize()) + (id > 0 ? textSize() + id : 0);
  }

  private void drawHeading(PageCanvas canvas, String name, Box words) throws IOException {
    float size = textSize();
    float baseline = words.top() + 1.1f * size;
    canvas.write(name, TextStyle.bold(size), words.left(), baseline);
    float room = words.width() - canvas.typeface().width(name, size) - size / 2;
    String id = canvas.typeface().clip(label(), labelStyle().size(), room);
    canvas.writeUpTo(id, labelStyle(), words.right(), baseline);
  }

  private TextStyle captionStyle() {
    return TextStyle.plain(0.9f * textSize());
  }

  /** Returns the difficulty to show; an answer shows none, and an unproven puzzle has none. */
  private Optional<DifficultyBadge> badge() {
    return Optional.ofNullable(section.showsAnswers() ? null : puzzle.difficulty())
        .map(DifficultyBadge::new);
  }

  private String taps(BookSettings settings) {
    String proven = section.showsAnswers() ? "taps" : "par";
    return settings.say(puzzle.difficulty() == null ? "best-known" : proven, (long) puzzle.par());
  }

  private float captionWidth(PageCanvas canvas, BookSettings settings) throws IOException {
    TextStyle style = captionStyle();
    float width = canvas.typeface().width(taps(settings), style.size());
    Optional<DifficultyBadge> badge = badge();
    return badge.isEmpty()
        ? width
        : width + style.size() + badge.get().width(canvas, settings.language(), style);
  }

  private void drawCaption(PageCanvas canvas, BookSettings settings, Box words) throws IOException {
    float baseline = words.bottom() + 1.3f * textSize();
    Optional<DifficultyBadge> badge = badge();
    if (badge.isEmpty()) {
      canvas.write(taps(settings), captionStyle(), words.left(), baseline);
    } else {
      badge.get().draw(canvas, settings.language(), captionStyle(), words.left(), baseline);
      canvas.writeUpTo(taps(settings), captionStyle(), words.right(), baseline);
    }
  }
}
