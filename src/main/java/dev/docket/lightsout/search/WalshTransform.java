package dev.docket.lightsout.search;

import java.util.Arrays;

/**
 * Counts the taps of all 2<sup>rank</sup> choices of a part, in about two steps each.
 *
 * <p>Give a cell +1 if a choice leaves it alone and −1 if it taps it. The sum over the part is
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

  private final Part part;
  private final int laneBits;
  private final int laneWidth;
  private final int indexBits;
  private final int blockBits;

  WalshTransform(Part part) {
    this.part = part;
    laneBits = Math.min(part.rank(), part.cells() <= MOST_CELLS_IN_16_BITS ? 2 : 1);
    laneWidth = 64 >> laneBits;
    // Filling the table takes a pass over the cells, so it should not be much shorter than that.
    int wanted = Math.max(LEAST_INDEX_BITS, 33 - Integer.numberOfLeadingZeros(part.cells() / 2));
    indexBits = Math.min(part.rank() - laneBits, wanted) / 2 * 2;
    blockBits = part.rank() - laneBits - indexBits;
  }

  long cost() {
    long perBlock = 3L * part.cells() + ((indexBits / 2 + 1L) << indexBits);
    return (long) Math.min((double) Lister.IMPOSSIBLE, Math.scalb((double) perBlock, blockBits));
  }

  /** Gives the list every choice that is under its ceiling. */
  void run(Shortlist.Builder list) {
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
    long[] signs = new long[part.cells()];
    for (int cell = 0; cell < signs.length; cell++) {
      for (int lane = 0; lane < 1 << laneBits; lane++) {
        signs[cell] += (1L - 2L * part.tap(lane, cell)) << (lane * laneWidth);
      }
    }
    return signs;
  }

  private void fill(long[] table, long[] signs, long firstChoice) {
    Arrays.fill(table, 0);
    for (int cell = 0; cell < signs.length; cell++) {
      long signature = part.signature(cell);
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
   * under the ceiling. One test then passes over a whole word of heavy choices.
   */
  private void report(long[] table, long firstChoice, Shortlist.Builder list) {
    long topBit = 1L << (laneWidth - 1);
    long laneBias = topBit - (part.cells() + 1 - 2L * Math.min(list.ceiling(), part.cells() + 1));
    long bias = inEveryLane(laneBias);
    long topBits = inEveryLane(topBit);
    for (int i = 0; i < table.length; i++) {
      long lanes = table[i] + bias;
      for (long light = lanes & topBits; light != 0; light &= light - 1) {
        int shift = Long.numberOfTrailingZeros(light) + 1 - laneWidth;
        long sum = ((lanes >>> shift) & (-1L >>> -laneWidth)) - laneBias;
        long choice = firstChoice | (long) i << laneBits | shift >> (6 - laneBits);
        list.add(choice, (int) (part.cells() - sum) / 2);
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
