package dev.docket.lightsout.view.book;

import dev.docket.grid.Grid;
import java.io.IOException;
import java.util.Optional;

/** One puzzle in its slot: its number and id above the board, its difficulty and par below. */
record Card(Puzzle puzzle, Box slot) {
  private static final float LARGEST_CELL = 80;

  /** The height of the heading, and of the caption, in text sizes. */
  private static final float BAND = 1.7f;

  /** Returns the side of the board's cells, in points. */
  float cell() {
    Grid board = puzzle.board();
    float gutter = BoardPicture.gutter(board);
    float across = (slot.width() - gutter) / board.columns();
    float down = (slot.height() - gutter - 2 * BAND * textSize()) / board.rows();
    return Math.min(LARGEST_CELL, Math.min(across, down));
  }

  private float textSize() {
    return Math.max(6, Math.min(11, Math.min(slot.width(), slot.height()) / 13));
  }

  void draw(Sheet sheet, Part part, Edition edition) throws IOException {
    Grid board = puzzle.board();
    float size = textSize();
    float gutter = BoardPicture.gutter(board);
    float width = cell() * board.columns();
    Box box =
        new Box(
            slot.centre() + (gutter - width) / 2,
            slot.top() + BAND * size + gutter,
            width,
            cell() * board.rows());
    BoardPicture picture = new BoardPicture(board, box);
    if (part == Part.PUZZLES) {
      picture.drawPuzzle(sheet);
    } else {
      picture.drawAnswer(sheet, puzzle.solution());
    }

    // The words line up with the board, unless it is too narrow for them.
    String name = edition.say(part.key() + "-item", puzzle.number());
    float needed = Math.max(headingWidth(sheet, name), captionWidth(sheet, part, edition));
    float room = Math.max(width, Math.min(slot.width() - gutter, needed));
    Box words = new Box(box.centre() - room / 2, slot.top(), room, box.bottom() - slot.top());
    drawHeading(sheet, name, words);
    drawCaption(sheet, part, edition, words);
  }

  /** Returns the id, unless it would only repeat the number. */
  private String label() {
    return puzzle.id().equals(Integer.toString(puzzle.number())) ? "" : puzzle.id();
  }

  private Style labelStyle() {
    return Style.quiet(0.8f * textSize());
  }

  private float headingWidth(Sheet sheet, String name) throws IOException {
    float id = sheet.typeface().width(label(), labelStyle().size());
    return sheet.typeface().width(name, textSize()) + (id > 0 ? textSize() + id : 0);
  }

  private void drawHeading(Sheet sheet, String name, Box words) throws IOException {
    float size = textSize();
    float baseline = words.top() + 1.1f * size;
    sheet.write(name, Style.bold(size), words.left(), baseline);
    float room = words.width() - sheet.typeface().width(name, size) - size / 2;
    String id = sheet.typeface().clip(label(), labelStyle().size(), room);
    sheet.writeUpTo(id, labelStyle(), words.right(), baseline);
  }

  private Style captionStyle() {
    return Style.plain(0.9f * textSize());
  }

  /** Returns the difficulty to show; an answer shows none, and an unproven puzzle has none. */
  private Optional<Badge> badge(Part part) {
    return Optional.ofNullable(part == Part.PUZZLES ? puzzle.difficulty() : null).map(Badge::new);
  }

  private String taps(Part part, Edition edition) {
    String proven = part == Part.PUZZLES ? "par" : "taps";
    return edition.say(puzzle.difficulty() == null ? "best-known" : proven, (long) puzzle.par());
  }

  private float captionWidth(Sheet sheet, Part part, Edition edition) throws IOException {
    Style style = captionStyle();
    float width = sheet.typeface().width(taps(part, edition), style.size());
    Optional<Badge> badge = badge(part);
    return badge.isEmpty()
        ? width
        : width + style.size() + badge.get().width(sheet, edition.language(), style);
  }

  private void drawCaption(Sheet sheet, Part part, Edition edition, Box words) throws IOException {
    float baseline = words.bottom() + 1.3f * textSize();
    Optional<Badge> badge = badge(part);
    if (badge.isEmpty()) {
      sheet.write(taps(part, edition), captionStyle(), words.left(), baseline);
    } else {
      badge.get().draw(sheet, edition.language(), captionStyle(), words.left(), baseline);
      sheet.writeUpTo(taps(part, edition), captionStyle(), words.right(), baseline);
    }
  }
}
