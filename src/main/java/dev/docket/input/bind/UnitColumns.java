package dev.docket.input.bind;

import dev.docket.core.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Finds the columns whose cells give another column's unit, as {@code length_unit} does. */
final class UnitColumns {
  /**
   * A column of units.
   *
   * @param reach how nearly its header names the field
   */
  record UnitColumn(int index, Reach reach) {}

  enum Reach {
    /** It names this field. */
    OWN,
    /** It names another field that has the same units. */
    SHARED,
    /** It names no field, so a cell counts only if it is one of this field's units. */
    BARE
  }

  private static final int NO_FIELD = -1;

  private final List<Field<?>> fields;
  private final List<Integer> indices = new ArrayList<>();
  private final List<Integer> owners = new ArrayList<>();

  /** Searches the columns that no evaluator has claimed. */
  UnitColumns(ColumnMatch match, Columns columns, BitSet claimed) {
    fields = match.names().fields();
    for (int column = 0; column < columns.size(); column++) {
      if (claimed.get(column) || !columns.isWordy(column)) {
        continue;
      }
      Set<String> words = columns.words.of(columns.name(column));
      int owner = words.remove("unit") ? ownerOf(words, match, columns) : NO_FIELD;
      if (owner != NO_FIELD || HeaderWords.BARE_UNITS.contains(columns.key(column))) {
        indices.add(column);
        owners.add(owner);
      }
    }
  }

  /** Returns the field whose column has these words in its header, or whose name they are. */
  private int ownerOf(Set<String> words, ColumnMatch match, Columns columns) {
    words.removeAll(columns.words.filler);
    for (int field = 0; field < fields.size() && !words.isEmpty(); field++) {
      for (SourceColumn source : match.sources().get(field)) {
        Set<String> own = columns.words.of(columns.name(source.index()));
        own.removeAll(columns.words.filler);
        if (own.equals(words)) {
          return field;
        }
      }
    }
    FieldNames.Term term = match.names().loose().find(String.join(" ", words));
    return term != null ? term.field() : NO_FIELD;
  }

  /** Returns the columns that may give a field's unit, best first. */
  List<UnitColumn> of(int index) {
    Field<?> field = fields.get(index);
    List<UnitColumn> found = new ArrayList<>();
    for (Reach reach : Reach.values()) {
      for (int i = 0; i < indices.size(); i++) {
        int owner = owners.get(i);
        boolean serves =
            switch (reach) {
              case OWN -> owner == index;
              case SHARED ->
                  owner != index
                      && owner != NO_FIELD
                      && field.units().equals(fields.get(owner).units());
              case BARE -> owner == NO_FIELD;
            };
        boolean readsWords = reach == Reach.OWN && field.type() == Field.Type.NUMBER_OR_TEXT;
        if (serves && (readsWords || !field.units().isEmpty())) {
          found.add(new UnitColumn(indices.get(i), reach));
        }
      }
    }
    return found;
  }
}
