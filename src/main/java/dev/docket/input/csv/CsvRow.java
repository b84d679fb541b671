package dev.docket.input.csv;

import dev.docket.core.Message;
import dev.docket.input.files.TextSpan;
import dev.docket.input.files.TextWindow;
import dev.docket.input.rows.Limits;
import dev.docket.input.rows.Row;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** One record of a delimited text. */
final class CsvRow extends TextSpan implements Row {
  private final long line;
  private final int breaks;
  private final char separator;
  private Syntax syntax;
  private String @Nullable [] cells;

  /** Whether its bytes are known to be in the file's encoding. */
  private boolean wellEncoded;

  /** Takes the record that a scanner has just passed over. */
  CsvRow(TextWindow window, int start, long line, CsvScanner scanner, Syntax syntax) {
    super(window, start, scanner.end);
    this.line = line;
    this.breaks = scanner.breaks;
    this.separator = scanner.separator();
    this.syntax = syntax;
  }

  /** Takes one line, as a row of one cell. */
  CsvRow(TextWindow window, int start, int end, long line) {
    super(window, start, end);
    this.line = line;
    this.breaks = 0;
    this.separator = NO_SEPARATOR;
    this.syntax = end == TextWindow.TOO_FAR ? Syntax.TOO_LARGE : Syntax.PADDED;
  }

  private CsvRow(CsvRow other, char separator) {
    super(other);
    this.line = other.line;
    this.breaks = other.breaks;
    this.separator = separator;
    int separators = 0;
    for (int i = from; i < to; i++) {
      separators += bytes[i] == separator ? 1 : 0;
    }
    this.syntax = separators < Limits.COLUMNS ? other.syntax : Syntax.TOO_WIDE;
  }

  /** Cuts the plain ones among these rows with one parser, as a parser is costly to start. */
  static void splitAll(List<Row> rows) {
    List<CsvRow> plain = new ArrayList<>(rows.size());
    for (Row row : rows) {
      if (row instanceof CsvRow csv && csv.syntax == Syntax.PLAIN && csv.cells == null) {
        plain.add(csv);
      }
    }
    if (plain.isEmpty()) {
      return;
    }
    String text = joined(plain);
    CsvRow last = plain.get(plain.size() - 1);
    boolean wellEncoded = !last.mayBeMisread(text);
    Iterator<CSVRecord> records = CsvSplitter.of(last.separator).records(text);
    for (CsvRow row : plain) {
      row.cells = records.next().values();
      row.wellEncoded = wellEncoded;
    }
  }

  @Override
  public long line() {
    return line;
  }

  @Override
  public long lastLine() {
    return line + breaks;
  }

  @Override
  public char separator() {
    return separator;
  }

  @Override
  public Row splitBy(char other) {
    return new CsvRow(this, other);
  }

  @Override
  public String[] cells() {
    if (cells == null && syntax.isSound()) {
      cells =
          separator == NO_SEPARATOR
              ? new String[] {text()}
              : CsvSplitter.of(separator).split(text());
      syntax = cells == null ? Syntax.BAD_QUOTE : syntax;
    }
    return cells != null ? cells : new String[0];
  }

  @Override
  public @Nullable Message fault() {
    if (cells().length == 0) {
      return syntax.fault();
    }
    return wellEncoded ? null : encodingFault();
  }

  /** Looks at the bytes, since the reading thread asks this of every row and must not split it. */
  @Override
  public boolean hasMoreNumbersThan(int count) {
    return CsvScanner.hasMoreNumbers(count, bytes, from, to, separator);
  }
}
