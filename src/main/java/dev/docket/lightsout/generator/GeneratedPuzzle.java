package dev.docket.lightsout.generator;

import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.Solver;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.RulesProfile;
import org.jspecify.annotations.Nullable;

/**
 * One board of a set.
 *
 * @param taps its proven fewest taps
 * @param answer the solver's answer, kept only if it would be costly to find again
 */
record GeneratedPuzzle(DigitGrid board, int taps, @Nullable Answer answer) {
  /** With more quiet patterns than this, an answer costs more to find again than to keep. */
  private static final int FEW_QUIET_PATTERNS = 256;

  static boolean keepsAnswer(RulesProfile profile) {
    return profile.quietPatterns() > FEW_QUIET_PATTERNS;
  }

  static GeneratedPuzzle of(Puzzle puzzle, Answer.Solution answer) {
    boolean costly = keepsAnswer(Solver.profile(puzzle.rules()));
    return new GeneratedPuzzle(puzzle.board(), answer.count(), costly ? answer : null);
  }
}
