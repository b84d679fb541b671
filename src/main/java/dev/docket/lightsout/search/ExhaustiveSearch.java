package dev.docket.lightsout.search;

import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.rules.Answer;
import java.util.List;

/** Tries all 2<sup>nullity</sup> solutions, in Gray code order so that each costs one addition. */
final class ExhaustiveSearch {
  private ExhaustiveSearch() {}

  /** Returns the taps of the shortest solution, and takes the array of the given one over. */
  static int fewest(SizeAlgebra algebra, long[] solution) {
    List<long[]> quiet = algebra.quietPatterns();
    int fewest = Bits.count(solution);
    for (long step = 1; step < 1L << quiet.size(); step++) {
      Bits.add(solution, quiet.get(Long.numberOfTrailingZeros(step)));
      fewest = Math.min(fewest, Bits.count(solution));
    }
    return fewest;
  }

  /** Returns the first of the shortest solutions, and how many of them there are. */
  static Answer.Solution shortest(SizeAlgebra algebra, long[] solution) {
    List<long[]> quiet = algebra.quietPatterns();
    long[] best = solution.clone();
    long[] current = solution.clone();
    int fewest = Bits.count(best);
    long ties = 1;
    for (long step = 1; step < 1L << quiet.size(); step++) {
      Bits.add(current, quiet.get(Long.numberOfTrailingZeros(step)));
      int count = Bits.count(current);
      if (count < fewest) {
        fewest = count;
        ties = 1;
        System.arraycopy(current, 0, best, 0, best.length);
      } else if (count == fewest) {
        ties++;
      }
    }
    return new Answer.Solution(DigitGrid.of(algebra.chase().unpack(best)), fewest, ties);
  }
}
