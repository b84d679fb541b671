package dev.docket.lightsout.modular;

import dev.docket.lightsout.modular.QuietBasis.Pattern;
import dev.docket.lightsout.rules.Answer;
import java.util.ArrayList;
import java.util.List;

/** Looks for the fewest taps on one {@link Region} of one board. It counts steps, never time. */
final class RegionSearch {
  private final Region region;
  private final Packing packing;
  private final long[] best;
  private int fewest;
  private int lowerBound;
  private long shortest = Answer.Solution.NOT_COUNTED;
  private long spent;

  /** Starts from the taps that any solution has on the region, and takes their array over. */
  RegionSearch(Region region, long[] taps) {
    this.region = region;
    this.packing = region.packing();
    this.best = taps;
    this.fewest = packing.digitSum(taps);
  }

  long[] best() {
    return best;
  }

  /** Returns by how many taps the best might still be improved; 0 if it is proven. */
  int gap() {
    return fewest - lowerBound;
  }

  /** Returns how many solutions have the fewest taps, if they were counted. */
  long shortest() {
    return fewest == 0 ? 1 : shortest;
  }

  long spent() {
    return spent;
  }

  /** Returns the steps that {@link #tryAll} takes. */
  double costOfTryingAll() {
    return region.solutions() * packing.additionCost();
  }

  /**
   * Tries every solution, at one addition each. The patterns turn like the wheels of an odometer. A
   * wheel needs no turning back, as it goes through the same solutions from wherever it starts.
   */
  void tryAll() {
    Pattern[] wheels = region.bases().get(0).patterns().toArray(new Pattern[0]);
    int[] turns = new int[wheels.length];
    long[] taps = best.clone();
    shortest = 1;
    for (int wheel = wheels.length - 1; wheel >= 0; ) {
      if (++turns[wheel] == wheels[wheel].order) {
        turns[wheel--] = 0;
        continue;
      }
      int count = packing.add(taps, wheels[wheel].taps, taps);
      if (count <= fewest) {
        shortest = count < fewest ? 1 : shortest + 1;
        offer(taps, count);
      }
      wheel = wheels.length - 1;
    }
    lowerBound = fewest;
    spent += (long) costOfTryingAll();
  }

  /**
   * Tries the solutions that have few taps on the pivots of some basis, until the best is proven or
   * the steps run out. Once each of m bases has had all those with up to p taps tried, any other
   * solution has more than p on each, and so at least m(p + 1) in all.
   */
  void tryFewTaps(long mostSteps) {
    List<long[]> starts = new ArrayList<>();
    for (QuietBasis basis : region.bases()) {
      starts.add(withLeastOnPivots(basis));
    }
    long[][] scratch = new long[mostPatterns()][best.length];
    for (int most = 0; ; most++) {
      for (int i = 0; i < starts.size(); i++) {
        Walk walk = new Walk(region.bases().get(i), scratch, mostSteps);
        if (gap() <= 0 || !walk.from(starts.get(i), packing.digitSum(starts.get(i)), 0, most)) {
          lowerBound = Math.min(lowerBound, fewest);
          return;
        }
        lowerBound++;
      }
    }
  }

  private int mostPatterns() {
    return region.bases().stream().mapToInt(basis -> basis.patterns().size()).max().orElseThrow();
  }

  private long[] withLeastOnPivots(QuietBasis basis) {
    long[] taps = best.clone();
    for (Pattern pattern : basis.patterns()) {
      while (packing.get(taps, pattern.pivot) >= packing.states() / pattern.order) {
        offer(taps, packing.add(taps, pattern.taps, taps));
        spent += packing.additionCost();
      }
    }
    return taps;
  }

  private void offer(long[] taps, int count) {
    if (count < fewest) {
      fewest = count;
      System.arraycopy(taps, 0, best, 0, best.length);
    }
  }

  /** Visits, depth first, the solutions that have few taps on the pivots of one basis. */
  private final class Walk {
    private final Pattern[] patterns;
    private final boolean plain;
    private final long[][] scratch;
    private final long mostSteps;

    /** A visit costs about as much again as its addition's overhead. */
    private final int visitCost = packing.additionCost() + 6;

    Walk(QuietBasis basis, long[][] scratch, long mostSteps) {
      this.patterns = basis.patterns().toArray(new Pattern[0]);
      this.plain = basis.isPlain();
      this.scratch = scratch;
      this.mostSteps = mostSteps;
    }

    /**
     * Adds the patterns from {@code first} on, in every way that puts at most {@code left} taps on
     * their pivots. No pattern changes the pivot of an earlier one.
     *
     * @return false if the steps ran out
     */
    boolean from(long[] taps, int count, int first, int left) {
      offer(taps, count);
      // In a plain basis, the pivots that are still to come are all 0.
      for (int i = first; i < patterns.length && left >= (plain ? 1 : 0); i++) {
        Pattern pattern = patterns[i];
        long[] sum = taps;
        for (int times = 1; times < pattern.order && (!plain || times <= left); times++) {
          int more = packing.add(sum, pattern.taps, scratch[i]);
          sum = scratch[i];
          spent += visitCost;
          int rest = left - packing.get(sum, pattern.pivot);
          if (spent > mostSteps || (rest >= 0 && !from(sum, more, i + 1, rest))) {
            return false;
          }
        }
        left -= packing.get(taps, pattern.pivot);
      }
      return true;
    }
  }
}
