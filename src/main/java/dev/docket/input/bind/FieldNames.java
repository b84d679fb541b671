package dev.docket.input.bind;

import dev.docket.core.Field;
import dev.docket.core.Language;
import dev.docket.core.Unit;
import dev.docket.core.Vocabulary;
import dev.docket.input.bind.SourceColumn.Trust;
import dev.docket.input.value.CellText;
import dev.docket.input.value.ValueReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Some fields, and every header that they answer to exactly, by its {@link CellText#key}. */
final class FieldNames {
  /**
   * What a header means.
   *
   * @param field an index into {@link #fields()}
   * @param rank 0 for a field's own names, then its aliases in order
   * @param dayFirst 1 if the header's language puts the day first, -1 for English, else 0
   */
  record Term(int field, int rank, @Nullable Unit unit, int dayFirst, Trust trust) {}

  private static final int LONGEST_UNIT = 16;

  private final List<Field<?>> fields;
  private final HeaderWords words;
  private final List<ValueReader> readers = new ArrayList<>();
  private final Map<String, Term> terms = new HashMap<>();
  private @Nullable LooseNames loose;

  /**
   * Gathers the names of some fields.
   *
   * @param missing the job's codes for "unknown", by any name of a field
   */
  FieldNames(List<Field<?>> fields, Map<String, List<String>> missing, HeaderWords words) {
    this.words = words;
    this.fields = fields;
    for (int i = 0; i < fields.size(); i++) {
      Field<?> field = fields.get(i);
      List<String> codes = new ArrayList<>(missing.getOrDefault(field.stem(), List.of()));
      Term own = new Term(i, 0, null, 0, trustIn(field));
      for (Unit unit : field.units()) {
        terms.put(CellText.key(field.nameIn(unit)), in(unit, own));
        codes.addAll(missing.getOrDefault(field.nameIn(unit), List.of()));
      }
      terms.putIfAbsent(CellText.key(field.name()), own);
      readers.add(new ValueReader(field, codes));
    }
    for (int i = 0; i < fields.size(); i++) {
      Field<?> field = fields.get(i);
      int rank = 1;
      for (Field.Alias alias : field.aliases()) {
        int dayFirst = alias.language() == null ? 0 : alias.language() == Language.EN ? -1 : 1;
        add(alias.header(), new Term(i, rank++, null, dayFirst, trustIn(field)));
      }
      add(field.stem(), new Term(i, rank, null, 0, trustIn(field)));
    }
    for (int i = 0; i < fields.size(); i++) {
      addSection(i, "lenient", Trust.LENIENT);
      addSection(i, "weak", Trust.WEAK);
    }
  }

  private static Trust trustIn(Field<?> field) {
    return field.isLenient() ? Trust.LENIENT : Trust.STRICT;
  }

  private void addSection(int index, String section, Trust trust) {
    Field<?> field = fields.get(index);
    for (Vocabulary.Term alias : field.vocabulary().terms(field.stem() + " " + section)) {
      // A header that is a unit's name, as "feet" is, gives that unit.
      Unit unit = reader(index).units().find(alias.text());
      add(alias.text(), new Term(index, terms.size(), unit, dayFirst(alias.language()), trust));
    }
  }

  private void add(String header, Term term) {
    terms.putIfAbsent(CellText.key(header), term);
  }

  static int dayFirst(String language) {
    return language.equals("any") ? 0 : language.equals("en") ? -1 : 1;
  }

  private Term in(Unit unit, Term term) {
    boolean lenient =
        fields.get(term.field()).vocabulary().words("lenient units").contains(unit.name());
    Trust trust = lenient ? Trust.LENIENT : term.trust();
    return new Term(term.field(), term.rank(), unit, term.dayFirst(), trust);
  }

  List<Field<?>> fields() {
    return fields;
  }

  ValueReader reader(int field) {
    return readers.get(field);
  }

  /** Returns the same names as words. A file whose headers are all exact never needs them. */
  synchronized LooseNames loose() {
    if (loose == null) {
      loose = new LooseNames(readers, words);
    }
    return loose;
  }

  /** Returns what a header means; null if it is no field's, or has a unit that is not. */
  @Nullable Term find(String name, String key) {
    Term bare = withoutBrackets(name);
    if (bare != null) {
      String note = note(name);
      Field<?> field = fields.get(bare.field());
      Unit unit = reader(bare.field()).units().find(note);
      if (unit != null) {
        return in(unit, bare);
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
        Unit unit = reader(term.field()).units().find(key.substring(cut));
        if (unit != null) {
          return in(unit, whole != null ? whole : term);
        }
      }
    }
    return whole;
  }

  static boolean isDatePattern(String key) {
    return key.length() >= 6 && key.chars().allMatch(c -> "dmya".indexOf(c) >= 0);
  }
}
