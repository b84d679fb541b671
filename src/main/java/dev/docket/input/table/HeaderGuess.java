package dev.docket.input.table;

import dev.docket.input.bind.Header;
import dev.docket.input.rows.Limits;
import dev.docket.input.rows.Row;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One or two rows, taken for the header of a table of cases.
 *
 * @param rows the rows, from the top
 * @param strayQuote whether they are a header only when a stray quote is taken out
 */
record HeaderGuess(List<Row> rows, Section section, long worth, boolean strayQuote)
    implements HeaderSearch.Guess {

  /** More than any count of names or fields. */
  private static final long STEP = Limits.COLUMNS + 2;

  private static final int LONGEST_NAME = 10_000;

  /** Returns the best guess that a row gives, alone or with the row above it; null if none. */
  static @Nullable HeaderGuess of(Row row, @Nullable Row above, Scan scan) {
    Section unquoted = withoutStrayQuote(row, scan);
    if (unquoted != null) {
      return new HeaderGuess(List.of(row), unquoted, worthOf(unquoted) - 1, true);
    } else if (!mayBeNames(row.cells())) {
      return null;
    }
    Section alone = Section.under(Arrays.asList(row.cells()), scan);
    HeaderGuess single = new HeaderGuess(List.of(row), alone, worthOf(alone), false);
    HeaderGuess both = above == null ? null : ofTwoRows(above, row, alone, scan);
    return both != null && both.worth > single.worth ? both : single;
  }

  /**
   * Returns the guess that two rows are one header; null if no evaluator or shape could read it.
   */
  private static @Nullable HeaderGuess ofTwoRows(Row above, Row row, Section alone, Scan scan) {
    TwoRowHeader pair = TwoRowHeader.of(above.cells(), row.cells(), scan);
    Section joined = pair == null ? null : pair.section(alone);
    if (pair == null || joined == null || !joined.isRecognised()) {
      return null;
    }
    long worth = worthOf(joined) + (pair.isEvident(joined) ? 1 : 0);
    Section upper = Section.under(Arrays.asList(above.cells()), scan);
    if (joined.head.plain().score() > upper.head.plain().score()) {
      // Headings that repeat can pass for a wide sheet's header by themselves.
      worth = Math.max(worth, worthOf(upper) + 1);
    }
    return new HeaderGuess(List.of(above, row), joined, worth, false);
  }

  /**
   * Rules out a row that cannot be cut, or has a cell that would be slow to match and is no name.
   */
  static boolean mayBeNames(String[] cells) {
    return cells.length > 0 && Arrays.stream(cells).allMatch(cell -> cell.length() <= LONGEST_NAME);
  }

  /**
   * Ranks the names of a header or a JSON record. First come those that a shape claims, then those
   * that an evaluator can read by several fields, then those with the most fields. A title such as
   * "Data" can be all that an evaluator requires, so it counts for little. Of rows that no
   * evaluator knows, the one with the most words is shown to the user.
   */
  static long worthOf(Section section) {
    if (section.shape != null) {
      return 8 * STEP * STEP;
    }
    long fields = 2L * section.head.plain().score();
    if (section.isRecognised()) {
      return STEP * (fields + (section.hasSeveralFields() ? 2 * STEP : 1));
    }
    int words = 0;
    for (String name : section.head.names()) {
      words += CellText.trim(name).isEmpty() || CellText.startsWithDigit(name) ? 0 : 1;
    }
    return STEP * fields + words;
  }

  /**
   * Returns the header that a line would be without its quotes, if one of them spoils it: the line
   * cannot be cut, or its quote runs on over a record. Else null.
   */
  private static @Nullable Section withoutStrayQuote(Row row, Scan scan) {
    if (row.cells().length > 0 && row.lastLine() == row.line()) {
      return null;
    }
    List<String[]> lines = new ArrayList<>();
    for (String line : row.text().replace("\"", "").lines().limit(2).toList()) {
      lines.add(StringUtils.splitPreserveAllTokens(line, "" + row.separator(), Limits.COLUMNS));
    }
    if (lines.isEmpty() || !mayBeNames(lines.get(0))) {
      return null;
    }
    Section section = Section.under(List.of(lines.get(0)), scan);
    boolean spoilt = lines.size() < 2 || TableRows.valuesIn(section.head.plain(), lines.get(1)) > 1;
    return section.isRecognised() && section.hasSeveralFields() && spoilt ? section : null;
  }

  @Override
  public Row row() {
    return rows.get(rows.size() - 1);
  }

  /** A line with a number proves a clear header. A lone name takes a line that makes a case. */
  @Override
  public boolean isProvedBy(Row line) {
    Header header = section.head.plain();
    if (!section.isRecognised() || TableRows.fit(line, header, header.namedWidth()) == null) {
      return false;
    }
    boolean full = line.separator() != Row.NO_SEPARATOR || line.cells().length * 2 > header.width();
    return (section.hasSeveralFields() && full && line.hasMoreNumbersThan(0))
        || (header.isSelfEvident() && TableRows.valuesIn(header, line.cells()) > 0);
  }

  /**
   * Tells whether it has one field, by a name that only resembles it, and no line under it makes a
   * case.
   */
  boolean isRefutedBy(List<Row> records) {
    Header header = section.head.plain();
    return section.shape == null
        && header.isGuessed()
        && records.stream().noneMatch(record -> TableRows.valuesIn(header, record.cells()) > 0);
  }

  /**
   * Returns this guess with a nameless first column, if the records start with {@link RowNames}.
   */
  HeaderGuess allowingForRowNames(List<Row> records, Scan scan) {
    if (!RowNames.arePresent(row(), section.head.plain(), records)) {
      return this;
    }
    List<String> names = new ArrayList<>(section.head.names());
    names.add(0, "");
    return new HeaderGuess(rows, Section.under(names, scan), worth, strayQuote);
  }
}
