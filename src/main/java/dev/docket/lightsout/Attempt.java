package dev.docket.lightsout;

import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.List;

/**
 * A player's try at a board.
 *
 * @param taps the taps in the order played, repeats included
 * @param after the board that they leave
 */
public record Attempt(List<Position> taps, Grid after, Result result) {
  /** How the try went. */
  public enum Result {
    /** It clears the board, and it is proven that fewer taps cannot. */
    OPTIMAL("optimal"),
    /** It clears the board. */
    WINS("wins"),
    /** It leaves lights on. */
    FAILS("fails");

    private final String word;

    Result(String word) {
      this.word = word;
    }

    /** Returns its name in verdicts. */
    public String word() {
      return word;
    }
  }

  /** Plays the taps on a board that cannot be solved in fewer than {@code lowerBound}. */
  static Attempt play(Grid board, List<Position> taps, int lowerBound) {
    Grid after = Taps.apply(board, taps);
    if (after.count() > 0) {
      return new Attempt(taps, after, Result.FAILS);
    }
    return new Attempt(taps, after, taps.size() == lowerBound ? Result.OPTIMAL : Result.WINS);
  }
}
