package dev.docket.input.format;

import dev.docket.core.Message;
import dev.docket.input.bind.Header;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Detects a delimited text's separator and header, looking ahead without moving the window. */
final class CsvHead {
  /** Semicolons come first because such files have commas too, in their numbers. */
  static final String SEPARATORS = ";\t,|";

  private final TextWindow window;
  private final Reading reading;
  private final HeaderSearch search;

  /** The start and the end of each line that was looked at, and its number. */
  private final List<int[]> lines = new ArrayList<>();

  private final String separators;
  private char separator = ',';
  private long headerLine;
  private int headerEnd;
  private int headerBreaks;
  private @Nullable Message limit;

  CsvHead(TextWindow window, Reading reading) throws IOException {
    this.window = window;
    this.reading = reading;
    this.search = new HeaderSearch(reading.binder);
    Character given = reading.overrides.separator();
    separators = given != null ? given.toString() : hint(window);
    Integer line = reading.overrides.headerLine();
    while (line != null && window.line < line && window.at(window.position) != TextWindow.END) {
      window.skipLine();
      window.discard();
    }
    search(line != null ? 1 : Limits.HEAD_LINES);
  }

  /** Returns the separator that Excel's first line "sep=;" names, else all the usual ones. */
  static String hint(TextWindow window) throws IOException {
    int end = window.endOfLine(window.position, window.position + 100);
    String first = end < 0 ? "" : window.text(window.position, end).replace("\"", "");
    boolean hinted = first.length() > 4 && first.regionMatches(true, 0, "sep=", 0, 4);
    return hinted && CsvCells.canSeparate(first.charAt(4)) ? first.substring(4, 5) : SEPARATORS;
  }

  private void search(int mostLines) throws IOException {
    int start = window.position;
    int bound = start + Limits.RECORD_BYTES;
    for (int line = 0; lines.size() < mostLines && window.at(start) != TextWindow.END; line++) {
      int end = window.endOfLine(start, bound);
      if (end == TextWindow.TOO_FAR) {
        // Many long lines also pass the bound, but then no one record is at fault.
        limit = start - window.position < Limits.RECORD_BYTES / 2 ? Limits.recordTooLarge() : limit;
        return;
      }
      if (end > start) {
        if (start > headerEnd && endsSearch(start, end)) {
          return;
        }
        lines.add(new int[] {start, end, line});
        offer(start, end, window.line + line);
      }
      start = window.afterBreak(end);
    }
  }

  /** Tells whether a line is a record under the best header so far. */
  private boolean endsSearch(int start, int end) {
    if (!search.isSure()) {
      String[] cells = search.best().isSelfEvident() ? cellsOf(start, end) : null;
      return cells != null && search.isCase(cells);
    }
    CsvScanner scanner = new CsvScanner(window, separator);
    scanner.expect(search.best());
    return scanner.looksLikeRecord(start, end);
  }

  /** Splits one line; null if it is not sound, or is too wide to be worth splitting. */
  private String @Nullable [] cellsOf(int start, int end) {
    int cells = 1;
    for (int i = start; i < end; i++) {
      cells += window.bytes[i] == separator ? 1 : 0;
    }
    return cells <= Limits.COLUMNS ? CsvCells.of(separator).split(window.text(start, end)) : null;
  }

  private void offer(int start, int end, long line) throws IOException {
    boolean separated = false;
    for (int i = 0; i < separators.length(); i++) {
      char candidate = separators.charAt(i);
      if (new CsvScanner(window, candidate).nextSeparator(start, end) < end) {
        separated = true;
        offer(start, line, candidate);
      }
    }
    // A quoted name may hold a line break, so its separator may not be on this line.
    if (!separated) {
      offer(start, line, separators.length() == 1 ? separators.charAt(0) : ',');
      for (int i = 0; window.bytes[start] == '"' && i < separators.length(); i++) {
        offer(start, line, separators.charAt(i));
      }
    }
  }

  private void offer(int start, long line, char candidate) throws IOException {
    CsvScanner scanner = new CsvScanner(window, candidate);
    Frame kind = scanner.scan(start, window.endOfLine(start));
    if (kind == Frame.TOO_WIDE) {
      limit = Limits.tooManyColumns();
    } else if (kind == Frame.RECORD || kind == Frame.PADDED) {
      String[] cells = CsvCells.of(candidate).split(window.text(start, scanner.end));
      if (cells != null && search.offer(cells)) {
        separator = candidate;
        headerLine = line;
        headerEnd = scanner.end;
        headerBreaks = scanner.breaks;
      }
    }
  }

  /** Returns the header, or the line that came closest to being one. */
  Header header() {
    return search.best();
  }

  char separator() {
    return separator;
  }

  /** Notes the separator and the header's line among what was detected. */
  void report() {
    reading.detected("separator", separator == '\t' ? "tab" : String.valueOf(separator));
    reading.detected("header_line", headerLine);
  }

  /** Returns the limit that a line ran into, and that may be why no header was found. */
  @Nullable Message limit() {
    return limit;
  }

  /** Returns the first lines, empty ones among them, for the formats that have no header. */
  List<String> firstLines(int most) {
    List<String> texts = new ArrayList<>();
    for (int[] line : lines) {
      while (texts.size() < Math.min(most, line[2])) {
        texts.add("");
      }
      if (texts.size() < most) {
        texts.add(window.text(line[0], line[1]));
      }
    }
    return texts;
  }

  /** Moves the window past the header. A record above it is rejected, not taken for a title. */
  void moveToRecords(Headings headings) throws IOException {
    for (int[] line : lines) {
      if (window.line + line[2] < headerLine) {
        String[] cells = cellsOf(line[0], line[1]);
        if (cells != null) {
          headings.above(cells, window.line + line[2]);
        }
      }
    }
    window.line = headerLine + headerBreaks;
    window.nextLine(headerEnd);
  }
}
