package dev.docket.lightsout.generator;

import dev.docket.lightsout.rules.Symmetries;

/**
 * Deals each number below a total exactly once, in random order, without holding them. A Feistel
 * network shuffles the numbers below a power of four, and those that are too large are skipped.
 */
final class ShuffledNumbers {
  static final long END = -1;

  private final long total;
  private final long key;
  private long step;

  ShuffledNumbers(long total, SeededRandom random) {
    this.total = total;
    this.key = random.next();
  }

  /** Returns the next number, or {@link #END}. */
  long next() {
    int half = (Long.SIZE - Long.numberOfLeadingZeros(total) + 1) / 2;
    long mask = (1L << half) - 1;
    while (step < 1L << (2 * half)) {
      long left = step >>> half;
      long right = step++ & mask;
      for (int round = 0; round < 4; round++) {
        long mixed = left ^ (Symmetries.scatter(key + 4 * right + round) & mask);
        left = right;
        right = mixed;
      }
      long number = (left << half) | right;
      if (number < total) {
        return number;
      }
    }
    return END;
  }
}
