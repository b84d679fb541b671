package dev.docket.lightsout.view.book;

import dev.docket.grid.Grid;
import dev.docket.lightsout.Difficulty;
import java.io.IOException;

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
    float room = Math.max(width, Math.min(slot.width() - gutter, 13 * size));
    Box words = new Box(box.centre() - room / 2, slot.top(), room, box.bottom() - slot.top());
    drawHeading(sheet, edition.say(part.key() + "-item", puzzle.number()), words);
    drawCaption(sheet, part, edition, words);
  }

  private void drawHeading(Sheet sheet, String name, Box words) throws IOException {
    float size = textSize();
    float baseline = words.top() + 1.1f * size;
    sheet.write(name, Style.bold(size), words.left(), baseline);
    if (!puzzle.id().equals(Integer.toString(puzzle.number()))) {
      Style style = Style.quiet(0.8f * size);
      float room = words.width() - sheet.typeface().width(name, size) - size / 2;
      sheet.writeUpTo(
          sheet.typeface().clip(puzzle.id(), style.size(), room), style, words.right(), baseline);
    }
  }

  private void drawCaption(Sheet sheet, Part part, Edition edition, Box words) throws IOException {
    Style style = Style.plain(0.9f * textSize());
    float baseline = words.bottom() + 1.3f * textSize();
    Difficulty difficulty = puzzle.difficulty();
    if (difficulty == null) {
      sheet.write(edition.say("best-known", (long) puzzle.par()), style, words.left(), baseline);
    } else if (part == Part.ANSWERS) {
      sheet.write(edition.say("taps", (long) puzzle.par()), style, words.left(), baseline);
    } else {
      new Badge(difficulty).draw(sheet, edition.language(), style, words.left(), baseline);
      sheet.writeUpTo(edition.say("par", (long) puzzle.par()), style, words.right(), baseline);
    }
  }
}
