package dev.docket.input.format;

import dev.docket.input.bind.Header;
import java.io.IOException;

/**
 * Finds where a CSV record ends. It alone decides whether a quoted text spans lines, or is a stray
 * quote that would swallow the records after it.
 */
final class CsvScanner {
  /** How many line breaks a header may have inside quotes. */
  private static final int HEADER_BREAKS = 50;

  /** How many cells a damaged record may have gained or lost, as by unquoted decimal commas. */
  private static final int ASTRAY = 3;

  private final TextWindow window;
  private final byte separator;

  /** How many cells a record has: at least those that are named. 0 until there is a header. */
  private int fewest;

  private int most = Limits.COLUMNS;

  /** Where the last record scanned ends. A faulty one ends with its first line. */
  int end;

  /** How many line breaks it has inside quotes. */
  int breaks;

  CsvScanner(TextWindow window, char separator) {
    this.window = window;
    this.separator = (byte) separator;
  }

  void expect(Header header) {
    fewest = header.namedWidth();
    most = header.width();
  }

  /** Scans the record whose first line {@link TextWindow#endOfLine} has just measured. */
  Frame scan(int start, int lineEnd) throws IOException {
    end = lineEnd;
    breaks = 0;
    if (!window.sawQuote && lineEnd - start < Limits.COLUMNS) {
      return Frame.RECORD;
    }
    Frame kind = scanCells(start);
    if (kind == Frame.RECORD || kind == Frame.PADDED) {
      return kind;
    }
    Frame fault = breaks > 0 ? Frame.OPEN_QUOTE : kind;
    end = lineEnd;
    breaks = 0;
    return fault;
  }

  private Frame scanCells(int start) throws IOException {
    Frame kind = Frame.RECORD;
    int cells = 1;
    int at = start;
    while (true) {
      int first = skipSpaces(at, end);
      if (first < end && window.bytes[first] == '"') {
        kind = first > at ? Frame.PADDED : kind;
        int close = close(start, first + 1);
        if (close < 0) {
          return Frame.OPEN_QUOTE;
        }
        at = skipSpaces(close + 1, end);
        if (at < end && window.bytes[at] != separator) {
          return Frame.BAD_QUOTE;
        }
      } else {
        at = nextSeparator(first, end);
      }
      if (at == end) {
        return breaks == 0 || fits(cells, end) ? kind : Frame.OPEN_QUOTE;
      }
      at++;
      if (++cells > Limits.COLUMNS || (breaks > 0 && cells > most + 1)) {
        return Frame.TOO_WIDE;
      }
    }
  }

  /** Returns where a quoted text closes, moving {@link #end} on if it spans lines; else -1. */
  private int close(int start, int open) throws IOException {
    int close = closingQuote(open, end);
    while (close == end) {
      int line = window.afterBreak(end);
      if (window.at(line) == TextWindow.END || (fewest == 0 && breaks == HEADER_BREAKS)) {
        return -1;
      }
      end = window.endOfLine(line, start + Limits.RECORD_BYTES);
      if (end == TextWindow.TOO_FAR) {
        return -1;
      }
      breaks++;
      close = closingQuote(line, end);
      if (close == end
          ? looksLikeRecord(line, end) || looksLikeDamagedRecord(line, end)
          : looksLikeRecord(line, end) && swallowsCells(open, line, close)) {
        return -1;
      }
    }
    return close;
  }

  /**
   * Tells stray quotes on two neighbouring records from a text of two lines: they enclose a whole
   * record's separators, or a number that starts a cell.
   */
  private boolean swallowsCells(int open, int lastLine, int close) {
    int separators = 0;
    for (int at = nextSeparator(open, close); at < close; at = nextSeparator(at + 1, close)) {
      separators++;
    }
    return separators >= fewest - 1
        || (nextSeparator(lastLine, close) < close && hasNumber(lastLine, close));
  }

  /** Tells whether a line, on its own, has the header's number of cells and a number in one. */
  boolean looksLikeRecord(int from, int to) {
    // Under a lone name, a line of digits may be one row of a grid, but one with slashes is whole.
    return fewest >= 1
        && fits(cellsIn(from, to), to)
        && ((fewest >= 2 && hasNumber(from, to)) || hasGrid(from, to));
  }

  /**
   * Tells whether a line has about the header's number of cells, and too many numbers for prose.
   */
  private boolean looksLikeDamagedRecord(int from, int to) {
    // A grid may be a JSON array with a row on each line.
    if (fewest < 2 || !hasMoreNumbers(2, from, to) || window.bytes[skipSpaces(from, to)] == '[') {
      return false;
    }
    int cells = cellsIn(from, to);
    return cells >= fewest - ASTRAY && cells <= most + ASTRAY;
  }

  /** Tells whether a line has rows between slashes, which may start with a cross and no digit. */
  private boolean hasGrid(int from, int to) {
    byte[] bytes = window.bytes;
    for (int i = from + 1; i < to - 1; i++) {
      if (bytes[i] == '/' && isGridCell(bytes[i - 1]) && isGridCell(bytes[i + 1])) {
        return true;
      }
    }
    return false;
  }

  private static boolean isGridCell(byte c) {
    return c == '0' || c == '1' || c == 'x' || c == 'X';
  }

  private int cellsIn(int from, int to) {
    int cells = 0;
    for (int at = from; at <= to; at++) {
      at = skipSpaces(at, to);
      int close = at < to && window.bytes[at] == '"' ? closingQuote(at + 1, to) : to;
      at = nextSeparator(close < to ? close : at, to);
      cells++;
    }
    return cells;
  }

  private boolean fits(int cells, int lineEnd) {
    boolean trailing = lineEnd > 0 && window.bytes[lineEnd - 1] == separator;
    return cells >= fewest && cells <= (trailing ? most + 1 : most);
  }

  /** Tells whether any cell starts with a digit, as none does in a header or a row of units. */
  private boolean hasNumber(int from, int to) {
    return hasMoreNumbers(0, from, to);
  }

  /** Tells whether more than so many cells start with a digit. */
  boolean hasMoreNumbers(int than, int from, int to) {
    byte[] bytes = window.bytes;
    int wanted = than;
    boolean starting = true;
    for (int i = from; i < to; i++) {
      byte c = bytes[i];
      if (starting && c >= '0' && c <= '9' && wanted-- == 0) {
        return true;
      }
      starting = c == separator || (starting && mayLeadNumber(c));
    }
    return false;
  }

  /** Blanks, signs and quotes may; so may the bytes of a no-break space, in either encoding. */
  private static boolean mayLeadNumber(byte c) {
    return c < 0 ? c == (byte) 0xC2 || c == (byte) 0xA0 : " \t\"[=+-".indexOf(c) >= 0;
  }

  private int closingQuote(int from, int to) {
    byte[] bytes = window.bytes;
    int at = from;
    while (at < to) {
      if (bytes[at] != '"') {
        at++;
      } else if (at + 1 < to && bytes[at + 1] == '"') {
        at += 2;
      } else {
        return at;
      }
    }
    return to;
  }

  int nextSeparator(int from, int to) {
    byte[] bytes = window.bytes;
    int at = from;
    while (at < to && bytes[at] != separator) {
      at++;
    }
    return at;
  }

  private int skipSpaces(int from, int to) {
    byte[] bytes = window.bytes;
    int at = from;
    while (at < to && bytes[at] != separator && (bytes[at] == ' ' || bytes[at] == '\t')) {
      at++;
    }
    return at;
  }
}
