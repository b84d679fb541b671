package dev.docket.lightsout.search;

import dev.docket.grid.Grid;
import java.util.Arrays;

/**
 * Chases the lights down a board: once the top row's taps are chosen, a light can only be put out
 * by the tap below it.
 *
 * <p>A set of cells is held as its rows' words, end to end, with one more row below the board. The
 * taps that the chase would need there are the <i>leftover</i>: the lights still on in the last
 * row.
 */
record Chase(int rows, int columns) {
  /** Returns how many words hold a row. */
  int stride() {
    return Grid.wordsFor(columns);
  }

  /** Returns an empty set of cells. */
  long[] blank() {
    return new long[(rows + 1) * stride()];
  }

  /** Returns the taps that start with {@code topRow} and clear all but the last row. */
  long[] from(long[] topRow, long[] lights) {
    int stride = stride();
    long[] taps = Arrays.copyOf(topRow, lights.length);
    for (int row = 0, start = 0; row < rows; row++, start += stride) {
      for (int i = 0; i < stride; i++) {
        int at = start + i;
        long above = row == 0 ? 0 : taps[at - stride];
        taps[at + stride] = lights[at] ^ taps[at] ^ above ^ beside(taps, start, i);
      }
    }
    return taps;
  }

  long[] leftover(long[] taps) {
    return Arrays.copyOfRange(taps, rows * stride(), taps.length);
  }

  void dropLeftover(long[] taps) {
    Arrays.fill(taps, rows * stride(), taps.length, 0);
  }

  /** Returns one word of what the row at {@code start} flips to its left and right. */
  long beside(long[] cells, int start, int word) {
    long here = cells[start + word];
    long flips = (here << 1) ^ (here >>> 1);
    if (word > 0) {
      flips ^= cells[start + word - 1] >>> 63;
    }
    return word + 1 < stride()
        ? flips ^ (cells[start + word + 1] << 63)
        : flips & (-1L >>> -columns);
  }

  /** Returns where a cell's bit is. */
  int indexOf(int row, int column) {
    return row * stride() * 64 + column;
  }

  long[] upsideDown(long[] cells) {
    long[] turned = blank();
    for (int row = 0; row < rows; row++) {
      System.arraycopy(cells, row * stride(), turned, (rows - 1 - row) * stride(), stride());
    }
    return turned;
  }

  long[] pack(Grid grid) {
    long[] cells = blank();
    for (int row = 0, at = 0; row < rows; row++) {
      for (int i = 0; i < stride(); i++) {
        cells[at++] = grid.word(row, i);
      }
    }
    return cells;
  }

  Grid unpack(long[] cells) {
    Grid.Builder grid = new Grid.Builder(rows, columns);
    for (int row = 0, at = 0; row < rows; row++) {
      for (int i = 0; i < stride(); i++) {
        grid.word(row, i, cells[at++]);
      }
    }
    return grid.build();
  }
}
