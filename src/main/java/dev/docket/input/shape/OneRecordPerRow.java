package dev.docket.input.shape;

import dev.docket.core.Records;
import dev.docket.input.bind.Header;
import java.util.List;

/** Reads the ordinary table, which no {@link Shape} claims. */
public record OneRecordPerRow(Header header) implements RecordMaker {
  @Override
  public void read(TableRow row, Records out) {
    row.bind(header, row.cells(), row.origin(), out);
  }

  @Override
  public List<Header> headers() {
    return List.of(header);
  }
}
