package dev.docket.input.table;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.core.Question;
import dev.docket.core.Records;
import dev.docket.core.SourceFile;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.TableReader;
import dev.docket.input.shape.BareGrids;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.Shape;
import dev.docket.input.shape.TitleLines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads delimited text or a sheet: as a table under a header, or else in a form that has none. */
public final class LineTable {
  /** How many lines show whether a file is bare grids, or in a problem's own format. */
  private static final int FIRST_LINES = 40;

  private final TableReader reader;
  private final Scan scan;
  private final String format;
  private final HeaderSearch<HeaderGuess> search;

  /** Searches for the header. The format is the name to report for a table of these rows. */
  public LineTable(TableReader reader, Scan scan, String format) throws IOException {
    this.reader = reader;
    this.scan = scan;
    this.format = format;
    this.search =
        new HeaderSearch<>(
            reader, scan.setup.headerLine(), (row, above) -> HeaderGuess.of(row, above, scan));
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
    long first = Objects.requireNonNullElse(scan.setup.headerLine(), 1);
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
    if (found != null && isRefusedByTitle(found.row().line())) {
      return true;
    } else if (found == null || !found.section().isRecognised()) {
      return false;
    }
    if (found.isRefutedBy(below(found))) {
      scan.notes.refuseAsForeign(INPUT.get("no-cases"));
      return true;
    }
    HeaderGuess header = found.allowingForRowNames(below(found), scan);
    scan.notes.detected("format", format);
    report(header);
    long top = header.rows().get(0).line();
    Message misread = header.row().fault();
    if (misread != null && misread.code().equals("bad-encoding")) {
      scan.notes.stop(SourceFile.Status.REFUSED, misread);
    } else if (header.strayQuote()) {
      scan.notes.stop(SourceFile.Status.REFUSED, INPUT.get("header-quote", "" + top));
    } else if (!header.section().maker.refusal().isEmpty()) {
      scan.notes.refuse(header.section());
    } else {
      RowSorter sorter = new RowSorter(reader, scan, header, above(top));
      // The lines that were searched may be huge, and are about to be read again.
      search.lines.clear();
      scan.readRows(reader, sorter);
    }
    return true;
  }

  private boolean isRefusedByTitle(long headerLine) {
    Optional<Message> why =
        scan.pass.reasonToRefuse(
            TitleLines.of(above(headerLine).stream().map(Row::cells).toList()));
    why.ifPresent(reason -> scan.notes.stop(SourceFile.Status.REFUSED, reason));
    return why.isPresent();
  }

  private List<Row> below(HeaderGuess header) {
    return search.between(search.lines, header.row().lastLine(), Long.MAX_VALUE);
  }

  private List<Row> above(long line) {
    List<Row> above = new ArrayList<>(search.between(search.passedOver, 0, line));
    above.addAll(search.between(search.lines, 0, line));
    return above;
  }

  /** Tells whether the first lines are grids, though some may be damaged. */
  public boolean looksLikeGrids() {
    return BareGrids.recognises(firstLines(), scan.setup.binder());
  }

  /** Reads the lines as grids. Those from a spreadsheet may have lost their leading zeros. */
  public void readAsGrids(boolean fromSpreadsheet) throws IOException {
    scan.notes.detected("format", "grids");
    Message refusal = BareGrids.refusal(scan.setup.binder());
    if (refusal != null) {
      scan.notes.stop(SourceFile.Status.REFUSED, refusal);
      return;
    }
    ParsedBlocks out = new ParsedBlocks(scan);
    BareGrids grids = new BareGrids(scan.setup.binder(), fromSpreadsheet, out);
    scan.readRows(
        reader,
        new Scan.RowSink() {
          @Override
          public void add(Row row) {
            grids.add(row.text(), scan.originOf(row));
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
    List<String[]> rows =
        search.between(search.lines, 0, Long.MAX_VALUE).stream()
            .map(Row::cells)
            .filter(cells -> TableRows.countFilled(cells) > 0)
            .toList();
    char separator = search.best.row().separator();
    for (Shape shape : scan.shapes) {
      RecordMaker maker = rows.isEmpty() ? null : shape.claimWithoutHeader(rows);
      if (maker != null) {
        Section section = new Section(scan, Section.headOf(List.of(), scan), shape, maker);
        scan.notes.detected("format", format);
        reportSeparator(separator);
        reader.startAt(search.lines.get(0).line(), separator);
        BlockCutter cutter = new BlockCutter(reader, scan);
        cutter.readBy(new AsTheyAre(section), shape);
        scan.readRows(reader, cutter);
        scan.notes.found(section);
        return true;
      }
    }
    return false;
  }

  /** Gives a shape every row that is not blank, with the cells that it has. */
  private record AsTheyAre(Section section) implements BlockCutter.RowParser {
    @Override
    public void read(List<Row> rows, Records out) {
      for (Row row : rows) {
        Message fault = row.fault();
        if (fault != null) {
          section.scan.reject(row, fault, section.shape, out);
        } else if (TableRows.firstFilled(row.cells()) < row.cells().length) {
          section.read(row, row.cells(), "", out);
        }
      }
    }

    @Override
    public List<Question> settle(List<Row> first, boolean isWhole) {
      return section.settle(this, first, isWhole);
    }
  }

  /** Refuses the table for the nearest thing to a header that it has. */
  public void refuse() {
    HeaderGuess nearest = search.best;
    if (nearest != null) {
      report(nearest);
    }
    scan.notes.refuse(nearest != null ? nearest.section() : Section.under(List.of(), scan));
  }

  private void report(HeaderGuess header) {
    reportSeparator(header.row().separator());
    scan.notes.detected("header_line", header.rows().get(0).line());
  }

  private void reportSeparator(char separator) {
    if (separator != Row.NO_SEPARATOR) {
      scan.notes.detected("separator", separator == '\t' ? "tab" : String.valueOf(separator));
    }
  }
}
