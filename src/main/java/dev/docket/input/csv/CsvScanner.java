package dev.docket.input.csv;

import dev.docket.input.files.TextWindow;
import dev.docket.input.rows.Limits;
import dev.docket.input.rows.Row;
import java.io.IOException;

/**
 * Finds where a CSV record ends. It alone decides whether a quoted text spans lines, or is a stray
 * quote that would swallow the records after it.
 */
final class CsvScanner {
  /** How many line breaks a row may have inside quotes while the number of cells is unknown. */
  private static final int BREAKS_UNCHECKED = 50;

  /** How many cells a damaged record may have gained or lost, as by unquoted decimal commas. */
  private static final int ASTRAY = 3;

  private final TextWindow window;
  private final byte separator;

  /**
   * How many cells a record has: at the fewest and at the most. The fewest is 0 until it is known.
   */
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

  char separator() {
    return (char) separator;
  }

  void expect(int fewestCells, int mostCells) {
    fewest = fewestCells;
    most = mostCells;
  }

  /** Scans the record whose first line {@link TextWindow#endOfLine} has just measured. */
  Syntax scan(int start, int lineEnd) throws IOException {
    end = lineEnd;
    breaks = 0;
    if (!window.sawQuote && lineEnd - start < Limits.COLUMNS) {
      return Syntax.PLAIN;
    }
    Syntax syntax = scanCells(start);
    if (syntax.isSound()) {
      return syntax;
    }
    Syntax fault = breaks > 0 ? Syntax.OPEN_QUOTE : syntax;
    end = lineEnd;
    breaks = 0;
    return fault;
  }

  private Syntax scanCells(int start) throws IOException {
    Syntax syntax = Syntax.PLAIN;
    int cells = 1;
    int at = start;
    while (true) {
      int first = skipSpaces(at, end);
      if (first < end && window.bytes[first] == '"') {
        syntax = first > at ? Syntax.PADDED : syntax;
        int close = close(start, first + 1);
        if (close < 0) {
          return Syntax.OPEN_QUOTE;
        }
        at = skipSpaces(close + 1, end);
        if (at < end && window.bytes[at] != separator) {
          return Syntax.BAD_QUOTE;
        }
      } else {
        at = nextSeparator(first, end);
      }
      if (at == end) {
        return breaks == 0 || fits(cells, end) ? syntax : Syntax.OPEN_QUOTE;
      }
      at++;
      if (++cells > Limits.COLUMNS || (breaks > 0 && cells > most + 1)) {
        return Syntax.TOO_WIDE;
      }
    }
  }

  /** Returns where a quoted text closes, moving {@link #end} on if it spans lines; else -1. */
  private int close(int start, int open) throws IOException {
    int close = closingQuote(open, end);
    while (close == end) {
      int line = window.afterBreak(end);
      if (window.at(line) == TextWindow.END || (fewest == 0 && breaks == BREAKS_UNCHECKED)) {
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

  /** Tells whether a line, on its own, has a record's number of cells and a number in one. */
  private boolean looksLikeRecord(int from, int to) {
    // In one column, a line of digits may be part of a value, but 01/10 is a whole value.
    return fewest >= 1
        && fits(cellsIn(from, to), to)
        && ((fewest >= 2 && hasNumber(from, to)) || hasSlashedMarks(from, to));
  }

  /** Tells whether a line has about a record's number of cells, and too many numbers for prose. */
  private boolean looksLikeDamagedRecord(int from, int to) {
    // A value may be a JSON array with an inner array on each line.
    if (fewest < 2
        || !hasMoreNumbers(2, window.bytes, from, to, separator)
        || window.bytes[skipSpaces(from, to)] == '[') {
      return false;
    }
    int cells = cellsIn(from, to);
    return cells >= fewest - ASTRAY && cells <= most + ASTRAY;
  }

  /** Tells whether a line has a value such as x1/01, which need not start with a digit. */
  private boolean hasSlashedMarks(int from, int to) {
    byte[] bytes = window.bytes;
    for (int i = from + 1; i < to - 1; i++) {
      if (bytes[i] == '/' && isMark(bytes[i - 1]) && isMark(bytes[i + 1])) {
        return true;
      }
    }
    return false;
  }

  private static boolean isMark(byte c) {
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

  /** Tells whether any cell starts with a digit. */
  private boolean hasNumber(int from, int to) {
    return hasMoreNumbers(0, window.bytes, from, to, separator);
  }

  /** Tells whether more than so many cells start with a digit. */
  static boolean hasMoreNumbers(int than, byte[] bytes, int from, int to, int separator) {
    int wanted = than;
    boolean starting = true;
    for (int i = from; i < to; i++) {
      byte c = bytes[i];
      if (starting && Row.isDigit(c) && wanted-- == 0) {
        return true;
      }
      starting = c == separator || (starting && Row.mayLeadNumber(c & 0xFF));
    }
    return false;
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

  private int nextSeparator(int from, int to) {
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
