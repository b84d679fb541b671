package dev.docket.lightsout;

import static java.util.Objects.requireNonNull;

import dev.docket.grid.DigitGrid;
import dev.docket.grid.Position;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one puzzle: the detail of every Lights Out verdict.
 *
 * @param solution how often to tap each cell; null if the puzzle is unsolvable
 * @param proof as in {@link Answer.Unsolvable}; null unless the puzzle is unsolvable
 * @param taps how many taps the solution has; 0 if there is no solution
 * @param lowerBound no solution has fewer taps than this
 * @param solutions how many shortest solutions there are; null if none, or if they were not counted
 * @param difficulty null unless the puzzle needs some taps, and its minimum is proven
 * @param attempt null if the case has none
 */
public record BoardResult(
    Puzzle puzzle,
    @Nullable DigitGrid solution,
    @Nullable DigitGrid proof,
    int taps,
    int lowerBound,
    @Nullable Long solutions,
    @Nullable Difficulty difficulty,
    @Nullable Attempt attempt) {
  /** Tells whether there is a solution and none is shorter. */
  public boolean proven() {
    return solution != null && taps == lowerBound;
  }

  /** Returns the solution or, if there is none, the proof. */
  public DigitGrid answer() {
    return solution == null ? requireNonNull(proof) : solution;
  }

  /** Tells whether a solvable puzzle's minimum is surely not this number. */
  boolean disproves(int par) {
    return solution != null && (par < lowerBound || par > taps);
  }

  /** Puts together the solver's answer and a player's taps, which may be none. */
  static BoardResult of(Puzzle puzzle, Answer answer, List<Position> played) {
    if (answer instanceof Answer.Unsolvable unsolvable) {
      Attempt attempt = played.isEmpty() ? null : Attempt.play(puzzle, played, 0);
      return new BoardResult(puzzle, null, unsolvable.proof(), 0, 0, null, null, attempt);
    }
    Answer.Solution found = (Answer.Solution) answer;
    int bound = found.lowerBound();
    DigitGrid solution = found.taps();
    Attempt attempt = played.isEmpty() ? null : Attempt.play(puzzle, played, bound);
    if (attempt != null && attempt.result() != Attempt.Result.FAILS) {
      // A player may do better than a search that ran out of effort.
      DigitGrid theirs = puzzle.rules().tapsOf(played);
      solution = theirs.sum() < solution.sum() ? theirs : solution;
    }
    int taps = solution.sum();
    Difficulty difficulty =
        taps == bound && taps > 0 ? Difficulty.of(taps, Solver.profile(puzzle.rules())) : null;
    Long solutions = found.shortest() == Answer.Solution.NOT_COUNTED ? null : found.shortest();
    return new BoardResult(puzzle, solution, null, taps, bound, solutions, difficulty, attempt);
  }
}
