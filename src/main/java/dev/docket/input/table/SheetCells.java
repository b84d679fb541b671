package dev.docket.input.table;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.bind.Header;
import dev.docket.input.rows.CellDetails;
import dev.docket.input.shape.ForwardingRecords;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** Applies what a sheet knows of a row's cells, besides their text, to that row's binding. */
record SheetCells(CellDetails details, Header header) {
  /** Returns the cells with their formats' prefixes, which belong to an id but not to a value. */
  String[] asShown(String[] cells) {
    String[] shown = details.prefixes().isEmpty() ? cells : cells.clone();
    details
        .prefixes()
        .forEach(
            (column, prefix) -> {
              if (column < shown.length && List.of("", "id").contains(fieldOf(column))) {
                shown[column] = prefix + shown[column];
              }
            });
    return shown;
  }

  /** Returns a sink that rejects a case if a field's formula has no result, whatever its type. */
  Records guard(Records out) {
    BitSet columns = details.uncalculated();
    for (int at = columns.nextSetBit(0); at >= 0; at = columns.nextSetBit(at + 1)) {
      if (at < header.width() && !fieldOf(at).isEmpty()) {
        return new Rejecting(fieldOf(at), out);
      }
    }
    return out;
  }

  /** Returns the field that a column feeds; empty if it feeds none. */
  private String fieldOf(int column) {
    String name = header.names().get(column);
    for (Map.Entry<String, List<String>> field : header.feeds().entrySet()) {
      if (field.getValue().contains(name)) {
        return field.getKey();
      }
    }
    return "";
  }

  private static final class Rejecting extends ForwardingRecords {
    private final String field;

    Rejecting(String field, Records out) {
      super(out);
      this.field = field;
    }

    @Override
    public void add(Case subject) {
      Message why = INPUT.get("uncalculated", field);
      out.reject(Rejection.of(subject, field, "", why));
    }
  }
}
