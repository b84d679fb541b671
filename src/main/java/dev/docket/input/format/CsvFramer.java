package dev.docket.input.format;

import dev.docket.input.value.CellText;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Cuts the records of a delimited text into blocks. */
final class CsvFramer implements Consumer<Frames> {
  private final TextWindow window;
  private final Reading reading;
  private final CsvCells csv;
  private final CsvScanner scanner;
  private final Headings headings;
  private TableRows rows;
  private boolean sawRecord;
  private boolean trailing;

  private CsvFramer(TextWindow window, Reading reading, CsvHead head) {
    this.window = window;
    this.reading = reading;
    this.csv = CsvCells.of(head.separator());
    this.scanner = new CsvScanner(window, head.separator());
    this.headings = new Headings(reading, head.header());
    this.rows = headings.rows();
  }

  /** Reads the records under a header that was recognised. */
  static void read(TextWindow window, Reading reading, CsvHead head) throws IOException {
    head.report();
    CsvFramer framer = new CsvFramer(window, reading, head);
    if (!head.header().refusal().isEmpty()) {
      reading.refuse(head.header());
      return;
    }
    reading.conventions.separatedBy(head.separator());
    head.moveToRecords(framer.headings);
    FrameCutter cutter = new FrameCutter(window, reading.blockBytes, framer);
    framer.scanner.expect(head.header());
    try {
      while (window.at(window.position) != TextWindow.END) {
        framer.frame(cutter);
        cutter.cutIfFull();
      }
    } catch (IOException e) {
      cutter.cut();
      throw e;
    } finally {
      framer.headings.end();
    }
    cutter.cut();
  }

  private void frame(FrameCutter cutter) throws IOException {
    int start = window.position;
    int end = window.endOfLine(start);
    if (end == TextWindow.TOO_FAR) {
      cutter.addLongLine();
      return;
    } else if (end == start) {
      window.nextLine(end);
      return;
    }
    Frame kind = scanner.scan(start, end);
    if (kind == Frame.RECORD || kind == Frame.PADDED) {
      if (scanner.hasMoreNumbers(headings.numbers(), start, scanner.end) && !isUnits(start)) {
        headings.record(sawRecord ? null : firstRecord(start));
      } else {
        kind = wordy(start, kind);
      }
    }
    cutter.add(scanner.end, kind);
    window.line += scanner.breaks;
    window.nextLine(scanner.end);
    if (kind.isSkipped()) {
      cutter.cut();
      rows = headings.rows();
      scanner.expect(rows.header());
    }
  }

  private boolean isUnits(int start) {
    return headings.isUnderHeader() && headings.isUnits(csv.split(window.text(start, scanner.end)));
  }

  private String @Nullable [] firstRecord(int start) {
    sawRecord = true;
    if (!headings.wantsCells() && window.bytes[scanner.end - 1] != csv.separator) {
      return null;
    }
    String[] cells = csv.split(window.text(start, scanner.end));
    trailing =
        cells != null && cells.length > rows.header().width() && cells[cells.length - 1].isEmpty();
    return cells;
  }

  private Frame wordy(int start, Frame kind) {
    String text = window.text(start, scanner.end);
    String[] cells = CellText.key(text).isEmpty() ? null : csv.split(text);
    Frame heading = cells == null ? kind : headings.wordy(cells, window.line);
    return heading.isSkipped() ? heading : kind;
  }

  @Override
  public void accept(Frames frames) {
    reading.blocks.accept(new CsvBlock(frames, csv, rows, trailing));
  }
}
