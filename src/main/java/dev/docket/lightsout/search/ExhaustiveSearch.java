package dev.docket.lightsout.search;

import java.util.List;

/** Tries all 2<sup>nullity</sup> solutions, in Gray code order so that each costs one addition. */
final class ExhaustiveSearch {
  private ExhaustiveSearch() {}

  static long[] shortest(SizeAlgebra algebra, long[] solution) {
    List<long[]> quiet = algebra.quietPatterns();
    long[] best = solution.clone();
    long[] current = solution.clone();
    int fewest = Bits.count(best);
    for (long step = 1; step < 1L << quiet.size(); step++) {
      Bits.add(current, quiet.get(Long.numberOfTrailingZeros(step)));
      int count = Bits.count(current);
      if (count < fewest) {
        fewest = count;
        System.arraycopy(current, 0, best, 0, best.length);
      }
    }
    return best;
  }
}
