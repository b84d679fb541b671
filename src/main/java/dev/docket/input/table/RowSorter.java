package dev.docket.input.table;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.core.Rejection;
import dev.docket.input.bind.Header;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.TableReader;
import dev.docket.input.shape.TitleLines;
import dev.docket.input.value.CellText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a table down the file, on the reading thread, and sorts out the rows that only their
 * place explains: a row of units, the title and the header again on each page, or a different
 * header where two exports were joined. The other rows go into blocks.
 */
final class RowSorter implements Scan.RowSink {
  /**
   * After so many rows of words, one after another, the records themselves are words, as in a list
   * of animals. Trying each of them as a header would be slow.
   */
  private static final int LONG_RUN = 200;

  private final TableReader reader;
  private final Scan scan;
  private final BlockCutter cutter;
  private final char separator;

  /** The letters of each title line. */
  private final Set<String> titles = new HashSet<>();

  /** Each row of the header, as {@link #keys} writes it. */
  private final Set<List<String>> headerRows = new HashSet<>();

  /** A row with no more numbers than the header has, as in "1ª consulta", may be no record. */
  private final int headerNumbers;

  private TableRows rows;
  private String @Nullable [] units;
  private boolean underHeader = true;
  private boolean sawRecord;

  /** How many rows of words have come since the last row with numbers. */
  private long wordyRun;

  private boolean trailingSeparators;

  /** Starts under a header. A record above it is rejected, and not taken for a title. */
  RowSorter(TableReader reader, Scan scan, HeaderGuess header, List<Row> above) throws IOException {
    this.reader = reader;
    this.scan = scan;
    this.cutter = new BlockCutter(reader, scan);
    this.separator = header.row().separator();
    int numbers = 0;
    for (Row row : header.rows()) {
      headerRows.add(keys(row.cells()));
      while (row.hasMoreNumbersThan(numbers)) {
        numbers++;
      }
    }
    this.headerNumbers = numbers;
    this.rows = new TableRows(header.section(), false);
    reader.startAt(header.row().lastLine() + 1, separator);
    sortAbove(above);
  }

  private void sortAbove(List<Row> above) {
    List<String[]> titleRows = new ArrayList<>();
    List<Row> records = new ArrayList<>();
    for (Row row : above) {
      if (!rows.isRecord(row)) {
        titleRows.add(row.cells());
        titles.add(letters(row.cells()));
      } else if (scan.setup.headerLine() == null) {
        records.add(row);
      }
    }
    TitleLines titleLines = TitleLines.of(titleRows);
    readBy(rows.section.with(List.of(), titleLines));
    scan.start(titleLines);
    for (Row row : records) {
      String id = header().idOf(TableRows.padded(row.cells(), header().width()));
      Message why = INPUT.get("above-header");
      cutter.insert(out -> out.reject(new Rejection(scan.originOf(row), id, "", "", why, "")));
    }
  }

  @Override
  public void add(Row row) {
    if (!row.hasMoreNumbersThan(headerNumbers) || (underHeader && isUnits(row.cells()))) {
      String skipped = sortWords(row);
      if (skipped != null) {
        cutter.insert(out -> scan.skip(row, skipped, out));
        return;
      }
    } else {
      wordyRun = 0;
      if (underHeader && row.cells().length > 0) {
        startRecords(row.cells());
      }
    }
    cutter.add(row);
  }

  @Override
  public void end(boolean whole) {
    cutter.end(whole);
    scan.notes.found(rows.section);
  }

  /** Takes note of the first record under a header. */
  private void startRecords(String[] cells) {
    underHeader = false;
    if (sawRecord) {
      return;
    }
    sawRecord = true;

    if (cells.length > header().width() && cells[cells.length - 1].isEmpty()) {
      trailingSeparators = true;
      rows = new TableRows(rows.section, true);
      cutter.readBy(rows, rows.section.shape);
    }
  }

  /** Says what a row of words is, as the code of a message; null if it is left to be a record. */
  private @Nullable String sortWords(Row row) {
    String key = CellText.key(row.text());
    if (++wordyRun > LONG_RUN && !resemblesHeading(key)) {
      return null;
    } else if (key.isEmpty()) {
      // Database programs draw a line under the header.
      return row.text().contains("----") || row.text().contains("====") ? "skip-note" : null;
    }
    String[] cells = row.cells();
    if (!HeaderGuess.mayBeNames(cells)) {
      return null;
    } else if (headerRows.contains(keys(cells))) {
      underHeader = true;
      return "skip-header";
    } else if (underHeader && Arrays.equals(cells, units)) {
      return "skip-units";
    } else if (underHeader && isUnits(cells)) {
      units = cells;
      readBy(rows.section.with(Arrays.asList(cells), rows.section.head.titles()));
      return "skip-units";
    } else if (isTitle(cells)) {
      return "skip-title";
    }
    Section other = Section.under(Arrays.asList(cells), scan);
    if (!other.hasSeveralFields() || (underHeader && !other.isRecognised())) {
      return null;
    }
    scan.notes.remark(INPUT.get("new-header", String.valueOf(row.line())));
    units = null;
    underHeader = true;
    headerRows.clear();
    headerRows.add(keys(cells));
    readBy(other.with(List.of(), rows.section.head.titles()));
    return "skip-new-header";
  }

  /** Tells at a glance whether a row repeats a title, or has one of the header's names. */
  private boolean resemblesHeading(String key) {
    for (List<String> names : headerRows) {
      for (String name : names) {
        if (name.length() > 2 && key.contains(name)) {
          return true;
        }
      }
    }
    return !titles.isEmpty() && titles.contains(letters(key));
  }

  private void readBy(Section section) {
    rows = new TableRows(section.adopt(separator), trailingSeparators);
    cutter.readBy(rows, section.shape);
    reader.expectCells(header().namedWidth(), header().width());
  }

  /** Tells whether a row gives units. Its other cells may have numbers, as in "0 a 42". */
  private boolean isUnits(String[] cells) {
    for (int column : rows.measures) {
      if (column < cells.length && CellText.startsWithDigit(cells[column])) {
        return false;
      }
    }
    return rows.section.headers().stream().anyMatch(header -> header.hasUnitsIn(cells));
  }

  private boolean isTitle(String[] cells) {
    if (titles.isEmpty() || Arrays.stream(cells).anyMatch(CellText::startsWithDigit)) {
      return false;
    }
    String letters = letters(cells);
    return !letters.isEmpty() && titles.contains(letters);
  }

  private Header header() {
    return rows.section.head.plain();
  }

  /** Returns a row's letters, so that "Página 2" is like "Página 1". */
  private static String letters(String... cells) {
    return CellText.key(String.join("", cells)).replaceAll("\\P{L}", "");
  }

  /** Returns a row's cells as headers are compared, up to the last that has a letter or digit. */
  private static List<String> keys(String[] cells) {
    return CellText.withoutEmptyEnd(Arrays.stream(cells).map(CellText::key).toList());
  }
}
