package dev.docket.lightsout.modular;

import java.util.ArrayList;
import java.util.List;

/**
 * The quiet patterns of a {@link Region}, in echelon form for one order of its cells. The pivots
 * are an <i>information set</i>: a solution is fixed by its taps on those cells alone.
 *
 * @param isPlain whether each pattern has 1 at its own pivot and 0 at the others, as always when
 *     the number of states is prime
 */
record QuietBasis(List<Pattern> patterns, boolean isPlain) {
  /**
   * One quiet pattern. Its order is how many different values its pivot takes as the pattern is
   * added again and again.
   */
  static final class Pattern {
    final long[] taps;
    final int pivot;
    final int order;

    Pattern(long[] taps, int pivot, int order) {
      this.taps = taps;
      this.pivot = pivot;
      this.order = order;
    }
  }

  /** Eliminates quiet patterns, choosing as pivots the cells that come first in {@code cells}. */
  static QuietBasis of(List<char[]> quiet, List<Integer> cells, Packing packing) {
    int[] columnOf = new int[cells.size()];
    for (int column = 0; column < columnOf.length; column++) {
      columnOf[cells.get(column)] = column;
    }
    Echelon echelon = new Echelon(packing.states(), columnOf.length);
    for (char[] pattern : quiet) {
      char[] reordered = new char[columnOf.length];
      for (int cell = 0; cell < columnOf.length; cell++) {
        reordered[columnOf[cell]] = pattern[cell];
      }
      echelon.add(reordered);
    }
    List<Pattern> patterns = new ArrayList<>();
    boolean plain = true;
    for (Echelon.Row row : echelon.reducedRows(0)) {
      long[] taps = packing.pack(cell -> row.digits[columnOf[cell]]);
      patterns.add(new Pattern(taps, cells.get(row.pivot), row.order));
      plain &= row.order == packing.states();
    }
    return new QuietBasis(patterns, plain);
  }
}
