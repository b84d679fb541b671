package dev.docket.bench;

import dev.docket.lightsout.Solver;
import dev.docket.lightsout.VariantOracle;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.search.ClassicSolver;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/**
 * The largest boards under other rules, at the default effort. Each time is the slower of a
 * solvable board and a random one, and includes the elimination that a run makes once for its
 * rules.
 */
public final class RulesBenchmark implements Benchmark {
  private record Variant(int side, int states, String neighbours, boolean wrap) {}

  private static final List<Variant> VARIANTS =
      List.of(
          new Variant(32, 3, "plus", false),
          new Variant(30, 3, "plus", true),
          new Variant(32, 9, "knight", true),
          new Variant(32, 4, "x", true),
          new Variant(32, 2, "square", false),
          new Variant(32, 8, "square", false),
          new Variant(31, 2, "line", false),
          new Variant(31, 6, "line", false),
          new Variant(32, 6, "110/011/100", true),
          // It has 2^20 quiet patterns, the most that are always tried.
          new Variant(11, 2, "line", false));

  @Override
  public String name() {
    return "rules";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table) {
    for (Variant variant : VARIANTS) {
      VariantOracle oracle = new VariantOracle(variant.states, variant.neighbours, variant.wrap);
      String dark = VariantOracle.blank(variant.side, variant.side);
      String scrambled = oracle.scrambled(dark, new Random(1));
      double slowest = 0;
      boolean proven = true;
      for (String board : List.of(oracle.play(dark, scrambled), scrambled)) {
        Puzzle puzzle = oracle.puzzle(board, null);
        long start = System.nanoTime();
        Answer answer = Solver.solve(puzzle, ClassicSolver.DEFAULT_EFFORT, false);
        slowest = Math.max(slowest, (System.nanoTime() - start) / 1e9);
        oracle.replay(puzzle, answer);
        proven &= !(answer instanceof Answer.Solution solution) || solution.proven();
      }
      String work =
          Figure.format(
              "a solution or a proof: %1$d×%1$d, %2$d states, %3$s%4$s (minimum %5$s)",
              variant.side,
              variant.states,
              variant.neighbours,
              variant.wrap ? ", wrapped" : "",
              proven ? "proven" : "unproven");
      table.accept(Figure.within(work, slowest, 1));
    }
  }
}
