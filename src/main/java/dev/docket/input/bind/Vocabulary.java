package dev.docket.input.bind;

import dev.docket.core.Field;
import dev.docket.core.Language;
import dev.docket.core.Unit;
import dev.docket.input.value.CellText;
import dev.docket.input.value.Units;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every header that some fields answer to, as {@link CellText#key} writes it. */
final class Vocabulary {
  /**
   * What a header means.
   *
   * @param field an index into {@link #fields()}
   * @param rank 0 for a field's own names, then its aliases in order
   */
  record Term(int field, int rank, @Nullable Unit unit, @Nullable Language language) {
    Term in(Unit other) {
      return new Term(field, rank, other, language);
    }
  }

  private static final int LONGEST_UNIT = 16;

  private final List<Field<?>> fields;
  private final Map<String, Term> terms = new HashMap<>();

  Vocabulary(List<Field<?>> fields) {
    this.fields = fields;
    for (int i = 0; i < fields.size(); i++) {
      Field<?> field = fields.get(i);
      for (Unit unit : field.units()) {
        terms.put(CellText.key(field.nameIn(unit)), new Term(i, 0, unit, null));
      }
      terms.putIfAbsent(CellText.key(field.name()), new Term(i, 0, null, null));
    }
    for (int i = 0; i < fields.size(); i++) {
      int rank = 1;
      for (Field.Alias alias : fields.get(i).aliases()) {
        terms.putIfAbsent(
            CellText.key(alias.header()), new Term(i, rank++, null, alias.language()));
      }
      terms.putIfAbsent(CellText.key(stem(fields.get(i))), new Term(i, rank, null, null));
    }
  }

  /** Returns a field's name without a unit. */
  static String stem(Field<?> field) {
    String name = field.name();
    return field.units().isEmpty()
        ? name
        : name.substring(0, name.length() - field.units().get(0).name().length() - 1);
  }

  List<Field<?>> fields() {
    return fields;
  }

  /** Returns what a header means; null if it is no field's, or has a unit that is not. */
  @Nullable Term find(String name, String key) {
    Term bare = withoutBrackets(name);
    if (bare != null) {
      String note = note(name);
      Field<?> field = fields.get(bare.field());
      Unit unit = Units.find(field, note);
      if (unit != null) {
        return bare.in(unit);
      } else if (field.type() == Field.Type.DATE && isDatePattern(CellText.key(note))) {
        return bare;
      } else if (CellText.key(note).isEmpty() && !field.units().isEmpty()) {
        return null;
      }
    }
    Term whole = terms.get(key);
    return whole != null && whole.unit() != null ? whole : withUnit(key, whole);
  }

  /** Returns what a header would mean without the brackets at its end. */
  @Nullable Term withoutBrackets(String name) {
    int open = Columns.bracketAt(name);
    return open > 0 ? terms.get(CellText.key(name.substring(0, open))) : null;
  }

  /** Returns the text in the brackets at the end of a header; empty if there are none. */
  static String note(String name) {
    int open = Columns.bracketAt(name);
    return open < 0 ? "" : name.substring(open + 1, name.length() - 1);
  }

  /** Matches "peso_kg" and "peso em kg", even where that is an alias in its own right. */
  private @Nullable Term withUnit(String key, @Nullable Term whole) {
    for (int cut = Math.max(1, key.length() - LONGEST_UNIT); cut < key.length(); cut++) {
      String start = key.substring(0, cut);
      Term term = terms.get(start);
      if (term == null && (start.endsWith("em") || start.endsWith("in"))) {
        term = terms.get(start.substring(0, cut - 2));
      }
      if (term != null && term.unit() == null && (whole == null || whole.field() == term.field())) {
        Unit unit = Units.find(fields.get(term.field()), key.substring(cut));
        if (unit != null) {
          return (whole != null ? whole : term).in(unit);
        }
      }
    }
    return whole;
  }

  static boolean isDatePattern(String key) {
    return key.length() >= 6 && key.chars().allMatch(c -> "dmya".indexOf(c) >= 0);
  }
}
