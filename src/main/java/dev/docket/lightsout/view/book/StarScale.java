package dev.docket.lightsout.view.book;

import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.Solver;
import java.util.List;

/**
 * Gives a campaign one scale of stars. A verdict's difficulty is relative to its own size and
 * rules, by which 4 taps on a small board are harder than 19 on a large one.
 */
final class StarScale {
  private StarScale() {}

  /** Where chapters mix scales, grades every puzzle by thirds of the highest par. */
  static List<PrintedPuzzle> unify(List<PrintedPuzzle> puzzles) {
    List<PrintedPuzzle> graded =
        puzzles.stream().filter(each -> each.difficulty() != null).toList();
    if (graded.stream().allMatch(each -> each.chapter().isEmpty())
        || graded.stream()
                .map(PrintedPuzzle::rules)
                .distinct()
                .map(Solver::profile)
                .distinct()
                .count()
            == 1) {
      return puzzles;
    }
    int highest = graded.stream().mapToInt(PrintedPuzzle::par).max().orElseThrow();
    return puzzles.stream()
        .map(each -> each.difficulty() == null ? each : each.graded(third(each.par(), highest)))
        .toList();
  }

  private static Difficulty third(int par, int highest) {
    if (3 * par <= highest) {
      return Difficulty.EASY;
    }
    return 3 * par <= 2 * highest ? Difficulty.MEDIUM : Difficulty.HARD;
  }
}
