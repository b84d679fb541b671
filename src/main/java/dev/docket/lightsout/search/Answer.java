package dev.docket.lightsout.search;

import dev.docket.grid.Grid;

/** What the solver found: taps that clear the board, or the reason why none do. */
public sealed interface Answer {
  /**
   * Taps that clear the board. A dark board's solution has none.
   *
   * @param lowerBound no solution has fewer taps than this
   */
  record Solution(Grid taps, int lowerBound) implements Answer {
    public int count() {
      return taps.count();
    }

    /** Tells whether no solution is shorter. */
    public boolean proven() {
      return lowerBound == count();
    }
  }

  /**
   * No taps clear the board.
   *
   * @param proof a quiet pattern that covers an odd number of lit cells. Every tap flips an even
   *     number of its cells, so that number stays odd.
   */
  record Unsolvable(Grid proof) implements Answer {}
}
