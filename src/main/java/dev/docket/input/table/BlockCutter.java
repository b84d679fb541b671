package dev.docket.input.table;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Block;
import dev.docket.core.Records;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.RowReader;
import dev.docket.input.shape.FragmentBlock;
import dev.docket.input.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Cuts the rows of any format into blocks, which are parsed on other threads. */
final class BlockCutter implements Scan.RowSink {
  /** Reads some rows that are already cut into cells. Any thread may ask. */
  interface RowParser {
    void read(List<Row> rows, Records out);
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
  private final Scan scan;
  private final ParsedBlocks parsed;
  private @Nullable RowParser parser;
  private @Nullable Shape shape;
  private List<Row> rows = new ArrayList<>();
  private long lastCut;

  BlockCutter(RowReader reader, Scan scan) {
    this.reader = reader;
    this.scan = scan;
    this.parsed = new ParsedBlocks(scan);
  }

  /** Says how the rows from here on are read, and their shape unless each is one record. */
  void readBy(RowParser nextParser, @Nullable Shape nextShape) {
    cut();
    parser = nextParser;
    shape = nextShape;
  }

  @Override
  public void add(Row row) {
    rows.add(row);
    if (reader.bytesRead() - lastCut >= scan.setup.blockBytes()) {
      cut();
    }
  }

  /** Gives out, in its place among the rows, what became of a row that is not to be parsed. */
  void insert(Consumer<Records> outcome) {
    cut();
    outcome.accept(parsed);
    parsed.flush();
  }

  /** Hands over the last rows, and the records that shapes were still joining. */
  @Override
  public void end(boolean whole) {
    cut();
    for (Shape joining : scan.shapes) {
      joining.end(whole && !scan.hasLostRow(), parsed);
    }
    parsed.flush();
  }

  private void cut() {
    if (rows.isEmpty()) {
      return;
    }
    Block block = new RowBlock(rows, reader, requireNonNull(parser), reader.bytesRead() - lastCut);
    rows = new ArrayList<>(rows.size());
    lastCut = reader.bytesRead();
    if (shape != null && shape.joinsRows()) {
      insert(block::parse);
    } else {
      scan.give(shape != null && shape.makesFragments() ? new FragmentBlock(block) : block);
    }
  }
}
