package dev.docket.input.table;

import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Cuts records that are already parsed into blocks, by their cells. */
public final class ParsedBlocks implements Records {
  /** A guess at the bytes of a record, to which a case adds the cells of its grids. */
  private static final int RECORD_BYTES = 32;

  private record Parsed(List<Consumer<Records>> records, long size) implements Block {
    @Override
    public void parse(Records out) {
      records.forEach(record -> record.accept(out));
    }
  }

  private final long blockBytes;
  private final Consumer<Block> blocks;
  private List<Consumer<Records>> records = new ArrayList<>();
  private long size;

  ParsedBlocks(Scan scan) {
    this(scan.setup.blockBytes(), scan::give);
  }

  public ParsedBlocks(long blockBytes, Consumer<Block> blocks) {
    this.blockBytes = blockBytes;
    this.blocks = blocks;
  }

  @Override
  public void add(Case subject) {
    add(subject, 0);
  }

  /** Adds a case that will grow by some cells when it is judged. */
  public void add(Case subject, long impliedCells) {
    long cells = impliedCells;
    for (Field<?> field : subject.declaration().fields()) {
      Object value = subject.find(field);
      if ((value instanceof MarkedGrid marked ? marked.ones() : value) instanceof Grid grid) {
        cells += (long) grid.rows() * grid.columns();
      } else if (value instanceof DigitGrid grid) {
        cells += (long) grid.rows() * grid.columns();
      }
    }
    keep(out -> out.add(subject), cells);
  }

  @Override
  public void reject(Rejection rejection) {
    keep(out -> out.reject(rejection), rejection.raw().length());
  }

  @Override
  public void reject(Rejection rejection, Case readable) {
    keep(out -> out.reject(rejection, readable), rejection.raw().length());
  }

  @Override
  public void context() {
    keep(Records::context, 0);
  }

  @Override
  public void context(Message cause) {
    keep(out -> out.context(cause), 0);
  }

  @Override
  public void skip(Origin origin, Message why) {
    keep(out -> out.skip(origin, why), 0);
  }

  private void keep(Consumer<Records> record, long bytes) {
    records.add(record);
    size += RECORD_BYTES + bytes;
    if (size >= blockBytes) {
      flush();
    }
  }

  public void flush() {
    if (!records.isEmpty()) {
      Block block = new Parsed(records, size);
      records = new ArrayList<>();
      size = 0;
      blocks.accept(block);
    }
  }
}
