package dev.docket.lightsout.view.book;

import static dev.docket.messages.Bundles.BOOK;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.BoardResult;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The puzzles that go into the book, and counts of the boards that do not. It takes printable
 * boards until one does not fit, and none after that, so it does not depend on how the input was
 * divided into blocks.
 */
final class PuzzleSelection {
  static final int MOST_PUZZLES = 5000;
  static final int MOST_CELLS = 2_000_000;

  /** On a whole page, such a board has cells of little more than a millimetre. */
  static final int LONGEST_SIDE = 128;

  private static final int LONGEST_TITLE = 200;

  private final List<PrintedPuzzle> puzzles = new ArrayList<>();
  private int cells;
  private long dark;
  private long atTarget;
  private long unsolvable;
  private long tooLarge;
  private long tooMany;

  void offer(String id, String chapter, BoardResult result) {
    DigitGrid solution = result.solution();
    if (solution == null) {
      unsolvable++;
    } else if (result.taps() == 0 && result.puzzle().target() != null) {
      atTarget++;
    } else if (result.taps() == 0) {
      dark++;
    } else if (result.puzzle().rules().size().longestSide() > LONGEST_SIDE) {
      tooLarge++;
    } else {
      take(
          new PrintedPuzzle(
              0,
              Messages.excerpt(id),
              Messages.excerpt(chapter, LONGEST_TITLE),
              result.puzzle(),
              solution,
              result.difficulty()));
    }
  }

  /** Adds the boards that came next. */
  void append(PuzzleSelection next) {
    next.puzzles.forEach(this::take);
    dark += next.dark;
    atTarget += next.atTarget;
    unsolvable += next.unsolvable;
    tooLarge += next.tooLarge;
    tooMany += next.tooMany;
  }

  private void take(PrintedPuzzle puzzle) {
    int more = puzzle.rules().size().cells();
    if (tooMany > 0 || puzzles.size() == MOST_PUZZLES || cells + more > MOST_CELLS) {
      tooMany++;
    } else {
      cells += more;
      puzzles.add(puzzle.numbered(puzzles.size() + 1));
    }
  }

  List<PrintedPuzzle> puzzles() {
    return StarScale.unify(puzzles);
  }

  /** Says what was left out, one phrase for each reason. */
  List<Message> omissions() {
    return Stream.of(
            BOOK.get("left-dark", dark),
            BOOK.get("left-at-target", atTarget),
            BOOK.get("left-unsolvable", unsolvable),
            BOOK.get("left-large", tooLarge, LONGEST_SIDE),
            BOOK.get("left-many", tooMany, (long) puzzles.size()))
        .filter(omission -> !omission.arguments().get(0).equals(0L))
        .toList();
  }
}
