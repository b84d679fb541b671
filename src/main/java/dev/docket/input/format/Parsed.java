package dev.docket.input.format;

import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import java.util.ArrayList;
import java.util.List;

/** A block of records that had to be parsed on the reading thread. */
final class Parsed implements Block, Records {
  /** A guess at the bytes of a record, to which a case adds the cells of its grids. */
  private static final int RECORD_BYTES = 32;

  private record Skipped(Origin origin, Message why) {}

  private static final Object CONTEXT = new Object();

  private final List<Object> records = new ArrayList<>();
  private long size;

  @Override
  public void add(Case subject) {
    for (Field<?> field : subject.declaration().fields()) {
      Object value = subject.find(field);
      if ((value instanceof MarkedGrid marked ? marked.ones() : value) instanceof Grid grid) {
        size += (long) grid.rows() * grid.columns();
      }
    }
    keep(subject);
  }

  @Override
  public void reject(Rejection rejection) {
    size += rejection.raw().length();
    keep(rejection);
  }

  @Override
  public void context() {
    keep(CONTEXT);
  }

  @Override
  public void skip(Origin origin, Message why) {
    keep(new Skipped(origin, why));
  }

  private void keep(Object record) {
    records.add(record);
    size += RECORD_BYTES;
  }

  /** Counts the values of the first record, if it is a case. */
  int values() {
    int count = 0;
    if (!records.isEmpty() && records.get(0) instanceof Case subject) {
      for (Field<?> field : subject.declaration().fields()) {
        count += subject.find(field) != null ? 1 : 0;
      }
    }
    return count;
  }

  @Override
  public void parse(Records out) {
    for (Object record : records) {
      if (record instanceof Case subject) {
        out.add(subject);
      } else if (record instanceof Rejection rejection) {
        out.reject(rejection);
      } else if (record instanceof Skipped skipped) {
        out.skip(skipped.origin(), skipped.why());
      } else {
        out.context();
      }
    }
  }

  @Override
  public long size() {
    return size;
  }
}
