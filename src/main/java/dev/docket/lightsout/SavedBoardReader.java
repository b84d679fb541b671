package dev.docket.lightsout;

import dev.docket.core.Messages;
import dev.docket.grid.Grid;
import dev.docket.lightsout.SavedBoard.Malformed;
import dev.docket.lightsout.rules.Size;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads saved boards one after another. Blank lines do not count. */
final class SavedBoardReader {
  /** Far longer than any row. Only this much of a line is held, whatever the file is. */
  private static final int LONGEST_LINE = 16 * Grid.MAX_SIDE;

  private static final char BYTE_ORDER_MARK = 0xfeff;

  private final LineNumberReader in;
  private long linesRead;

  /** The next line that is not blank, and its number; empty at the end of the text. */
  private String next = "";

  private long line;

  SavedBoardReader(Reader in) throws IOException {
    this.in = new LineNumberReader(in);
    advance();
  }

  boolean hasMore() {
    return !next.isEmpty();
  }

  /** Returns the number of the next line, or of the last one at the end of the text. */
  long line() {
    return line;
  }

  /** Reads the next board. After a fault, it has moved on to the start of the one after. */
  Grid board() throws IOException, Malformed {
    try {
      return rows(size());
    } catch (Malformed fault) {
      while (hasMore() && !startsBoard(next)) {
        advance();
      }
      throw fault;
    }
  }

  private Size size() throws IOException, Malformed {
    String text = next;
    long at = line;
    advance();
    Size size = sizeIn(text);
    if (size == null || size.longestSide() > Grid.MAX_SIDE) {
      throw new Malformed(
          at, LightsOutMessages.get("saved-size", Messages.excerpt(text), Grid.MAX_SIDE));
    }
    return size;
  }

  private Grid rows(Size size) throws IOException, Malformed {
    Grid.Builder board = new Grid.Builder(size.rows(), size.columns());
    for (int row = 0; row < size.rows(); row++) {
      int cells = cellsIn(next);
      if (!hasMore() || (cells < 0 && startsBoard(next))) {
        throw fault("saved-missing-rows", row, size.rows());
      } else if (cells < 0) {
        throw fault("saved-cell", row + 1, Messages.excerpt(next));
      } else if (cells != size.columns()) {
        throw fault("saved-row-length", row + 1, cells, size.columns());
      }
      for (int i = 0, column = 0; i < next.length(); i++) {
        if (next.charAt(i) == '1') {
          board.set(row, column);
        }
        column += isSpace(next.charAt(i)) ? 0 : 1;
      }
      advance();
    }
    if (cellsIn(next) == size.columns()) {
      throw fault("saved-extra-rows", size.rows());
    }
    return board.build();
  }

  private Malformed fault(String code, Object... arguments) {
    return new Malformed(line, LightsOutMessages.get(code, arguments));
  }

  /** Tells whether a line is surely a size: {@code 1 1} might be a row. */
  private static boolean startsBoard(String text) {
    Size size = sizeIn(text);
    return size != null && size.cells() != 1;
  }

  /** Returns the size on a line of two positive whole numbers; null for any other line. */
  static @Nullable Size sizeIn(String text) {
    int[] sides = new int[2];
    int found = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isSpace(c)) {
        continue;
      }
      found += i == 0 || isSpace(text.charAt(i - 1)) ? 1 : 0;
      if (c < '0' || c > '9' || found > 2 || sides[found - 1] > Grid.MAX_SIDE) {
        return null;
      }
      sides[found - 1] = 10 * sides[found - 1] + c - '0';
    }
    return sides[0] > 0 && sides[1] > 0 ? new Size(sides[0], sides[1]) : null;
  }

  /** Returns how many cells a row has; −1 if it holds anything but 0s, 1s and spaces. */
  static int cellsIn(String text) {
    int cells = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '0' || c == '1') {
        cells++;
      } else if (!isSpace(c)) {
        return -1;
      }
    }
    return cells;
  }

  private static boolean isSpace(char c) {
    return c == '\t' || c == BYTE_ORDER_MARK || Character.isSpaceChar(c);
  }

  private void advance() throws IOException {
    StringBuilder text = new StringBuilder();
    for (int c = in.read(); c >= 0; c = in.read()) {
      boolean endsLine = c == '\n';
      linesRead += endsLine ? 1 : 0;
      if (endsLine && !text.isEmpty()) {
        break;
      } else if (endsLine || (text.isEmpty() && isSpace((char) c))) {
        continue;
      }
      line = linesRead + 1;
      if (text.length() <= LONGEST_LINE) {
        // A line that is cut ends in an ellipsis, so that it can never pass for a row.
        text.append(text.length() < LONGEST_LINE ? (char) c : '…');
      }
    }
    next = text.toString();
  }
}
