package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Unit;
import dev.docket.input.bind.SourceColumn.Trust;
import dev.docket.input.value.Units;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of one header feed which of some fields. The constructor takes the job's own
 * headers and the exact ones. {@link #guess} then looks at the columns that nobody took.
 */
final class ColumnMatch {
  /** Ranks are spaced so that, under one name, the units rank in their declared order. */
  private static final int RANK_STEP = 64;

  private final FieldNames names;
  private final Columns columns;
  private final List<FieldColumns> found = new ArrayList<>();
  private final BitSet taken = new BitSet();
  private final BitSet named = new BitSet();
  private final List<Message> faults = new ArrayList<>();
  private final List<Message> remarks = new ArrayList<>();
  private int strictDayFirst;
  private int lenientDayFirst;

  /**
   * Matches a header.
   *
   * @param mapped the job's own headers, by field name
   */
  ColumnMatch(FieldNames names, Columns columns, Map<String, List<String>> mapped) {
    this.names = names;
    this.columns = columns;
    for (int i = 0; i < names.fields().size(); i++) {
      found.add(new FieldColumns(columns));
      addMapped(i, mapped);
    }
    for (int column = 0; column < columns.size(); column++) {
      FieldNames.Term term = names.find(columns.name(column), columns.key(column));
      if (term != null) {
        addExact(column, term);
      }
    }
  }

  FieldNames names() {
    return names;
  }

  FieldColumns of(int field) {
    return found.get(field);
  }

  /**
   * Returns the columns that surely hold one of these fields, so that no other may guess at them.
   */
  BitSet taken() {
    return taken;
  }

  /** Returns why the columns cannot be trusted. */
  List<Message> faults() {
    return faults;
  }

  List<Message> remarks() {
    return remarks;
  }

  /** Counts the strict or the other headers whose language puts the day first, less the English. */
  int dayFirstLead(boolean strict) {
    return strict ? strictDayFirst : lenientDayFirst;
  }

  private void addMapped(int index, Map<String, List<String>> mapped) {
    Field<?> field = names.fields().get(index);
    Trust trust = field.isLenient() ? Trust.LENIENT : Trust.STRICT;
    int rank = 0;
    for (Map.Entry<String, List<String>> entry : mapped.entrySet()) {
      Unit unit = null;
      for (Unit declared : field.units()) {
        unit = field.nameIn(declared).equals(entry.getKey()) ? declared : unit;
      }
      if (unit == null && !field.stem().equals(entry.getKey())) {
        continue;
      }
      for (String header : entry.getValue()) {
        for (int column : columns.find(header)) {
          if (!of(index).has(columns.valueOf(column))) {
            Unit written = unitIn(column, index);
            add(
                index,
                new SourceColumn(
                    column, rank, written != null ? written : unit, Certainty.MAPPED, trust));
            taken.set(column);
          }
        }
        rank++;
      }
    }
  }

  /** Returns the unit that a column's own name gives, as "ALT (cm)" and "altura_cm" do. */
  private @Nullable Unit unitIn(int column, int index) {
    FieldNames.Term term = names.find(columns.name(column), columns.key(column));
    return term != null && term.field() == index && term.unit() != null
        ? term.unit()
        : names.reader(index).units().find(FieldNames.note(columns.name(column)));
  }

  private void addExact(int column, FieldNames.Term term) {
    named.set(column);
    if (term.trust() == Trust.STRICT) {
      strictDayFirst += term.dayFirst();
    } else {
      lenientDayFirst += term.dayFirst();
    }
    if (taken.get(column)) {
      return;
    }
    int index = fieldWithUnitBelow(column, term.field());
    Trust trust = index == term.field() ? term.trust() : Trust.LENIENT;
    if (!of(index).isMapped()) {
      add(index, new SourceColumn(column, term.rank(), term.unit(), Certainty.EXACT, trust));
    }
    taken.set(column, trust == Trust.STRICT);
  }

  /** The row of units can make a column another field's, if its name and unit match that field. */
  private int fieldWithUnitBelow(int column, int index) {
    if (columns.unitBelow(column).isEmpty() || !names.fields().get(index).units().isEmpty()) {
      return index;
    }
    LooseNames.Guess guess =
        names.loose().guess(columns.name(column) + " " + columns.unitBelow(column));
    return guess != null && guess.matches() ? guess.field() : index;
  }

  /** Adds a column to a field, with the unit under it and a rank that allows for its unit. */
  private void add(int index, SourceColumn source) {
    Field<?> field = names.fields().get(index);
    Units units = names.reader(index).units();
    int column = source.index();
    Message fault = null;
    Unit unit = source.unit();
    String below = field.units().isEmpty() ? "" : columns.unitBelow(column);
    if (!below.isEmpty()) {
      unit = units.find(below);
      if (unit == null) {
        fault = unknownUnit(column, below, index);
      } else if (source.unit() != null && !source.unit().name().equals(unit.name())) {
        fault = INPUT.get("two-units", columns.describe(column), source.unit().name(), below);
      }
    }
    int rank = source.rank() * RANK_STEP + (unit == null ? 0 : units.names().indexOf(unit.name()));
    SourceColumn ranked =
        new SourceColumn(columns.valueOf(column), rank, unit, source.certainty(), source.trust());
    if (!source.isStrict() && source.certainty() != Certainty.MAPPED) {
      of(index).consider(ranked, fault == null);
      return;
    }
    if (fault != null) {
      faults.add(fault);
    }
    SourceColumn rival = of(index).add(ranked);
    if (rival != null) {
      faults.add(
          INPUT.get(
              "two-columns",
              columns.describe(rival.index()),
              columns.describe(column),
              field.name()));
    }
  }

  /**
   * Matches the columns that are left by their words, and settles each field's columns.
   *
   * @param claimed the columns that any evaluator has {@link #taken}
   */
  void guess(BitSet claimed) {
    List<Integer> unknown = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      if (!claimed.get(column) && !named.get(column) && columns.isWordy(column)) {
        unknown.add(column);
      }
    }
    List<LooseNames.Guess> guesses = new ArrayList<>();
    for (int column : unknown) {
      guesses.add(names.loose().guess(columns.name(column)));
    }
    for (boolean inGroup : new boolean[] {false, true}) {
      for (int i = 0; i < guesses.size(); i++) {
        LooseNames.Guess guess = guesses.get(i);
        if (guess != null && guess.group().isEmpty() != inGroup) {
          addGuess(unknown.get(i), guess);
        }
      }
    }
    for (FieldColumns field : found) {
      field.settle();
    }
    for (int column = 0; column < columns.size(); column++) {
      if (!taken.get(column) && !named.get(column)) {
        noteNearMiss(column);
      }
    }
  }

  private void addGuess(int column, LooseNames.Guess guess) {
    if (!guess.group().isEmpty() && !hasMatchIn(guess.group())) {
      return;
    }
    int index = guess.matches() ? fieldWithUnitBelow(column, guess.field()) : guess.field();
    SourceColumn source = new SourceColumn(column, 0, guess.unit(), Certainty.LOOSE, Trust.LENIENT);
    if (guess.matches()) {
      lenientDayFirst += guess.dayFirst();
      add(index, source);
    } else {
      of(index).consider(source, false);
    }
  }

  private boolean hasMatchIn(String group) {
    return found.stream()
        .flatMap(field -> field.candidates().stream())
        .anyMatch(candidate -> columns.name(candidate.index()).startsWith(group));
  }

  /** Explains why a header such as "Peso (oz)" is not taken for "Peso". */
  private void noteNearMiss(int column) {
    FieldNames.Term term = names.withoutBrackets(columns.name(column));
    if (term == null || term.trust() != Trust.STRICT || !of(term.field()).sources().isEmpty()) {
      return;
    }
    if (found.stream().anyMatch(other -> other.has(column))) {
      return;
    }
    Field<?> field = names.fields().get(term.field());
    String note = FieldNames.note(columns.name(column));
    if (!field.units().isEmpty() && !names.loose().isUnlike(term.field(), columns.words.of(note))) {
      faults.add(unknownUnit(column, note, term.field()));
    } else if (field.units().isEmpty() && of(term.field()).unread().isEmpty()) {
      remarks.add(INPUT.get("near-miss", columns.describe(column), field.name()));
    }
  }

  private Message unknownUnit(int column, String unit, int index) {
    String field = names.fields().get(index).name();
    List<String> units = names.reader(index).units().names();
    return INPUT.get("column-unit", columns.describe(column), unit, field, units);
  }
}
