package dev.docket.input.csv;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Message;
import dev.docket.input.files.TextWindow;
import dev.docket.input.rows.Limits;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.TableReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the rows of a delimited text. */
public final class CsvReader implements TableReader {
  /** Semicolons come first because such files have commas too, in their numbers. */
  private static final String SEPARATORS = ";\t,|";

  private static final int LONGEST_HINT = 100;

  private final TextWindow window;
  private final String separators;

  /** Null until the header has shown the separator. */
  private @Nullable CsvScanner scanner;

  /** Where the line last previewed starts, and its number; 0 if none is. */
  private int previewStart;

  private long previewLine;
  private @Nullable Message fault;

  /** Starts to read, with the separator that the job gives if it gives one. */
  public CsvReader(TextWindow window, @Nullable Character separator) throws IOException {
    this.window = window;
    this.separators = separator != null ? separator.toString() : hinted(window);
  }

  /** Tells whether a character can stand between cells. */
  public static boolean canSeparate(char c) {
    return c < 0x7F && !Character.isLetterOrDigit(c) && "\0\"\r\n".indexOf(c) < 0;
  }

  /** Returns the separator that Excel's first line "sep=;" names, else all the usual ones. */
  private static String hinted(TextWindow window) throws IOException {
    int end = window.endOfLine(window.position, window.position + LONGEST_HINT);
    String first = end < 0 ? "" : window.text(window.position, end).replace("\"", "");
    boolean hinted = first.length() > 4 && first.regionMatches(true, 0, "sep=", 0, 4);
    return hinted && canSeparate(first.charAt(4)) ? first.substring(4, 5) : SEPARATORS;
  }

  @Override
  public @Nullable Row preview() throws IOException {
    int start =
        previewLine == 0 ? window.position : window.afterBreak(window.endOfLine(previewStart));
    long line = previewLine == 0 ? window.line : previewLine + 1;
    for (; window.at(start) != TextWindow.END; line++) {
      int end = window.endOfLine(start, window.position + Limits.RECORD_BYTES);
      if (end == TextWindow.TOO_FAR) {
        // Many long lines also pass the bound, but then no one record is at fault.
        fault = start - window.position < Limits.RECORD_BYTES / 2 ? Limits.recordTooLarge() : null;
        return null;
      } else if (end > start) {
        previewStart = start;
        previewLine = line;
        return new CsvRow(window, start, end, line);
      }
      start = window.afterBreak(end);
    }
    return null;
  }

  @Override
  public List<Row> readings(Row line) throws IOException {
    List<Row> readings = new ArrayList<>();
    for (char separator : separatorsIn(line.text()).toCharArray()) {
      CsvScanner trial = new CsvScanner(window, separator);
      Syntax syntax = trial.scan(previewStart, window.endOfLine(previewStart));
      readings.add(new CsvRow(window, previewStart, previewLine, trial, syntax));
    }
    return readings;
  }

  private String separatorsIn(String line) {
    StringBuilder found = new StringBuilder();
    for (int i = 0; i < separators.length(); i++) {
      if (line.indexOf(separators.charAt(i)) >= 0) {
        found.append(separators.charAt(i));
      }
    }
    if (!found.isEmpty() || separators.length() == 1) {
      return found.isEmpty() ? separators : found.toString();
    } else if (!line.startsWith("\"")) {
      return ",";
    }
    // A quoted name may hold a line break, so that its separator is on a later line. R's
    // write.table puts spaces between quoted names.
    return "," + separators + (line.contains("\" \"") ? " " : "");
  }

  @Override
  public void startAt(long line, char separator) throws IOException {
    while (window.line < line) {
      window.skipLine();
    }
    scanner = new CsvScanner(window, separator);
  }

  @Override
  public void expectCells(int fewest, int most) {
    requireNonNull(scanner).expect(fewest, most);
  }

  @Override
  public @Nullable Row next() throws IOException {
    previewLine = 0;
    fault = null;
    while (true) {
      window.discard();
      int start = window.position;
      if (window.at(start) == TextWindow.END) {
        return null;
      }
      int end = window.endOfLine(start);
      if (end == start) {
        window.nextLine(end);
      } else if (scanner == null || end == TextWindow.TOO_FAR) {
        Row line = new CsvRow(window, start, end, window.line);
        window.skipLine();
        return line;
      } else {
        Syntax syntax = scanner.scan(start, end);
        Row row = new CsvRow(window, start, window.line, scanner, syntax);
        window.line += scanner.breaks;
        window.nextLine(scanner.end);
        return row;
      }
    }
  }

  @Override
  public long bytesRead() {
    return window.bytesPassed();
  }

  @Override
  public @Nullable Message fault() {
    return fault;
  }

  @Override
  public void splitAll(List<Row> rows) {
    CsvRow.splitAll(rows);
  }
}
