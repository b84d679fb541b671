package dev.docket.grid;

import dev.docket.grid.GridFormatException.Fault;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * The text form of a grid. Rows end at a slash or a line break; spaces between cells and blank
 * lines do not count. An empty row between two slashes is a fault, as a row may have been lost. So
 * is a lone row in groups, as its spaces may stand for slashes.
 */
final class GridText {
  /** The characters that may stand for a cell. */
  private enum Alphabet {
    BITS("01"),
    BITS_AND_CROSSES("01xX"),
    DIGITS_AND_CROSSES("0123456789xX"),
    /** It has no digits, so that a number such as 10.5 is never taken for a row. */
    DRAWING("#.xX");

    /** One bit for each ASCII character: those below 64, and those from 64 on. */
    private final long low;

    private final long high;

    Alphabet(String signs) {
      long[] bits = new long[2];
      for (int i = 0; i < signs.length(); i++) {
        bits[signs.charAt(i) / 64] |= 1L << signs.charAt(i);
      }
      low = bits[0];
      high = bits[1];
    }

    boolean has(char c) {
      return c < 128 && ((c < 64 ? low : high) >>> c & 1) != 0;
    }
  }

  private GridText() {}

  static DigitGrid parseDigits(CharSequence text) {
    boolean digits = false;
    boolean onlyBits = true;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      digits |= isDigit(c);
      onlyBits &= c <= '1';
    }
    if (digits && onlyBits) {
      return DigitGrid.of(Grid.parse(text));
    }
    Alphabet alphabet = digits ? Alphabet.DIGITS_AND_CROSSES : Alphabet.DRAWING;
    Size size = measure(text, alphabet);
    byte[] cells = new byte[size.rows * size.columns];
    for (int i = 0, cell = 0; cell < cells.length; i++) {
      char c = text.charAt(i);
      if (isDigit(c)) {
        cells[cell++] = (byte) (c - '0');
      } else if (alphabet.has(c)) {
        cells[cell++] = (byte) (isCross(c) ? DigitGrid.HOLE : c == '#' ? 1 : 0);
      }
    }
    return DigitGrid.of(size.rows, size.columns, cell -> cells[cell]);
  }

  static MarkedGrid parse(CharSequence text, boolean allowCrosses) {
    Size size = measure(text, allowCrosses ? Alphabet.BITS_AND_CROSSES : Alphabet.BITS);
    Grid.Builder ones = new Grid.Builder(size.rows, size.columns);
    Grid.Builder crosses = new Grid.Builder(size.rows, size.columns);
    int row = 0;
    int column = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '1') {
        ones.set(row, column);
      } else if (isCross(c)) {
        crosses.set(row, column);
      } else if (c != '0') {
        continue;
      }
      if (++column == size.columns) {
        column = 0;
        row++;
      }
    }
    return new MarkedGrid(ones.build(), crosses.build());
  }

  private record Size(int rows, int columns) {}

  private static Size measure(CharSequence text, Alphabet alphabet) {
    int rows = 0;
    int columns = 0;
    int cells = 0;
    boolean rowSinceSlash = false;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : '\n';
      if (alphabet.has(c)) {
        cells++;
        rowSinceSlash = true;
      } else if (c == '/' || c == '\n' || c == '\r') {
        if (c == '/' && !rowSinceSlash) {
          throw new GridFormatException(Fault.BAD_CELL, rows + 1, c, 0);
        }
        rowSinceSlash &= c != '/';
        if (cells == 0) {
          continue;
        }
        if (++rows == 1) {
          columns = cells;
        } else if (cells != columns) {
          throw new GridFormatException(Fault.RAGGED, rows, cells, columns);
        }
        cells = 0;
      } else if (c != '\t' && !Character.isSpaceChar(c)) {
        throw new GridFormatException(Fault.BAD_CELL, rows + 1, Character.codePointAt(text, i), 0);
      }
    }
    if (rows == 0) {
      throw new GridFormatException(Fault.EMPTY, 1, 0, 0);
    }
    if (rows == 1 && isInGroups(text, columns, alphabet)) {
      throw new GridFormatException(Fault.SPACED_ROWS, 1, 0, 0);
    }
    if (Math.max(rows, columns) > Grid.MAX_SIDE) {
      throw new GridFormatException(Fault.TOO_LARGE, 1, Math.max(rows, columns), Grid.MAX_SIDE);
    }
    return new Size(rows, columns);
  }

  /** Tells whether some of a row's cells have a space between them, and some have none. */
  private static boolean isInGroups(CharSequence row, int cells, Alphabet alphabet) {
    int groups = 0;
    boolean inGroup = false;
    for (int i = 0; i < row.length(); i++) {
      boolean cell = alphabet.has(row.charAt(i));
      groups += cell && !inGroup ? 1 : 0;
      inGroup = cell;
    }
    return groups > 1 && groups < cells;
  }

  private static boolean isCross(char c) {
    return c == 'x' || c == 'X';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static String format(DigitGrid grid) {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < grid.rows(); row++) {
      text.append(row == 0 ? "" : "/");
      for (int column = 0; column < grid.columns(); column++) {
        int value = grid.get(row, column);
        text.append(value == DigitGrid.HOLE ? 'x' : (char) ('0' + value));
      }
    }
    return text.toString();
  }

  static String format(Grid ones, @Nullable Grid crosses) {
    byte[] text = new byte[ones.rows() * (ones.columns() + 1)];
    int at = 0;
    for (int row = 0; row < ones.rows(); row++) {
      for (int first = 0; first < ones.columns(); first += 64) {
        long set = ones.word(row, first >>> 6);
        long crossed = crosses == null ? 0 : crosses.word(row, first >>> 6);
        for (int bit = 0; bit < Math.min(64, ones.columns() - first); bit++) {
          text[at++] = (byte) ((crossed >>> bit & 1) != 0 ? 'x' : '0' + (set >>> bit & 1));
        }
      }
      text[at++] = '/';
    }
    return new String(text, 0, at - 1, StandardCharsets.ISO_8859_1);
  }
}
