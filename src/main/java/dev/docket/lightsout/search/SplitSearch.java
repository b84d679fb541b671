package dev.docket.lightsout.search;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proves the shortest of 2<sup>k</sup> solutions in about 2<sup>k/2</sup> steps, or in far fewer if
 * it has few taps.
 *
 * <p>The cells are split into four {@link Part}s by the parity of row and column: A (even, even), B
 * (odd, odd), C (even, odd) and D (odd, even). One {@link Side} visits solutions by their taps on A
 * and B, the other by their taps on C and D. With their next levels at s and t, a solution that
 * neither has visited has at least s + t taps.
 */
final class SplitSearch {
  private SplitSearch() {}

  /** Improves on a solution until the best is proven or the budget runs out. */
  static Answer.Solution run(
      Shape shape, long[] solution, Ranking.Method method, Budget budget, Heap heap) {
    Answer.Solution unimproved = new Answer.Solution(shape.chase().unpack(solution), 0);
    int nullity = shape.nullity();
    long cells = (long) shape.chase().rows() * shape.chase().columns();
    // The quiet patterns, whole and by part; then each cell's signature, sign and bucket.
    long bytes = 2L * nullity * solution.length * Long.BYTES + 16 * cells;
    long steps = nullity * (cells / 2 + solution.length * (nullity / 4 + 8L));
    if (nullity > 2 * Part.MOST_RANK || bytes > budget.bytes() / 2 || !budget.affords(steps)) {
      return unimproved;
    }
    heap.claim(bytes);
    budget.spend(steps);
    List<Part> parts = split(shape, solution);
    if (parts.size() < 4) {
      return unimproved;
    }
    Crossing outward = Crossing.of(parts, nullity);
    Crossing back = Crossing.of(farFirst(parts), nullity);
    if (outward == null || back == null) {
      return unimproved;
    }
    long longest = budget.bytesForList(bytes) / Shortlist.BYTES_PER_CHOICE;
    List<Ranking> rankings =
        parts.stream().map(part -> new Ranking(part, method, longest, budget, heap)).toList();
    Best best = new Best(parts);
    int lowerBound =
        closeIn(
            new Side(rankings, outward, best, budget),
            new Side(farFirst(rankings), back, best, budget),
            best);
    return new Answer.Solution(shape.chase().unpack(best.taps(shape.chase())), lowerBound);
  }

  /**
   * Advances the sides and returns the lower bound that they reach. Each turn goes to the side that
   * will then have spent less, so neither wastes much more than the other needed.
   */
  private static int closeIn(Side one, Side other, Best best) {
    while (one.level() + other.level() < best.count()) {
      long oneSpent = one.spentAfterAdvancing();
      long otherSpent = other.spentAfterAdvancing();
      if (Math.min(oneSpent, otherSpent) == Lister.IMPOSSIBLE) {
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
  private static List<Part> split(Shape shape, long[] solution) {
    Chase board = shape.chase();
    List<long[]> quiet = IntStream.range(0, shape.nullity()).mapToObj(shape::quietPattern).toList();
    return Stream.of(
            new Lattice(board, 0, 0),
            new Lattice(board, 1, 1),
            new Lattice(board, 0, 1),
            new Lattice(board, 1, 0))
        .flatMap(lattice -> Stream.ofNullable(Part.of(lattice, solution, quiet)))
        .toList();
  }

  private static <T> List<T> farFirst(List<T> four) {
    return List.of(four.get(2), four.get(3), four.get(0), four.get(1));
  }
}
