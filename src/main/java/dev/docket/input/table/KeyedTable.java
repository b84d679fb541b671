package dev.docket.input.table;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.SourceFile;
import dev.docket.input.bind.Header;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.RowReader;
import dev.docket.input.shape.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads rows that bring their own names, as JSON records do. The first few stand for the header:
 * they settle the shape. If they are all that it has, and none is a case, the file is refused as a
 * whole.
 */
public final class KeyedTable {
  private static final int SAMPLE_ROWS = 20;
  private static final int SAMPLE_BYTES = 1 << 20;

  private final Scan scan;

  public KeyedTable(Scan scan) {
    this.scan = scan;
  }

  /**
   * Tells whether an array inside an object holds the records, judging by one element.
   *
   * @param before the keys that the object has before the array
   * @param key the key that the array stands under
   */
  public boolean holdsRecords(List<String> before, String key, List<String> elementKeys) {
    Section element = Section.under(elementKeys, scan);
    Shape shape = element.shape;
    shape = shape != null ? shape : Section.under(List.copyOf(before), scan).shape;
    if (shape != null && (element.shape != null || !shape.isListOfRecords(key))) {
      return shape.isListOfRecords(key);
    }
    Header header = element.head.plain();
    return header.hasAnyField() && (element.hasSeveralFields() || header.isSelfEvident());
  }

  public void read(RowReader reader) throws IOException {
    scan.readRows(reader, new Sampler(reader));
  }

  /** Remarks on those keys of the object around the records that name a field. */
  public void remarkOnWrapper(List<String> keys) {
    List<String> fields =
        keys.stream().filter(key -> scan.setup.binder().bind(List.of(key)).hasAnyField()).toList();
    if (!fields.isEmpty() && Section.under(keys, scan).shape == null) {
      scan.notes.remark(INPUT.get("json-wrapper-fields", fields));
    }
  }

  /** Holds the first rows back until they are judged, and then passes every row on. */
  private final class Sampler implements Scan.RowSink {
    private final RowReader reader;
    private final BlockCutter cutter;
    private final List<Row> held = new ArrayList<>();
    private boolean anyRecognised;
    private boolean sampling = true;
    private boolean anyCase;
    private @Nullable Section nearest;
    private @Nullable Shape shape;

    Sampler(RowReader reader) {
      this.reader = reader;
      this.cutter = new BlockCutter(reader, scan);
    }

    @Override
    public void add(Row row) {
      if (row.index() == FirstRows.MOST + 1) {
        scan.notes.sampled(FirstRows.MOST);
      }
      if (!sampling) {
        cutter.add(row);
        return;
      }
      held.add(row);
      if (held.size() <= SAMPLE_ROWS && (held.size() == 1 || reader.bytesRead() <= SAMPLE_BYTES)) {
        judge(row);
      } else {
        release();
      }
    }

    private void judge(Row row) {
      if (row.fault() != null) {
        // What is damaged may have been a record, and is rejected as one.
        anyCase |= row.excerpt().startsWith("{") || row.excerpt().endsWith("…");
        return;
      }
      Section section = Section.under(row.keys(), scan);
      if (section.isRecognised() || section.head.plain().namesEvaluator()) {
        anyCase = true;
        shape = shape != null ? shape : section.shape;
        anyRecognised = true;
      } else if (nearest == null || HeaderGuess.worthOf(section) > HeaderGuess.worthOf(nearest)) {
        nearest = section;
      }
    }

    private void release() {
      sampling = false;
      if (nearest != null && !anyRecognised) {
        scan.notes.found(nearest);
      }

      cutter.readBy(new KeyedRows(scan, shape), shape);
      held.forEach(cutter::add);
      held.clear();
    }

    @Override
    public void end(boolean whole) {
      if (held.size() == 1 && isWholeTable(held.get(0))) {
        scan.notes.stop(SourceFile.Status.REFUSED, INPUT.get("json-by-column"));
      } else if (!held.isEmpty() && !anyCase) {
        scan.notes.refuse(nearest != null ? nearest : Section.under(List.of(), scan));
      } else {
        if (sampling) {
          release();
        }
        cutter.end(whole);
      }
    }

    /** One record may look like that too, with its grids as arrays, but then it makes a case. */
    private boolean isWholeTable(Row row) {
      if (!row.isStoredByColumn()) {
        return false;
      }
      Header header = scan.setup.binder().bind(row.keys());
      return row.fault() != null
          || header.idOf(row.cells()).matches("(?s)[\\[{].*")
          || TableRows.valuesIn(header, row.cells()) == 0;
    }
  }
}
