package dev.docket.lightsout;

import dev.docket.grid.Grid;

/**
 * A board as a game ID for Flip, in Simon Tatham's puzzle collection: {@code WxH:MATRIX,GRID}. The
 * matrix has a bit for every pair of cells, set when a tap on the first flips the second.
 */
final class FlipId {
  /** An ID grows with the square of the cells: at this many it is already 262,000 characters. */
  static final int MOST_CELLS = 1024;

  private FlipId() {}

  static boolean suits(Grid board) {
    return Size.of(board).cells() <= MOST_CELLS;
  }

  static String of(Grid board) {
    int width = board.columns();
    int cells = Size.of(board).cells();
    byte[] matrix = new byte[(cells * cells + 3) / 4];
    byte[] lights = new byte[(cells + 3) / 4];
    for (int cell = 0; cell < cells; cell++) {
      int itself = cell * cells + cell;
      set(matrix, itself, true);
      set(matrix, itself - 1, cell % width > 0);
      set(matrix, itself + 1, cell % width < width - 1);
      set(matrix, itself - width, cell >= width);
      set(matrix, itself + width, cell + width < cells);
      set(lights, cell, board.get(cell / width, cell % width));
    }
    return width + "x" + board.rows() + ":" + hex(matrix) + "," + hex(lights);
  }

  private static void set(byte[] digits, int bit, boolean on) {
    if (on) {
      digits[bit / 4] |= (byte) (8 >> (bit % 4));
    }
  }

  private static String hex(byte[] digits) {
    char[] text = new char[digits.length];
    for (int i = 0; i < digits.length; i++) {
      text[i] = Character.forDigit(digits[i], 16);
    }
    return new String(text);
  }
}
