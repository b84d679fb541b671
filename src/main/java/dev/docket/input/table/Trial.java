package dev.docket.input.table;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.bind.Header;
import dev.docket.input.value.FileConventions;

/** Takes records that are read only to see what they are. */
final class Trial implements Records {
  private int values;

  /** Returns how many values some cells have if they make a case under a header; else 0. */
  static int valuesIn(Header header, String[] cells) {
    Trial trial = new Trial();
    String[] fitted = TableRows.padded(cells, header.width());
    header.read(fitted, "", new Origin("", 1), FileConventions.NONE.closed(), trial);
    return trial.values;
  }

  @Override
  public void add(Case subject) {
    for (Field<?> field : subject.declaration().fields()) {
      values += subject.find(field) != null ? 1 : 0;
    }
  }

  @Override
  public void reject(Rejection rejection) {}

  @Override
  public void context() {}

  @Override
  public void skip(Origin origin, Message why) {}
}
