package dev.docket.input.bind;

import dev.docket.core.Unit;
import dev.docket.input.bind.SourceColumn.Trust;
import dev.docket.input.value.Units;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two columns that make one measurement, as feet and inches do. */
record TwoParts(SourceColumn large, SourceColumn small) {
  /** Returns a field's two such columns; null if it has none. */
  static @Nullable TwoParts find(FieldColumns field, Units units, Columns columns) {
    for (SourceColumn large : field.sources()) {
      List<SourceColumn> others = new ArrayList<>(field.sources());
      others.addAll(field.candidates());
      // A header that is only a unit, such as "inches", belongs to the column before it.
      int next = large.index() + 1;
      Unit unit = next < columns.size() ? units.find(columns.name(next)) : null;
      others.add(new SourceColumn(next, 0, unit, Certainty.LOOSE, Trust.LENIENT));
      for (SourceColumn small : others) {
        if (FieldColumns.isPartOf(small, large)) {
          return new TwoParts(large, small);
        }
      }
    }
    return null;
  }
}
