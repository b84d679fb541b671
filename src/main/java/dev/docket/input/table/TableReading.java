package dev.docket.input.table;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.core.Records;
import dev.docket.core.SourceFile;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.TableReader;
import dev.docket.input.shape.BareGrids;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads delimited text or a sheet: as a table under a header, or else in a form that has none. */
public final class TableReading {
  /** How many lines show whether a file is bare grids, or in a problem's own format. */
  private static final int FIRST_LINES = 40;

  private final TableReader reader;
  private final Reading reading;
  private final String format;
  private final HeaderSearch<HeaderGuess> search;

  /** Searches for the header. The format is the name to report for a table of these rows. */
  public TableReading(TableReader reader, Reading reading, String format) throws IOException {
    this.reader = reader;
    this.reading = reading;
    this.format = format;
    this.search =
        new HeaderSearch<>(
            reader,
            reading.setup.headerLine(),
            (row, above) -> HeaderGuess.of(row, above, reading));
  }

  public boolean isEmpty() {
    return search.lines.isEmpty();
  }

  /** Tells whether some line has too much in common with a header for that to be chance. */
  public boolean hasSeveralFields() {
    return search.best != null && search.best.section().hasSeveralFields();
  }

  /** Returns the limit that a line ran into, which may be why no header was found; else null. */
  public @Nullable Message limit() {
    return search.limit;
  }

  /** Returns the first lines, with the empty ones among them. */
  public List<String> firstLines() {
    List<String> texts = new ArrayList<>();
    long first = Objects.requireNonNullElse(reading.setup.headerLine(), 1);
    for (Row line : search.lines) {
      while (texts.size() < Math.min(FIRST_LINES, line.line() - first)) {
        texts.add("");
      }
      if (texts.size() < FIRST_LINES) {
        texts.add(line.text());
      }
    }
    return texts;
  }

  /** Reads the rows under the header, or refuses it for its faults; false if there is none. */
  public boolean readUnderHeader() throws IOException {
    HeaderGuess found = search.best;
    if (found == null || !found.section().isRecognised()) {
      return false;
    }
    List<Row> below = search.between(search.lines, found.row().lastLine(), Long.MAX_VALUE);
    if (found.isRefutedBy(below)) {
      reading.notes.refuseAsForeign(INPUT.get("no-cases"));
      return true;
    }
    HeaderGuess header = found.allowingForRowNames(below, reading);
    reading.notes.detected("format", format);
    report(header);
    long top = header.rows().get(0).line();
    if (header.strayQuote()) {
      reading.notes.stop(SourceFile.Status.REFUSED, INPUT.get("header-quote", "" + top));
    } else if (!header.section().maker.refusal().isEmpty()) {
      reading.notes.refuse(header.section());
    } else {
      List<Row> above = search.between(search.passedOver, 0, top);
      above.addAll(search.between(search.lines, 0, top));
      reading.readRows(reader, new RowSorter(reader, reading, header, above));
    }
    return true;
  }

  /** Tells whether the first lines are grids, though some may be damaged. */
  public boolean looksLikeGrids() {
    return BareGrids.recognises(firstLines(), reading.setup.binder());
  }

  /** Reads the lines as grids. Those from a spreadsheet may have lost their leading zeros. */
  public void readAsGrids(boolean fromSpreadsheet) throws IOException {
    reading.notes.detected("format", "grids");
    Message refusal = BareGrids.refusal(reading.setup.binder());
    if (refusal != null) {
      reading.notes.stop(SourceFile.Status.REFUSED, refusal);
      return;
    }
    ParsedBlocks out = new ParsedBlocks(reading);
    BareGrids grids =
        new BareGrids(reading.setup.binder(), reading.setup.rules(), fromSpreadsheet, out);
    reading.readRows(
        reader,
        new Reading.RowSink() {
          @Override
          public void add(Row row) {
            grids.add(row.text(), reading.originOf(row));
          }

          @Override
          public void end(boolean whole) {
            grids.end(whole);
            out.flush();
          }
        });
  }

  /** Reads the rows in a shape that has no header, and tells whether one claimed them. */
  public boolean readWithoutHeader() throws IOException {
    if (search.best == null) {
      return false;
    }
    List<String[]> rows = new ArrayList<>();
    for (Row row : search.between(search.lines, 0, Long.MAX_VALUE)) {
      if (TableRows.countFilled(row.cells()) > 0) {
        rows.add(row.cells());
      }
    }
    char separator = search.best.row().separator();
    for (Shape shape : reading.shapes) {
      RecordMaker maker = rows.isEmpty() ? null : shape.claimWithoutHeader(rows);
      if (maker != null) {
        Section section = new Section(reading, Section.headOf(List.of(), reading), shape, maker);
        reading.notes.detected("format", format);
        reportSeparator(separator);
        reader.startAt(search.lines.get(0).line(), separator);
        BlockCutter cutter = new BlockCutter(reader, reading);
        cutter.readBy((block, out) -> readAsTheyAre(block, section, out), shape);
        reading.readRows(reader, cutter);
        reading.notes.found(section);
        return true;
      }
    }
    return false;
  }

  /** Gives a shape every row that is not blank, with the cells that it has. */
  private void readAsTheyAre(List<Row> rows, Section section, Records out) {
    for (Row row : rows) {
      Message fault = row.fault();
      if (fault != null) {
        reading.reject(row, fault, section.shape, out);
      } else if (TableRows.firstFilled(row.cells()) < row.cells().length) {
        section.read(row, row.cells(), "", out);
      }
    }
  }

  /** Refuses the table for the nearest thing to a header that it has. */
  public void refuse() {
    HeaderGuess nearest = search.best;
    if (nearest != null) {
      report(nearest);
    }
    reading.notes.refuse(nearest != null ? nearest.section() : Section.under(List.of(), reading));
  }

  private void report(HeaderGuess header) {
    reportSeparator(header.row().separator());
    reading.notes.detected("header_line", header.rows().get(0).line());
  }

  private void reportSeparator(char separator) {
    if (separator != Row.NO_SEPARATOR) {
      reading.notes.detected("separator", separator == '\t' ? "tab" : String.valueOf(separator));
    }
  }
}
