package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The unused columns of a header that resemble a field with no column, and what is said of them.
 */
final class UnreadColumns {
  private final Columns columns;
  private final List<Message> remarks = new ArrayList<>();
  private List<Message> warnings = List.of();

  /** Says nothing of the header. A row that is part of a case may lack any field. */
  UnreadColumns(Columns columns) {
    this.columns = columns;
  }

  UnreadColumns(
      BoundField[] fields, ColumnMatch match, HeaderMatches header, CarriedColumns carried) {
    this(header.columns());
    List<SourceColumn> taken = new ArrayList<>(header.own().of(0).sources());
    carried.sources().forEach(taken::addAll);
    for (BoundField bound : fields) {
      taken.addAll(bound.sources);
    }
    BitSet used = new BitSet();
    taken.forEach(source -> used.set(source.index()));
    for (int i = 0; i < fields.length; i++) {
      for (SourceColumn source : match.of(i).unread()) {
        if (!used.get(source.index()) && fields[i].spread == null) {
          note(fields[i], source);
        }
      }
    }
  }

  private void note(BoundField bound, SourceColumn source) {
    String key = source.unit() == null ? bound.field.stem() : bound.nameIn(source);
    String name = columns.name(source.index());
    String quoted = new String(JsonStringEncoder.getInstance().quoteAsString(name));
    remarks.add(INPUT.get("column-not-read", columns.describe(source.index()), key, quoted));
    if (warnings.isEmpty()) {
      warnings = warning(bound.field, source.index());
    }
  }

  /** Returns a sentence for each column, with the line of the job that would settle it. */
  List<Message> remarks() {
    return remarks;
  }

  /** Returns a case's one warning, for a cell of its own or else for the header; else none. */
  List<Message> warningsOf(RowInProgress row) {
    return row.unreadField == null ? warnings : warning(row.unreadField, row.unreadColumn);
  }

  private List<Message> warning(Field<?> field, int column) {
    String name = Messages.excerpt(columns.name(column));
    return List.of(INPUT.get(Case.UNREAD_COLUMN, name, field.name()));
  }
}
