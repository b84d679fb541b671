package dev.docket.input.table;

import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Question;
import dev.docket.core.Records;
import dev.docket.input.bind.Header;
import dev.docket.input.rows.CellDetails;
import dev.docket.input.rows.Row;
import dev.docket.input.shape.OneRecordPerRow;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.RowFilter;
import dev.docket.input.shape.Shape;
import dev.docket.input.shape.TableHead;
import dev.docket.input.shape.TableRow;
import dev.docket.input.shape.TitleLines;
import dev.docket.input.value.FileConventions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A header, or a JSON record's keys, and how the rows under it become records: through the job's
 * filter, then the shape that claims the header, then the binding. Threads may share it.
 */
final class Section {
  final TableHead head;

  /** Null if each row is one record. */
  final @Nullable Shape shape;

  final RecordMaker maker;
  final Scan scan;
  private RowFilter.@Nullable Bound filter;

  /** Until the first rows have settled it, it has only what the job and the separator say. */
  Reading reading;

  Section(Scan scan, TableHead head, @Nullable Shape shape, RecordMaker maker) {
    this.scan = scan;
    this.head = head;
    this.shape = shape;
    this.maker = maker;
    this.reading = Reading.of(scan.conventions);
  }

  /** Returns the section that some names would head, in any of the file's shapes. */
  static Section under(List<String> names, Scan scan) {
    return of(headOf(names, scan), scan.shapes, scan);
  }

  static TableHead headOf(List<String> names, Scan scan) {
    return new TableHead(names, List.of(), TitleLines.NONE, scan.setup.binder().bind(names));
  }

  /** Returns the section of the first of these shapes that claims a head, else the plain one. */
  static Section of(TableHead head, List<Shape> shapes, Scan scan) {
    for (Shape shape : shapes) {
      RecordMaker maker = shape.claim(head);
      if (maker != null) {
        return new Section(scan, head, shape, maker);
      }
    }
    return new Section(scan, head, null, new OneRecordPerRow(head.plain()));
  }

  /** Returns this section with a row of units under its header, and title lines above. */
  Section with(List<String> units, TitleLines titles) {
    if (units.isEmpty() && titles.lines().isEmpty()) {
      return this;
    }
    Header plain = scan.setup.binder().bind(head.names(), units, titles.byLabel());
    return of(new TableHead(head.names(), units, titles, plain), scan.shapes, scan);
  }

  /** Readies a section whose rows are going to be read, and is not only tried as the header. */
  Section adopt(char separator) {
    RowFilter rows = scan.setup.filter();
    if (!rows.isEmpty() && (shape == null || !shape.takesFilter(rows))) {
      filter = rows.bind(head.names());
    }
    if (separator != Row.NO_SEPARATOR) {
      reading = Reading.of(scan.conventions.separatedBy(separator));
    }
    return this;
  }

  /** Tells whether a shape claims it, or it has all the fields that some evaluator requires. */
  boolean isRecognised() {
    return shape != null || head.plain().isRecognised();
  }

  /** Tells whether it has too much in common with a header for that to be chance. */
  boolean hasSeveralFields() {
    return shape != null || head.plain().score() > 1;
  }

  /** Returns the maker's bound headers whose columns are the table's own. */
  List<Header> headers() {
    List<Header> headers = new ArrayList<>(maker.headers());
    headers.removeIf(header -> header.width() != head.names().size());
    return headers;
  }

  List<Message> remarks() {
    List<Message> remarks = new ArrayList<>(maker.remarks());
    remarks.addAll(filter == null ? List.of() : filter.remarks());
    return remarks;
  }

  /** Settles the reading by the first rows, which a parser gives to this section. */
  List<Question> settle(BlockCutter.RowParser parser, List<Row> rows, boolean isWhole) {
    FirstRows first = new FirstRows();
    parser.read(rows, first);
    reading =
        Reading.of(this, first, isWhole, first.conventions(reading.conventions(), isWhole, scan));
    scan.notes.found(this);
    return reading.questions();
  }

  /** Gives out the records of a row that holds data, and has this id under the plain header. */
  void read(Row row, String[] cells, String id, Records out) {
    if (filter != null && !filter.keeps(cells)) {
      out.context(RowFilter.CAUSE);
    } else if (out instanceof FirstRows first) {
      first.rows.add(cells);
      // A shape that joins rows remembers them, so it must see each only once.
      if (shape == null || !shape.joinsRows()) {
        maker.read(new DataRow(row, cells, id, first), out);
      }
    } else {
      maker.read(new DataRow(row, cells, id, null), out);
    }
  }

  private final class DataRow implements TableRow {
    private final Row row;
    private final String[] cells;
    private final String plainId;
    private final @Nullable FirstRows first;

    DataRow(Row row, String[] cells, String plainId, @Nullable FirstRows first) {
      this.first = first;
      this.plainId = plainId;
      this.row = row;
      this.cells = cells;
    }

    @Override
    public String[] cells() {
      return cells;
    }

    @Override
    public Map<Integer, Integer> spans() {
      return row.spans();
    }

    @Override
    public Origin origin() {
      return scan.originOf(row);
    }

    @Override
    public FileConventions conventions() {
      return reading.conventions();
    }

    @Override
    public String text() {
      return row.text();
    }

    @Override
    public void bind(Header bound, String[] texts, Origin origin, Records out) {
      if (first != null) {
        first.bound.computeIfAbsent(bound, same -> new ArrayList<>()).add(texts);
        return;
      }
      Header header = reading.headerFor(bound);
      CellDetails details = header.width() == cells.length ? row.details() : null;
      if (details == null) {
        String id = header == head.plain() && texts == cells ? plainId : header.idOf(texts);
        header.read(texts, id, origin, reading.conventions(), out);
      } else {
        SheetCells sheet = new SheetCells(details, header);
        String[] shown = sheet.asShown(texts);
        header.read(
            shown,
            header.idOf(shown),
            origin,
            reading.conventions().withDateCells(details.dates()),
            sheet.guard(out));
      }
    }
  }
}
