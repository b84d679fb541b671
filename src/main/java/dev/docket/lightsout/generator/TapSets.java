package dev.docket.lightsout.generator;

import dev.docket.grid.Grid;
import dev.docket.lightsout.rules.Size;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Deals random sets of a given number of taps. If there are few enough, it deals each exactly once,
 * and so comes to an end.
 */
final class TapSets {
  private static final long MOST_LISTED = 1 << 24;

  private final Size size;
  private final SeededRandom random;

  /** Whether the cells to leave untapped are picked, because they are fewer than the taps. */
  private final boolean inverted;

  private final int picks;
  private final long total;
  private final ShuffledNumbers numbers;

  TapSets(Size size, int taps, SeededRandom random) {
    this.size = size;
    this.random = random;
    inverted = 2 * taps > size.cells();
    picks = inverted ? size.cells() - taps : taps;
    total = choose(size.cells(), picks);
    numbers = new ShuffledNumbers(total, random);
  }

  boolean isFinite() {
    return total <= MOST_LISTED;
  }

  /** Returns the next set of cells; null if all have been dealt. */
  @Nullable Grid next() {
    BitSet cells = isFinite() ? listed() : drawn();
    if (cells == null) {
      return null;
    } else if (inverted) {
      cells.flip(0, size.cells());
    }
    Grid.Builder grid = new Grid.Builder(size.rows(), size.columns());
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      grid.set(cell / size.columns(), cell % size.columns());
    }
    return grid.build();
  }

  /** Draws a subset by Floyd's algorithm. */
  private BitSet drawn() {
    BitSet cells = new BitSet(size.cells());
    for (int last = size.cells() - picks; last < size.cells(); last++) {
      int cell = random.below(last + 1);
      cells.set(cells.get(cell) ? last : cell);
    }
    return cells;
  }

  private @Nullable BitSet listed() {
    long number = numbers.next();
    return number == ShuffledNumbers.END ? null : numbered(number);
  }

  /** Returns the subset with this number in the combinatorial number system. */
  private BitSet numbered(long number) {
    BitSet cells = new BitSet(size.cells());
    long rest = number;
    int cell = size.cells();
    long below = total; // The ways to make the picks that are left from the cells below this one.
    for (int left = picks; left > 0; left--) {
      while (below > rest) {
        below = below * (cell - left) / cell;
        cell--;
      }
      cells.set(cell);
      rest -= below;
      below = choose(cell, left - 1);
    }
    return cells;
  }

  /** Returns a binomial coefficient, or some number above {@link #MOST_LISTED} if it is larger. */
  private static long choose(int n, int k) {
    long ways = 1;
    for (int i = 1; i <= k && ways <= MOST_LISTED; i++) {
      ways = ways * (n - k + i) / i;
    }
    return ways;
  }
}
