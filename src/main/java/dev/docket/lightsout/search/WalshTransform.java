package dev.docket.lightsout.search;

import java.util.Arrays;

/**
 * Counts the taps of all 2<sup>rank</sup> choices of a quarter, in about two steps each.
 *
 * <p>Give a cell +1 if a choice leaves it alone and −1 if it taps it. The sum over the quarter is
 * {@code cells − 2 × count}. As a function of the choice, that is the Walsh–Hadamard transform of
 * the table that holds each cell's starting sign at the cell's signature.
 *
 * <p>This class is tuned, at some cost in plainness. A choice's bits are cut in three. The high
 * ones name a <i>block</i>, and are fixed while a table small enough for the cache is transformed.
 * The middle ones index that table. The lowest pick a <i>lane</i>: each {@code long} of the table
 * is the sum of up to four signed numbers, each shifted to its own lane, so one addition serves
 * all.
 */
final class WalshTransform {
  /** A lane must hold ±(2 × cells + 1). */
  private static final int MOST_CELLS_IN_16_BITS = (1 << 14) - 1;

  private static final int LEAST_INDEX_BITS = 12;

  private final Quarter quarter;
  private final int laneBits;
  private final int laneWidth;
  private final int indexBits;
  private final int blockBits;

  WalshTransform(Quarter quarter) {
    this.quarter = quarter;
    laneBits = Math.min(quarter.rank(), quarter.cells() <= MOST_CELLS_IN_16_BITS ? 2 : 1);
    laneWidth = 64 >> laneBits;
    // Filling the table takes a pass over the cells, so it should not be much shorter than that.
    int wanted = Math.max(LEAST_INDEX_BITS, 33 - Integer.numberOfLeadingZeros(quarter.cells() / 2));
    indexBits = Math.min(quarter.rank() - laneBits, wanted) / 2 * 2;
    blockBits = quarter.rank() - laneBits - indexBits;
  }

  long cost() {
    long perBlock = 3L * quarter.cells() + ((indexBits / 2 + 1L) << indexBits);
    return (long)
        Math.min((double) ChoiceLister.IMPOSSIBLE, Math.scalb((double) perBlock, blockBits));
  }

  /** Gives the list every choice that is under its ceiling. */
  void run(ChoiceList.Builder list) {
    long[] signs = startingSigns();
    long[] table = new long[1 << indexBits];
    long[] spare = new long[table.length];
    for (long block = 0; block < 1L << blockBits; block++) {
      long firstChoice = block << (indexBits + laneBits);
      fill(table, signs, firstChoice);
      for (int done = 0; done < indexBits; done += 2) {
        long[] source = table;
        table = spare;
        spare = source;
        transformTwoBits(source, table);
      }
      report(table, firstChoice, list);
    }
  }

  /** Returns each cell's signs under the first few choices, one to a lane. */
  private long[] startingSigns() {
    long[] signs = new long[quarter.cells()];
    for (int cell = 0; cell < signs.length; cell++) {
      for (int lane = 0; lane < 1 << laneBits; lane++) {
        signs[cell] += (1L - 2L * quarter.tap(lane, cell)) << (lane * laneWidth);
      }
    }
    return signs;
  }

  private void fill(long[] table, long[] signs, long firstChoice) {
    Arrays.fill(table, 0);
    for (int cell = 0; cell < signs.length; cell++) {
      long signature = quarter.signature(cell);
      long negate = -(Long.bitCount(signature & firstChoice) & 1L);
      table[(int) (signature >>> laneBits) & (table.length - 1)] += (signs[cell] ^ negate) - negate;
    }
  }

  /**
   * Transforms the lowest two bits of the index and rotates them to the top. Every round is then
   * the same long loop, and after the last one the bits are back in their places.
   */
  private static void transformTwoBits(long[] from, long[] to) {
    int quarter = from.length / 4;
    for (int i = 0; i < quarter; i++) {
      long lowSum = from[4 * i] + from[4 * i + 1];
      long lowDifference = from[4 * i] - from[4 * i + 1];
      long highSum = from[4 * i + 2] + from[4 * i + 3];
      long highDifference = from[4 * i + 2] - from[4 * i + 3];
      to[i] = lowSum + highSum;
      to[i + quarter] = lowDifference + highDifference;
      to[i + 2 * quarter] = lowSum - highSum;
      to[i + 3 * quarter] = lowDifference - highDifference;
    }
  }

  /**
   * Adds a bias that makes every lane positive, and sets a lane's top bit exactly when its count is
   * under the ceiling. One test then passes over a whole word of dense choices.
   */
  private void report(long[] table, long firstChoice, ChoiceList.Builder list) {
    long topBit = 1L << (laneWidth - 1);
    long laneBias =
        topBit - (quarter.cells() + 1 - 2L * Math.min(list.ceiling(), quarter.cells() + 1));
    long bias = inEveryLane(laneBias);
    long topBits = inEveryLane(topBit);
    for (int i = 0; i < table.length; i++) {
      long lanes = table[i] + bias;
      for (long sparse = lanes & topBits; sparse != 0; sparse &= sparse - 1) {
        int shift = Long.numberOfTrailingZeros(sparse) + 1 - laneWidth;
        long sum = ((lanes >>> shift) & (-1L >>> -laneWidth)) - laneBias;
        long choice = firstChoice | (long) i << laneBits | shift >> (6 - laneBits);
        list.add(choice, (int) (quarter.cells() - sum) / 2);
      }
    }
  }

  private long inEveryLane(long value) {
    long word = 0;
    for (int shift = 0; shift < 64; shift += laneWidth) {
      word |= value << shift;
    }
    return word;
  }
}
