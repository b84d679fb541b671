package dev.docket.input.table;

import dev.docket.input.bind.Header;
import dev.docket.input.shape.Captured;
import dev.docket.input.value.Clues;
import dev.docket.input.value.DateOrder;
import dev.docket.input.value.FileConventions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Takes rows in place of their records, so that they can be looked at before any is read. */
final class FirstRows extends Captured {
  /** How many rows, and how many of their bytes, show how a table is to be read. */
  static final int MOST = 1000;

  static final int MOST_BYTES = 1 << 20;

  /** The rows that hold data, and the cells that their shape would bind under each header. */
  final List<String[]> rows = new ArrayList<>();

  final Map<Header, List<String[]>> bound = new LinkedHashMap<>();

  void show(Clues clues) {
    bound.forEach((header, cells) -> cells.forEach(row -> header.show(row, clues)));
  }

  /** Returns the table's conventions, and looks through the file if these rows leave them open. */
  FileConventions conventions(FileConventions given, boolean isWhole, Scan scan) {
    Clues clues = new Clues(given);
    show(clues);
    FileConventions found =
        clues.conventions(clues.leaveOpen(isWhole) ? scan.pass.lookThrough(clues, given) : clues);
    DateOrder order = clues.needsOrder() ? bound.keySet().iterator().next().dateOrder(found) : null;
    if (order != null) {
      scan.notes.detected("date_order", order.word());
    }
    return found;
  }
}
