package dev.docket.lightsout.search;

import dev.docket.grid.Grid;

/**
 * Every second cell of every second row of a board, starting at ({@code firstRow}, {@code
 * firstColumn}). It moves those cells between a whole board and a dense vector in reading order.
 */
record QuarterCells(Chase board, int firstRow, int firstColumn) {
  int cells() {
    return (board.rows() - firstRow + 1) / 2 * width();
  }

  long[] gather(long[] whole) {
    long[] dense = new long[Grid.wordsFor(cells())];
    for (int row = firstRow; row < board.rows(); row += 2) {
      for (int i = 0; i < board.stride(); i++) {
        long bits = evenBits(whole[row * board.stride() + i] >>> firstColumn);
        Bits.addAt(dense, row / 2 * width() + 32 * i, bits);
      }
    }
    return dense;
  }

  /** Flips, in {@code whole}, the cells that are set in {@code dense}. */
  void scatter(long[] dense, long[] whole) {
    Bits.forEach(
        dense,
        cell -> {
          int row = cell / width() * 2 + firstRow;
          Bits.flip(whole, board.indexOf(row, cell % width() * 2 + firstColumn));
        });
  }

  private int width() {
    return (board.columns() - firstColumn + 1) / 2;
  }

  /** Packs bits 0, 2, … 62 into bits 0 to 31. */
  private static long evenBits(long word) {
    long bits = word & 0x5555555555555555L;
    bits = (bits | bits >>> 1) & 0x3333333333333333L;
    bits = (bits | bits >>> 2) & 0x0f0f0f0f0f0f0f0fL;
    bits = (bits | bits >>> 4) & 0x00ff00ff00ff00ffL;
    bits = (bits | bits >>> 8) & 0x0000ffff0000ffffL;
    return (bits | bits >>> 16) & 0xffffffffL;
  }
}
