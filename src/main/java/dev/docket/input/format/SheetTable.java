package dev.docket.input.format;

import dev.docket.core.Block;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.SourceFile;
import dev.docket.input.bind.Header;
import dev.docket.input.value.CellText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the header of a sheet, and gathers the rows under it into blocks. */
final class SheetTable {
  /** How many cells are held while the header is sought. */
  private static final int HEAD_CELLS = 200_000;

  /** What a row, and each cell of it, takes in memory beyond its text. */
  private static final int OVERHEAD = 8;

  private static final class Line {
    final int number;
    final String[] cells;
    Frame kind = Frame.RECORD;

    Line(SheetRows rows) {
      this.number = rows.number;
      this.cells = rows.cells;
    }

    /** Tells whether more than so many cells start with a digit. */
    boolean hasMoreNumbers(int than) {
      int numbers = 0;
      for (int i = 0; i < cells.length && numbers <= than; i++) {
        numbers += CellText.startsWithDigit(cells[i]) ? 1 : 0;
      }
      return numbers > than;
    }

    String joined() {
      return String.join(",", cells);
    }
  }

  private record SheetBlock(List<Line> lines, TableRows rows, long size) implements Block {
    @Override
    public void parse(Records out) {
      for (Line line : lines) {
        if (line.kind.isSkipped()) {
          out.skip(new Origin(rows.file(), line.number), line.kind.why());
        } else {
          rows.read(TableRows.padded(line.cells, rows.header().width()), line.number, out);
        }
      }
    }
  }

  private final SheetRows sheet;
  private final Reading reading;
  private final Deque<Line> head = new ArrayDeque<>();

  private SheetTable(SheetRows sheet, Reading reading) {
    this.sheet = sheet;
    this.reading = reading;
  }

  static void read(SheetRows sheet, Reading reading) {
    new SheetTable(sheet, reading).read();
    Message fault = sheet.fault;
    if (fault != null) {
      reading.stop(
          reading.hasBegun() ? SourceFile.Status.INCOMPLETE : SourceFile.Status.REFUSED, fault);
    }
  }

  private void read() {
    HeaderSearch search = new HeaderSearch(reading.binder);
    int headerRow = findHeader(search);
    Overrides.Format format = reading.overrides.format();
    if (format != Overrides.Format.GRIDS && search.best().isRecognised()) {
      reading.detected("format", "xlsx");
      table(search.best(), headerRow);
    } else if (format == Overrides.Format.GRIDS
        || BareGrids.recognises(head.stream().map(Line::joined).toList())) {
      reading.detected("format", Overrides.Format.GRIDS.word());
      grids();
    } else if (sheet.fault == null && head.isEmpty()) {
      reading.refuseAsForeign(Text.FORMAT.get("empty-sheet"));
    } else if (sheet.fault == null) {
      reading.detected("header_line", (long) headerRow);
      reading.refuse(search.best());
    }
  }

  private int findHeader(HeaderSearch search) {
    Integer given = reading.overrides.headerLine();
    int headerRow = 0;
    int cells = 0;
    int most = given == null ? Limits.HEAD_LINES : 1;
    while (head.size() < most && cells < HEAD_CELLS && sheet.next()) {
      if (given != null && sheet.number < given) {
        continue;
      }
      Line line = new Line(sheet);
      head.add(line);
      cells += line.cells.length;
      int width = search.best().width();
      if (search.isSure()
          ? line.hasMoreNumbers(0) && line.cells.length * 2 > width
          : search.isCase(TableRows.padded(line.cells, width))) {
        break;
      }
      headerRow = search.offer(line.cells) ? line.number : headerRow;
    }
    return headerRow;
  }

  private @Nullable Line next() {
    return !head.isEmpty() ? head.poll() : sheet.next() ? new Line(sheet) : null;
  }

  private void table(Header header, int headerRow) {
    reading.detected("header_line", (long) headerRow);
    Headings headings = new Headings(reading, header);
    if (!header.refusal().isEmpty()) {
      reading.refuse(header);
      return;
    }
    List<Line> lines = new ArrayList<>();
    long size = 0;
    for (Line line; (line = next()) != null; ) {
      TableRows rows = headings.rows();
      if (line.number < headerRow) {
        headings.above(TableRows.padded(line.cells, header.width()), line.number);
      }
      if (line.number <= headerRow) {
        continue;
      } else if (line.hasMoreNumbers(headings.numbers()) && !headings.isUnits(line.cells)) {
        headings.record(TableRows.padded(line.cells, rows.header().width()));
      } else {
        line.kind = headings.wordy(line.cells, line.number);
      }
      lines.add(line);
      for (String cell : line.cells) {
        size += cell.length() + OVERHEAD;
      }
      if (size >= reading.blockBytes || line.kind.isSkipped()) {
        reading.blocks.accept(new SheetBlock(lines, rows, size));
        lines = new ArrayList<>();
        size = 0;
      }
    }
    if (!lines.isEmpty()) {
      reading.blocks.accept(new SheetBlock(lines, headings.rows(), size));
    }
    headings.end();
  }

  private void grids() {
    BareGrids grids = BareGrids.open(reading, true);
    if (grids == null) {
      return;
    }
    int last = 0;
    for (Line line; (line = next()) != null; last = line.number) {
      if (line.number > last + 1) {
        grids.add("", last + 1L);
      }
      grids.add(line.joined(), line.number);
    }
    grids.end(sheet.fault == null);
  }
}
