package dev.docket.lightsout.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The linear algebra of one board size: which top row of taps cancels a given leftover, and which
 * top rows leave nothing over and so start quiet patterns.
 */
final class SizeAlgebra {
  /**
   * Those of larger sizes are not kept: they are bulky, and cost little beside reading their
   * boards.
   */
  private static final int MOST_CELLS_KEPT = 1 << 15;

  /** A small cache. Sizes that share a slot replace each other. */
  private static final AtomicReferenceArray<@Nullable SizeAlgebra> KEPT =
      new AtomicReferenceArray<>(61);

  private final Chase chase;
  private final Elimination topRowOfLeftover = new Elimination();
  private final List<long[]> quietTopRows = new ArrayList<>();

  // Made on first use. Threads that race make equal values.
  private volatile @Nullable List<long[]> quietPatterns;

  static SizeAlgebra of(int rows, int columns) {
    int slot = (rows * 131 + columns) % KEPT.length();
    SizeAlgebra algebra = KEPT.get(slot);
    if (algebra == null || algebra.chase.rows() != rows || algebra.chase.columns() != columns) {
      algebra = new SizeAlgebra(new Chase(rows, columns));
      if (rows * columns <= MOST_CELLS_KEPT) {
        KEPT.set(slot, algebra);
      }
    }
    return algebra;
  }

  /**
   * Finds the leftover of each single tap in the top row. Only the first needs a chase: tap j + 1
   * is the sum of tap j − 1 and the cells beside tap j, and chasing preserves that relation.
   */
  private SizeAlgebra(Chase chase) {
    this.chase = chase;
    long[] before = new long[chase.stride()];
    long[] leftover = chase.leftover(chase.from(tapAt(0), chase.blank()));
    for (int column = 0; column < chase.columns(); column++) {
      long[] topRow = tapAt(column);
      if (!topRowOfLeftover.add(leftover.clone(), topRow)) {
        quietTopRows.add(topRow);
      }
      long[] next = before;
      for (int i = 0; i < next.length; i++) {
        next[i] ^= chase.beside(leftover, 0, i);
      }
      before = leftover;
      leftover = next;
    }
  }

  Chase chase() {
    return chase;
  }

  int nullity() {
    return quietTopRows.size();
  }

  /** Returns some solution; null if the board has none. */
  long @Nullable [] anySolution(long[] lights) {
    long[] topRow = new long[chase.stride()];
    long[] leftover = chase.leftover(chase.from(topRow, lights));
    topRowOfLeftover.reduce(leftover, topRow);
    return Bits.lowest(leftover) < 0 ? chase.from(topRow, lights) : null;
  }

  /**
   * Returns a quiet pattern that covers an odd number of an unsolvable board's lights. Chasing
   * keeps that parity, so it is enough that the pattern's last row covers an odd number of the
   * cells of the leftover.
   */
  long[] proof(long[] lights) {
    long[] leftover = chase.leftover(chase.from(new long[chase.stride()], lights));
    for (int i = 0; i < nullity(); i++) {
      if (Bits.overlap(quietTopRows.get(i), leftover) % 2 == 1) {
        return chase.upsideDown(quietPattern(i));
      }
    }
    throw new IllegalArgumentException("the board can be solved");
  }

  /** Works out one of the {@link #nullity()} independent quiet patterns. */
  long[] quietPattern(int index) {
    return chase.from(quietTopRows.get(index), chase.blank());
  }

  /** Returns them all, which suits only a small nullity. The caller must not change them. */
  List<long[]> quietPatterns() {
    List<long[]> all = quietPatterns;
    if (all == null) {
      all = new ArrayList<>();
      for (int i = 0; i < nullity(); i++) {
        all.add(quietPattern(i));
      }
      quietPatterns = all;
    }
    return all;
  }

  private long[] tapAt(int column) {
    long[] row = new long[chase.stride()];
    Bits.flip(row, column);
    return row;
  }
}
