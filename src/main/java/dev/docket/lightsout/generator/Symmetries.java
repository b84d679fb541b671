package dev.docket.lightsout.generator;

import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.Size;

/**
 * The rotations and reflections that keep a size: eight for a square, else four. Cells are numbered
 * in reading order.
 */
final class Symmetries {
  private final Size size;
  private final int[][] images;

  Symmetries(Size size) {
    this.size = size;
    int rows = size.rows();
    int columns = size.columns();
    images = new int[rows == columns ? 8 : 4][size.cells()];
    for (int symmetry = 0; symmetry < images.length; symmetry++) {
      for (int cell = 0; cell < size.cells(); cell++) {
        int row = (symmetry & 1) == 0 ? cell / columns : rows - 1 - cell / columns;
        int column = (symmetry & 2) == 0 ? cell % columns : columns - 1 - cell % columns;
        images[symmetry][cell] = symmetry < 4 ? row * columns + column : column * columns + row;
      }
    }
  }

  int count() {
    return images.length;
  }

  /** Returns where a symmetry takes a cell. Symmetry 0 moves nothing. */
  int image(int symmetry, int cell) {
    return images[symmetry][cell];
  }

  /**
   * Returns a number that is the same for a board and all its images. Under 64 cells it is the
   * least of the images as bit masks, and so is exact. On a larger board it is a hash: a collision
   * would pass over a new puzzle, but never let a repeat through.
   */
  long key(Grid board) {
    boolean exact = size.cells() < Long.SIZE;
    long[] sums = new long[images.length];
    for (Position light : board.positions()) {
      int cell = (light.row() - 1) * size.columns() + light.column() - 1;
      for (int symmetry = 0; symmetry < sums.length; symmetry++) {
        int image = images[symmetry][cell];
        sums[symmetry] += exact ? 1L << image : SeededRandom.mix(0x9e3779b97f4a7c15L * (image + 1));
      }
    }
    long least = Long.MAX_VALUE;
    for (long sum : sums) {
      least = Math.min(least, sum);
    }
    return least;
  }
}
