package dev.docket.input.bind;

import dev.docket.core.Field;
import dev.docket.input.value.FileConventions;
import org.jspecify.annotations.Nullable;

/** One row while its fields are read: its cells, how they are written, and what went unread. */
final class RowInProgress {
  final String[] cells;
  final FileConventions conventions;
  final boolean dayFirstHeaders;

  /** The column that gave the last value or fault. */
  @Nullable SourceColumn source;

  /** The first field for which a cell was left unread, and that cell's column. */
  @Nullable Field<?> unreadField;

  int unreadColumn;

  RowInProgress(String[] cells, FileConventions conventions, boolean dayFirstHeaders) {
    this.cells = cells;
    this.conventions = conventions;
    this.dayFirstHeaders = dayFirstHeaders;
  }

  void leaveUnread(Field<?> field, int column) {
    if (unreadField == null) {
      unreadField = field;
      unreadColumn = column;
    }
  }
}
