package dev.docket.input.table;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Block;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.TextFormat;
import dev.docket.input.bind.Binder;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.RowReader;
import dev.docket.input.shape.Shape;
import dev.docket.input.shape.TitleLines;
import dev.docket.input.value.FileConventions;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One pass through one file or sheet: what it is read with, and where its blocks go. */
public final class Scan {
  /** Takes a reader's rows, in order, on the reading thread. */
  interface RowSink {
    void add(Row row);

    /** Ends the rows, which are not whole if the file broke off. */
    void end(boolean whole);
  }

  final ScanSetup setup;
  final FileNotes notes;
  final FileConventions conventions;
  final Pass pass;
  final List<Shape> shapes;
  private boolean started;
  private boolean lostRow;

  public Scan(FileNotes notes, ScanSetup setup, FileConventions conventions, Pass pass) {
    this.setup = setup;
    this.notes = notes;
    this.conventions = conventions;
    this.pass = pass;
    this.shapes = setup.shapes().get();
  }

  public FileNotes notes() {
    return notes;
  }

  public Binder binder() {
    return setup.binder();
  }

  /** Returns the reading of one sheet of this file. */
  public Scan ofSheet(String sheet, LocalDate dayZero) {
    FileNotes ofSheet = new FileNotes(notes.name() + "#" + sheet);
    return new Scan(ofSheet, setup, conventions.countingFrom(dayZero), pass);
  }

  /** Returns the problem's own format that a text starts in; null if it is in none. */
  public @Nullable TextFormat ownFormatOf(List<String> firstLines) {
    return setup.binder().eligible().stream()
        .flatMap(evaluator -> evaluator.formats().stream())
        .filter(format -> format.recognises(firstLines))
        .findFirst()
        .orElse(null);
  }

  /** Reads a text that is in a problem's own format, with that problem's parser. */
  public void readOwnFormat(TextFormat format, BufferedReader text) throws IOException {
    notes.detected("format", format.name());
    ParsedBlocks out = new ParsedBlocks(this);
    try {
      format.read(notes.name(), text, out);
    } catch (IOException e) {
      out.flush();
      throw e;
    }
    out.flush();
  }

  /** Gives every row to a sink. The rows before a fault count, and the fault is noted or thrown. */
  void readRows(RowReader reader, RowSink sink) throws IOException {
    try {
      for (Row row; pass.wantsMore() && !notes.isUnanswered() && (row = reader.next()) != null; ) {
        sink.add(row);
      }
    } catch (IOException e) {
      sink.end(false);
      throw e;
    }
    Message fault = reader.fault();
    sink.end(fault == null);
    if (fault != null) {
      notes.breakOff(fault);
    }
  }

  void start(TitleLines titles) {
    if (!started) {
      started = true;
      pass.startOf(notes.name(), titles);
    }
  }

  void give(Block block) {
    start(TitleLines.NONE);
    pass.take(block);
  }

  /** Rejects a row that cannot be cut into cells, which the shape it is in then lacks. */
  void reject(Row row, Message why, @Nullable Shape shape, Records out) {
    if (shape != null && shape.joinsRows()) {
      lostRow = true;
    }
    out.reject(new Rejection(originOf(row), "", "", "", why, row.excerpt()));
  }

  void skip(Row row, String code, Records out) {
    out.skip(originOf(row), INPUT.get(code));
  }

  /** Tells whether a shape that joins rows was denied one. */
  boolean hasLostRow() {
    return lostRow;
  }

  Origin originOf(Row row) {
    return new Origin(notes.name(), row.line(), row.index());
  }
}
