package dev.docket.lightsout;

import dev.docket.grid.DigitGrid;
import dev.docket.grid.Position;
import dev.docket.lightsout.rules.Puzzle;
import java.util.List;
import java.util.Locale;

/**
 * A player's try at a board.
 *
 * @param taps the taps in the order played, repeats included
 * @param cellsLeft how many cells then differ from the target
 */
public record Attempt(List<Position> taps, int cellsLeft, Result result) {
  /** How the try went. */
  public enum Result {
    /** It reaches the target, and it is proven that fewer taps cannot. */
    OPTIMAL,
    /** It reaches the target. */
    WINS,
    /** It does not reach the target. */
    FAILS;

    private final String word = name().toLowerCase(Locale.ROOT);

    /** Returns its name in verdicts. */
    public String word() {
      return word;
    }
  }

  /** Plays the taps on a board that cannot be solved in fewer than {@code lowerBound}. */
  static Attempt play(Puzzle puzzle, List<Position> taps, int lowerBound) {
    DigitGrid after = puzzle.rules().play(puzzle.board(), puzzle.rules().tapsOf(taps));
    int left = puzzle.withBoard(after).shortfall().nonZero().count();
    if (left > 0) {
      return new Attempt(taps, left, Result.FAILS);
    }
    return new Attempt(taps, 0, taps.size() == lowerBound ? Result.OPTIMAL : Result.WINS);
  }
}
