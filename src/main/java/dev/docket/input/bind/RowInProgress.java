package dev.docket.input.bind;

import dev.docket.core.Unit;
import dev.docket.input.value.FileConventions;
import dev.docket.input.value.ValueReader;
import org.jspecify.annotations.Nullable;

/** One row while its fields are read: its cells, and how they are written. */
final class RowInProgress {
  final String[] cells;
  final FileConventions conventions;
  final boolean dayFirstHeaders;

  /** The column that gave the last value or fault. */
  @Nullable SourceColumn source;

  RowInProgress(String[] cells, FileConventions conventions, boolean dayFirstHeaders) {
    this.cells = cells;
    this.conventions = conventions;
    this.dayFirstHeaders = dayFirstHeaders;
  }

  Object read(ValueReader reader, SourceColumn column, @Nullable Unit unit) {
    return reader.read(column.text(cells), unit, conventions, dayFirstHeaders);
  }
}
