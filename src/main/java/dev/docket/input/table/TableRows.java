package dev.docket.input.table;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Question;
import dev.docket.core.Records;
import dev.docket.input.bind.Header;
import dev.docket.input.rows.Row;
import dev.docket.input.shape.Captured;
import dev.docket.input.value.CellText;
import dev.docket.input.value.FileConventions;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows under one header, of delimited text or of a sheet. It fits each to the header, and
 * tells totals and notes from data. None of that depends on other rows, so threads may share it.
 */
final class TableRows implements BlockCutter.RowParser {
  final Section section;

  /** The columns that feed a measurement. */
  final int[] measures;

  private final Scan scan;
  private final Header header;
  private final int namedWidth;
  private final DecimalCommas commas;

  /** Prepares to read rows, all of which may have a separator too many if the first has. */
  TableRows(Section section, boolean trailingSeparators) {

    this.section = section;
    this.scan = section.scan;
    this.measures = section.headers().stream().flatMapToInt(Header::measureColumns).toArray();
    this.header = section.head.plain();
    this.namedWidth = header.namedWidth();
    this.commas = new DecimalCommas(header, measures, trailingSeparators);
  }

  @Override
  public void read(List<Row> rows, Records out) {
    for (Row row : rows) {
      read(row, out);
    }
  }

  @Override
  public List<Question> settle(List<Row> first, boolean isWhole) {
    return section.settle(this, first, isWhole);
  }

  private void read(Row row, Records out) {
    String[] cells = row.cells();
    Message fault = row.fault();
    fault = fault == null && row.separator() == ',' ? commas.faultIn(cells) : fault;
    if (fault != null) {
      scan.reject(row, fault, section.shape, out);
      return;
    }
    int first = firstFilled(cells);
    if (first == cells.length) {
      return;
    }
    String[] fitted = fit(row, header, namedWidth);
    String id = fitted == null ? "" : header.idOf(fitted);
    if (isTotal(cells, fitted, id, first)) {
      scan.skip(row, "skip-total", out);
    } else if (NoteRows.isNote(cells, first, namedWidth) && !isCase(fitted)) {
      scan.skip(row, "skip-note", out);
    } else if (fitted == null) {
      String hint = cells.length > header.width() ? "hint-more" : "hint-fewer";
      hint = RowNames.areSuspected(row, header) ? "hint-row-name" : hint;
      scan.reject(row, wrongCount(cells.length, header.width(), hint), section.shape, out);
    } else {
      section.read(row, fitted, id, out);
    }
  }

  /** A row's label stands in place of its id, wherever that column is, or else comes first. */
  private boolean isTotal(String[] cells, String @Nullable [] fitted, String id, int first) {
    String label = id.isEmpty() ? CellText.trim(cells[first]) : id;
    // A total is made of measurements, so a board or a pen may have any name, such as "Média".
    return TotalRows.mayBeLabel(label)
        && TotalRows.isLabel(label, fitted == null ? null : header, first)
        && (measures.length > 0 || !isCase(fitted));
  }

  /** A shape may remember its rows, so it cannot be tried; a row with three values is its data. */
  private boolean isCase(String @Nullable [] fitted) {
    return fitted != null
        && (section.shape == null ? valuesIn(header, fitted) > 0 : countFilled(fitted) > 2);
  }

  /** Tells whether a row above the header reads as a record, as when a header was lost. */
  boolean isRecord(Row row) {
    String[] fitted = row.cells().length == 0 ? null : fit(row, header, namedWidth);
    // Where no field is required, a title such as "Data;25/12/2026" can make a case of one value.
    return fitted != null
        && valuesIn(header, fitted) >= (header.isSelfEvident() ? 1 : 2)
        && !isTotal(fitted, fitted, header.idOf(fitted), firstFilled(fitted));
  }

  /**
   * Returns a row's cells, one for each column; null if they do not fit. Delimited text may lack
   * the cells that have no name, and may have more if those are empty. A sheet's row always fits,
   * since none of its cells can have moved.
   */
  static String @Nullable [] fit(Row row, Header header, int namedWidth) {
    String[] cells = row.cells();
    if (cells.length == header.width()) {
      return cells;
    }
    boolean fits = cells.length >= namedWidth;
    for (int i = header.width(); fits && i < cells.length; i++) {
      fits = CellText.trim(cells[i]).isEmpty();
    }
    return fits || row.separator() == Row.NO_SEPARATOR ? padded(cells, header.width()) : null;
  }

  /** Returns how many values some cells have if they make a case under a header; else 0. */
  static int valuesIn(Header header, String[] cells) {
    Captured trial = new Captured();
    header.read(padded(cells, header.width()), "", new Origin("", 1), FileConventions.NONE, trial);
    return trial.values();
  }

  static String[] padded(String[] cells, int width) {
    String[] padded = Arrays.copyOf(cells, width);
    Arrays.fill(padded, Math.min(cells.length, width), width, "");
    return padded;
  }

  /** Returns the first column that is not blank; the number of cells if all are. */
  static int firstFilled(String[] cells) {
    int first = 0;
    while (first < cells.length && CellText.trim(cells[first]).isEmpty()) {
      first++;
    }
    return first;
  }

  static int countFilled(String[] cells) {
    int filled = 0;
    for (String cell : cells) {
      filled += CellText.trim(cell).isEmpty() ? 0 : 1;
    }
    return filled;
  }

  static Message wrongCount(int cells, int width, String hint) {
    return INPUT.get("field-count", cells, width, INPUT.get(hint));
  }
}
