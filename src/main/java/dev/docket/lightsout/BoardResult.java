package dev.docket.lightsout;

import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.search.Answer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one board: the detail of every Lights Out verdict.
 *
 * @param solution the cells to tap, none for a dark board; null if the board is unsolvable
 * @param proof a quiet pattern over an odd number of lit cells; null unless the board is unsolvable
 * @param taps how many taps the solution has; 0 if there is no solution
 * @param lowerBound no solution has fewer taps than this
 * @param difficulty null unless the board is solvable, not dark, and its minimum is proven
 * @param attempt null if the case has none
 */
public record BoardResult(
    Grid board,
    @Nullable Grid solution,
    @Nullable Grid proof,
    int taps,
    int lowerBound,
    @Nullable Difficulty difficulty,
    @Nullable Attempt attempt) {

  /** Tells whether there is a solution and none is shorter. */
  public boolean proven() {
    return solution != null && taps == lowerBound;
  }

  /** Rules on a board, given the solver's answer and a player's taps, which may be none. */
  static BoardResult of(Grid board, Answer answer, List<Position> played) {
    if (answer instanceof Answer.Unsolvable unsolvable) {
      Attempt attempt = played.isEmpty() ? null : Attempt.play(board, played, 0);
      return new BoardResult(board, null, unsolvable.proof(), 0, 0, null, attempt);
    }
    Answer.Solution found = (Answer.Solution) answer;
    int bound = found.lowerBound();
    Grid solution = found.taps();
    Attempt attempt = played.isEmpty() ? null : Attempt.play(board, played, bound);
    if (attempt != null && attempt.result() != Attempt.Result.FAILS) {
      // A player may do better than a search that ran out of effort.
      Grid theirs = Taps.asGrid(board, played);
      solution = theirs.count() < solution.count() ? theirs : solution;
    }
    int taps = solution.count();
    Difficulty difficulty =
        taps == bound && taps > 0 ? Difficulty.of(taps, Size.of(board).rank()) : null;
    return new BoardResult(board, solution, null, taps, bound, difficulty, attempt);
  }
}
