package dev.docket.input.format;

import dev.docket.core.Block;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.bind.Header;
import dev.docket.input.value.CellText;
import dev.docket.input.value.Conventions;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the rows under one header, of delimited text or of a sheet. Threads may share it. */
record TableRows(String file, Header header, Conventions conventions) {
  /**
   * Gives a row to {@code out}, unless it is blank.
   *
   * @return false if its cells do not fit the header, and nothing was given
   */
  boolean read(String[] cells, long line, Records out) {
    int first = 0;
    while (first < cells.length && CellText.trim(cells[first]).isEmpty()) {
      first++;
    }
    if (first == cells.length) {
      return true;
    }
    String[] fitted = cells.length == header.width() ? cells : fit(cells);
    // A row's label stands in place of its id, wherever that column is, or else comes first.
    String id = fitted == null ? "" : header.idOf(fitted);
    String label = id.isEmpty() ? CellText.trim(cells[first]) : id;
    if (SummaryLabels.mayBe(label)
        && SummaryLabels.is(label, fitted == null ? null : header, first)
        && (fitted == null || !isNamedCase(fitted, id))) {
      out.skip(new Origin(file, line), Text.FORMAT.get("skip-total"));
    } else if (fitted == null) {
      return false;
    } else {
      header.read(fitted, id, new Origin(file, line), conventions, out);
    }
    return true;
  }

  /** Adds or drops cells at the end, where they are empty or have no name; else returns null. */
  private String @Nullable [] fit(String[] cells) {
    if (cells.length < header.namedWidth()) {
      return null;
    }
    for (int i = header.width(); i < cells.length; i++) {
      if (!CellText.trim(cells[i]).isEmpty()) {
        return null;
      }
    }
    return padded(cells, header.width());
  }

  static String[] padded(String[] cells, int width) {
    String[] padded = Arrays.copyOf(cells, width);
    Arrays.fill(padded, Math.min(cells.length, width), width, "");
    return padded;
  }

  /** No total has a grid, so a board or a pen may have any name, such as "Média". */
  private boolean isNamedCase(String[] cells, String id) {
    if (header.measureColumns().length > 0) {
      return false;
    }
    Parsed trial = new Parsed();
    header.read(cells, id, new Origin(file, 1), conventions, trial);
    return trial.values() > 0;
  }

  /** Reads a row for trial, and returns how many values it has if it makes a case; else 0. */
  int valuesIn(String[] cells) {
    Parsed trial = new Parsed();
    read(cells, 1, trial);
    return trial.values();
  }

  /**
   * Rejects a row above the header if it reads as a record, as it does when a header was lost.
   *
   * @return whether it did
   */
  boolean rejectIfRecord(String[] cells, long line, Consumer<Block> blocks) {
    // Where no field is required, a title such as "Data;25/12/2026" can make a case of one value.
    boolean isRecord = valuesIn(cells) >= (header.isSelfEvident() ? 1 : 2);
    if (isRecord) {
      Parsed block = new Parsed();
      String id = header.idOf(padded(cells, header.width()));
      Message why = Text.FORMAT.get("above-header");
      block.reject(new Rejection(new Origin(file, line), id, "", "", why, ""));
      blocks.accept(block);
    }
    return isRecord;
  }
}
