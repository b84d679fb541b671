package dev.docket.lightsout.rules;

import dev.docket.grid.DigitGrid;

/** What a solver found: taps that reach the target, or the reason why none do. */
public sealed interface Answer {
  /**
   * Taps that reach the target.
   *
   * @param taps how often to tap each cell
   * @param lowerBound no solution has fewer taps than this
   * @param shortest how many different shortest solutions there are, or {@link #NOT_COUNTED}
   */
  record Solution(DigitGrid taps, int lowerBound, long shortest) implements Answer {
    public static final long NOT_COUNTED = 0;

    public int count() {
      return taps.sum();
    }

    /** Tells whether no solution is shorter. */
    public boolean proven() {
      return lowerBound == count();
    }
  }

  /**
   * No taps reach the target.
   *
   * @param proof a weight for each cell. No tap changes the weighted sum of the cells, modulo the
   *     number of states, and the board's sum is not the target's.
   */
  record Unsolvable(DigitGrid proof) implements Answer {}
}
