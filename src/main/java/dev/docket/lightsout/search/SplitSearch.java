package dev.docket.lightsout.search;

import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.rules.Answer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proves the shortest of 2<sup>k</sup> solutions in about 2<sup>k/2</sup> steps, or in far fewer if
 * it has few taps.
 *
 * <p>The cells are split into four {@link Quarter}s by the parity of row and column: A (even,
 * even), B (odd, odd), C (even, odd) and D (odd, even). One {@link ColourSide} visits solutions by
 * their taps on A and B, the other by their taps on C and D. With their next levels at s and t, a
 * solution that neither has visited has at least s + t taps.
 */
final class SplitSearch {
  private SplitSearch() {}

  /** Improves on a solution until the best is proven or the budget runs out. */
  static Answer.Solution run(
      SizeAlgebra algebra,
      long[] solution,
      ChoiceRanking.Method method,
      SearchBudget budget,
      HeapClaim heap) {
    Answer.Solution unimproved = uncounted(algebra, solution, 0);
    int nullity = algebra.nullity();
    long cells = (long) algebra.chase().rows() * algebra.chase().columns();
    // The quiet patterns, whole and by quarter; then each cell's signature, sign and bucket.
    long bytes = 2L * nullity * solution.length * Long.BYTES + 16 * cells;
    long steps = nullity * (cells / 2 + solution.length * (nullity / 4 + 8L));
    if (nullity > 2 * Quarter.MOST_RANK || bytes > budget.bytes() / 2 || !budget.affords(steps)) {
      return unimproved;
    }
    heap.claim(bytes);
    budget.spend(steps);
    List<Quarter> quarters = split(algebra, solution);
    if (quarters.size() < 4) {
      return unimproved;
    }
    ColourCrossing outward = ColourCrossing.of(quarters, nullity);
    ColourCrossing back = ColourCrossing.of(farFirst(quarters), nullity);
    if (outward == null || back == null) {
      return unimproved;
    }
    long longest = budget.bytesForList(bytes) / ChoiceList.BYTES_PER_CHOICE;
    List<ChoiceRanking> rankings =
        quarters.stream()
            .map(quarter -> new ChoiceRanking(quarter, method, longest, budget, heap))
            .toList();
    BestSolution best = new BestSolution(quarters);
    int lowerBound =
        closeIn(
            new ColourSide(rankings, outward, best, budget),
            new ColourSide(farFirst(rankings), back, best, budget),
            best);
    return uncounted(algebra, best.taps(algebra.chase()), lowerBound);
  }

  private static Answer.Solution uncounted(SizeAlgebra algebra, long[] taps, int lowerBound) {
    DigitGrid grid = DigitGrid.of(algebra.chase().unpack(taps));
    return new Answer.Solution(grid, lowerBound, Answer.Solution.NOT_COUNTED);
  }

  /**
   * Advances the sides and returns the lower bound that they reach. Each turn goes to the side that
   * will then have spent less, so neither wastes much more than the other needed.
   */
  private static int closeIn(ColourSide one, ColourSide other, BestSolution best) {
    while (one.level() + other.level() < best.count()) {
      long oneSpent = one.spentAfterAdvancing();
      long otherSpent = other.spentAfterAdvancing();
      if (Math.min(oneSpent, otherSpent) == ChoiceLister.IMPOSSIBLE) {
        return one.level() + other.level();
      }
      if (oneSpent <= otherSpent) {
        one.advance(other.level());
      } else {
        other.advance(one.level());
      }
    }
    return best.count();
  }

  /** Returns A, B, C and D, less any whose rank is too high. */
  private static List<Quarter> split(SizeAlgebra algebra, long[] solution) {
    Chase board = algebra.chase();
    List<long[]> quiet =
        IntStream.range(0, algebra.nullity()).mapToObj(algebra::quietPattern).toList();
    return Stream.of(
            new QuarterCells(board, 0, 0),
            new QuarterCells(board, 1, 1),
            new QuarterCells(board, 0, 1),
            new QuarterCells(board, 1, 0))
        .flatMap(layout -> Stream.ofNullable(Quarter.of(layout, solution, quiet)))
        .toList();
  }

  private static <T> List<T> farFirst(List<T> four) {
    return List.of(four.get(2), four.get(3), four.get(0), four.get(1));
  }
}
