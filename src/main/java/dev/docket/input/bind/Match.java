package dev.docket.input.bind;

import dev.docket.core.Field;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.Unit;
import dev.docket.input.value.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which columns of one header feed which fields of one vocabulary. */
final class Match {
  /** Ranks are spaced so that, under one name, the units rank in their declared order. */
  private static final int RANK_STEP = 64;

  private final Vocabulary vocabulary;
  private final Columns columns;
  private final List<List<Feed>> feeds = new ArrayList<>();
  private final List<Message> faults = new ArrayList<>();
  private final List<Message> remarks = new ArrayList<>();
  private int portugueseLead;

  /**
   * Matches a header.
   *
   * @param mapped the job's own headers, by field name
   */
  Match(Vocabulary vocabulary, Columns columns, Map<String, List<String>> mapped) {
    this.vocabulary = vocabulary;
    this.columns = columns;
    List<Field<?>> fields = vocabulary.fields();
    boolean[] taken = new boolean[columns.size()];
    boolean[] byJob = new boolean[fields.size()];
    for (int i = 0; i < fields.size(); i++) {
      feeds.add(new ArrayList<>());
      addMapped(i, mapped, taken);
      byJob[i] = !feeds.get(i).isEmpty();
    }
    List<Integer> unknown = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      Vocabulary.Term term = vocabulary.find(columns.name(column), columns.key(column));
      if (term == null) {
        unknown.add(column);
        continue;
      }
      portugueseLead += term.language() == null ? 0 : term.language() == Language.PT_BR ? 1 : -1;
      if (!taken[column] && !byJob[term.field()]) {
        add(term.field(), column, term.rank(), term.unit());
      }
    }
    for (int column : unknown) {
      if (!taken[column]) {
        noteNearMiss(column);
      }
    }
  }

  /** Returns a field's columns, best first. */
  List<Feed> feeds(int field) {
    return feeds.get(field);
  }

  /** Returns why the columns cannot be trusted. */
  List<Message> faults() {
    return faults;
  }

  List<Message> remarks() {
    return remarks;
  }

  /** Returns how many more of the headers are Portuguese than English. */
  int portugueseLead() {
    return portugueseLead;
  }

  private void addMapped(int index, Map<String, List<String>> mapped, boolean[] taken) {
    Field<?> field = vocabulary.fields().get(index);
    int rank = 0;
    for (Map.Entry<String, List<String>> entry : mapped.entrySet()) {
      Unit unit = null;
      for (Unit declared : field.units()) {
        unit = field.nameIn(declared).equals(entry.getKey()) ? declared : unit;
      }
      if (unit == null && !Vocabulary.stem(field).equals(entry.getKey())) {
        continue;
      }
      for (String header : entry.getValue()) {
        for (int column : columns.find(header)) {
          if (feeds.get(index).stream().noneMatch(feed -> feed.column() == column)) {
            Unit written = unitIn(column, index);
            add(index, column, rank, written != null ? written : unit);
            taken[column] = true;
          }
        }
        rank++;
      }
    }
  }

  /** Returns the unit that a column's own name gives, as "ALT (cm)" and "altura_cm" do. */
  private @Nullable Unit unitIn(int column, int index) {
    Vocabulary.Term term = vocabulary.find(columns.name(column), columns.key(column));
    return term != null && term.field() == index && term.unit() != null
        ? term.unit()
        : Units.find(vocabulary.fields().get(index), Vocabulary.note(columns.name(column)));
  }

  private void add(int index, int column, int nameRank, @Nullable Unit named) {
    Field<?> field = vocabulary.fields().get(index);
    Unit unit = named;
    String below = field.units().isEmpty() ? "" : columns.unitBelow(column);
    if (!below.isEmpty()) {
      unit = Units.find(field, below);
      if (unit == null) {
        faults.add(unknownUnit(column, below, field));
      } else if (named != null && !named.name().equals(unit.name())) {
        faults.add(Text.BIND.get("two-units", columns.describe(column), named.name(), below));
      }
    }
    int rank = nameRank * RANK_STEP;
    for (int i = 0; unit != null && i < field.units().size(); i++) {
      rank += field.units().get(i).name().equals(unit.name()) ? i : 0;
    }
    List<Feed> ranked = feeds.get(index);
    int place = 0;
    while (place < ranked.size() && ranked.get(place).rank() < rank) {
      place++;
    }
    if (place < ranked.size() && ranked.get(place).rank() == rank) {
      Message first = columns.describe(ranked.get(place).column());
      faults.add(Text.BIND.get("two-columns", first, columns.describe(column), field.name()));
    } else {
      ranked.add(place, new Feed(column, rank, unit));
    }
  }

  /** Explains why a header such as "Peso (g)" is not taken for "Peso". */
  private void noteNearMiss(int column) {
    Vocabulary.Term term = vocabulary.withoutBrackets(columns.name(column));
    if (term == null || !feeds.get(term.field()).isEmpty()) {
      return;
    }
    Field<?> field = vocabulary.fields().get(term.field());
    if (field.units().isEmpty()) {
      remarks.add(Text.BIND.get("near-miss", columns.describe(column), field.name()));
    } else {
      faults.add(unknownUnit(column, Vocabulary.note(columns.name(column)), field));
    }
  }

  private Message unknownUnit(int column, String unit, Field<?> field) {
    return Text.BIND.get(
        "column-unit", columns.describe(column), unit, field.name(), Units.names(field));
  }
}
