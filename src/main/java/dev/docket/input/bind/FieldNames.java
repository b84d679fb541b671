package dev.docket.input.bind;

import dev.docket.core.Field;
import dev.docket.core.Unit;
import dev.docket.core.Vocabulary;
import dev.docket.input.value.CellText;
import dev.docket.input.value.ValueReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
   * @param section the section of the vocabulary that has it, as in {@link SourceColumn}
   */
  record Term(int field, int rank, @Nullable Unit unit, int dayFirst, String section) {
    Term in(@Nullable Unit other) {
      return new Term(field, rank, other, dayFirst, section);
    }
  }

  private static final int LONGEST_UNIT = 16;

  private final List<Field<?>> fields;
  private final HeaderWords words;
  private final List<ValueReader> readers = new ArrayList<>();
  private final Map<String, Term> terms = new HashMap<>();

  /** The same names as they are written, in order. */
  private final Map<String, Term> written = new LinkedHashMap<>();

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
      Term own = new Term(i, 0, null, 0, "");
      for (Unit unit : field.units()) {
        terms.put(CellText.key(field.nameIn(unit)), own.in(unit));
        codes.addAll(missing.getOrDefault(field.nameIn(unit), List.of()));
      }
      terms.putIfAbsent(CellText.key(field.name()), own);
      readers.add(new ValueReader(field, codes));
    }
    for (int i = 0; i < fields.size(); i++) {
      Field<?> field = fields.get(i);
      for (String section : Field.NAME_SECTIONS) {
        for (Vocabulary.Term name :
            field.vocabulary().terms((field.stem() + " " + section).strip())) {
          add(i, name.text(), name.language(), section);
        }
      }
      for (Field.Alias alias : field.aliases()) {
        add(i, alias.header(), alias.language() == null ? "any" : alias.language().tag(), "");
      }
      add(i, field.stem(), "any", "");
    }
  }

  private void add(int field, String name, String language, String section) {
    if (!written.containsKey(name)) {
      int dayFirst = language.equals("any") ? 0 : language.equals("en") ? -1 : 1;
      // A header that is a unit's name, as "feet" is, gives that unit.
      Term term =
          new Term(field, terms.size(), reader(field).units().find(name), dayFirst, section);
      terms.putIfAbsent(CellText.key(name), term);
      written.put(name, term);
    }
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
      loose = new LooseNames(readers, written, words);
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
        Unit unit = reader(term.field()).units().find(key.substring(cut));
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
