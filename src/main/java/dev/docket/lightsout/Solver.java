package dev.docket.lightsout;

import dev.docket.lightsout.modular.ModularSolver;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.RulesProfile;
import dev.docket.lightsout.search.ClassicSolver;

/** Gives each puzzle to the solver that suits its rules. */
public final class Solver {
  private Solver() {}

  /** Tells whether boards of these rules are small enough to be solved. */
  public static boolean handles(Rules rules) {
    return rules.isClassic() || rules.size().cells() <= ModularSolver.MOST_CELLS;
  }

  /**
   * Solves a puzzle. The answer depends on the arguments alone.
   *
   * @param counting whether to count the shortest solutions even where that takes longer. That is
   *     done for up to {@link ModularSolver#ALWAYS_PROVEN} quiet patterns.
   */
  public static Answer solve(Puzzle puzzle, int effort, boolean counting) {
    return puzzle.rules().isClassic()
        ? ClassicSolver.solve(puzzle.shortfall().nonZero(), effort, counting)
        : ModularSolver.of(puzzle.rules()).solve(puzzle.shortfall(), effort, counting);
  }

  public static RulesProfile profile(Rules rules) {
    return rules.isClassic()
        ? RulesProfile.classic(rules.size(), ClassicSolver.nullity(rules.size()))
        : ModularSolver.of(rules).profile();
  }
}
