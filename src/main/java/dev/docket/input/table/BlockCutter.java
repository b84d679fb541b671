package dev.docket.input.table;

import dev.docket.core.Block;
import dev.docket.core.Message;
import dev.docket.core.Records;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.RowReader;
import dev.docket.input.shape.FragmentBlock;
import dev.docket.input.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts the rows of any format into blocks, which are parsed on other threads. */
final class BlockCutter {
  /** Reads some rows that are already cut into cells. Any thread may ask. */
  interface RowParser {
    void read(List<Row> rows, Records out);

    /** Returns the shape that the rows are in; null if they hold one record each. */
    @Nullable Shape shape();
  }

  private record RowBlock(List<Row> rows, RowReader reader, RowParser parser, long size)
      implements Block {
    @Override
    public void parse(Records out) {
      reader.splitAll(rows);
      parser.read(rows, out);
    }
  }

  private final RowReader reader;
  private final Reading reading;
  private final ParsedBlocks parsed;
  private List<Row> rows = new ArrayList<>();
  private long lastCut;

  BlockCutter(RowReader reader, Reading reading) {
    this.reader = reader;
    this.reading = reading;
    this.parsed = new ParsedBlocks(reading);
  }

  /** Adds a row. Cut before giving another parser. */
  void add(Row row, RowParser parser) {
    rows.add(row);
    if (reader.bytesRead() - lastCut >= reading.setup.blockBytes()) {
      cut(parser);
    }
  }

  /** Notes, after a cut, a row that is no record. */
  void skip(Row row, Message why) {
    parsed.skip(reading.originOf(row), why);
    parsed.flush();
  }

  /** Hands over the rows so far. */
  void cut(RowParser parser) {
    if (rows.isEmpty()) {
      return;
    }
    Block block = new RowBlock(rows, reader, parser, reader.bytesRead() - lastCut);
    rows = new ArrayList<>(rows.size());
    lastCut = reader.bytesRead();
    Shape shape = parser.shape();
    if (shape != null && shape.joinsRows()) {
      block.parse(parsed);
      parsed.flush();
    } else {
      reading.give(shape != null && shape.makesFragments() ? new FragmentBlock(block) : block);
    }
  }

  /** Hands over the last rows, and the records that shapes were still joining. */
  void end(RowParser parser, boolean whole) {
    cut(parser);
    for (Shape shape : reading.shapes) {
      shape.end(whole && !reading.hasLostRow(), parsed);
    }
    parsed.flush();
  }
}
