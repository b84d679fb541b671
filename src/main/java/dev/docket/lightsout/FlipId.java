package dev.docket.lightsout;

import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Size;
import org.jspecify.annotations.Nullable;

/**
 * A board as a game ID for Flip, in Simon Tatham's puzzle collection: {@code WxH:MATRIX,GRID}. The
 * matrix has a bit for every pair of cells, set when a tap on the first flips the second.
 */
final class FlipId {
  /** An ID grows with the square of the cells: at this many it is already 262,000 characters. */
  static final int MOST_CELLS = 1024;

  private FlipId() {}

  /** Flip has two states, no holes and no target. Its matrix can hold any pattern of tap. */
  static boolean canPlay(Puzzle puzzle) {
    return puzzle.rules().states() == 2
        && puzzle.rules().holes() == null
        && puzzle.target() == null;
  }

  static boolean isTooLarge(Puzzle puzzle) {
    return puzzle.rules().size().cells() > MOST_CELLS;
  }

  /** Returns the ID; null if Flip cannot play the puzzle, or it is too large. */
  static @Nullable String of(Puzzle puzzle) {
    if (!canPlay(puzzle) || isTooLarge(puzzle)) {
      return null;
    }
    Size size = puzzle.rules().size();
    int cells = size.cells();
    byte[] matrix = new byte[(cells * cells + 3) / 4];
    byte[] lights = new byte[(cells + 3) / 4];
    for (int cell = 0; cell < cells; cell++) {
      for (int reached : puzzle.rules().reach(cell)) {
        set(matrix, cell * cells + reached);
      }
      if (puzzle.board().get(cell) == 1) {
        set(lights, cell);
      }
    }
    return size.columns() + "x" + size.rows() + ":" + hex(matrix) + "," + hex(lights);
  }

  private static void set(byte[] digits, int bit) {
    digits[bit / 4] |= (byte) (8 >> (bit % 4));
  }

  private static String hex(byte[] digits) {
    char[] text = new char[digits.length];
    for (int i = 0; i < digits.length; i++) {
      text[i] = Character.forDigit(digits[i], 16);
    }
    return new String(text);
  }
}
