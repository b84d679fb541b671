package dev.docket.lightsout.view.book;

import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle as the book prints it.
 *
 * @param id the case's id, shortened if long; empty if it has none
 * @param chapter the title of its chapter, shortened if long; empty if it has none
 * @param difficulty null if the solution is not proven to be the shortest
 */
record PrintedPuzzle(
    int number,
    String id,
    String chapter,
    Puzzle puzzle,
    DigitGrid solution,
    @Nullable Difficulty difficulty) {
  PrintedPuzzle numbered(int other) {
    return new PrintedPuzzle(other, id, chapter, puzzle, solution, difficulty);
  }

  PrintedPuzzle graded(Difficulty other) {
    return new PrintedPuzzle(number, id, chapter, puzzle, solution, other);
  }

  DigitGrid board() {
    return puzzle.board();
  }

  Rules rules() {
    return puzzle.rules();
  }

  int par() {
    return solution.sum();
  }
}
