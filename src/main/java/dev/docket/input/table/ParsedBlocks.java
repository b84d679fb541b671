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

/** Gathers into blocks the records that had to be made on the reading thread. */
final class ParsedBlocks implements Records {
  /** A guess at the bytes of a record, to which a case adds the cells of its grids. */
  private static final int RECORD_BYTES = 32;

  private record Parsed(List<Consumer<Records>> records, long size) implements Block {
    @Override
    public void parse(Records out) {
      records.forEach(record -> record.accept(out));
    }
  }

  private final Scan scan;
  private List<Consumer<Records>> records = new ArrayList<>();
  private long size;

  ParsedBlocks(Scan scan) {
    this.scan = scan;
  }

  @Override
  public void add(Case subject) {
    long cells = 0;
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
    if (size >= scan.setup.blockBytes()) {
      flush();
    }
  }

  void flush() {
    if (!records.isEmpty()) {
      Block block = new Parsed(records, size);
      records = new ArrayList<>();
      size = 0;
      scan.give(block);
    }
  }
}
