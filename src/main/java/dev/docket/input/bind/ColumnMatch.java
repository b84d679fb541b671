package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Unit;
import dev.docket.input.value.Units;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of one header are named for which of some fields. The constructor takes the job's
 * own headers and the exact ones. {@link #matchWords} then looks at the columns that nobody took.
 */
final class ColumnMatch {
  /** Ranks are spaced so that, under one name, the units rank in their declared order. */
  private static final int RANK_STEP = 64;

  /** A name that is matched by its words ranks after every exact one. */
  private static final int BY_WORDS = 1 << 16;

  private final FieldNames names;
  private final Columns columns;
  private final List<List<SourceColumn>> sources = new ArrayList<>();
  private final BitSet named = new BitSet();
  private final List<Message> faults = new ArrayList<>();
  private final Set<String> unreadable = new HashSet<>();
  private int dayFirstLead;

  /**
   * Matches a header.
   *
   * @param mapped the job's own headers, by field name
   */
  ColumnMatch(FieldNames names, Columns columns, Map<String, List<String>> mapped) {
    this.names = names;
    this.columns = columns;
    for (int i = 0; i < names.fields().size(); i++) {
      sources.add(new ArrayList<>());
      addMapped(i, mapped);
    }
    for (int column = 0; column < columns.size(); column++) {
      FieldNames.Term term = names.find(columns.name(column), columns.key(column));
      if (term != null) {
        dayFirstLead += term.dayFirst();
        addNamed(column, term, Certainty.EXACT);
      }
    }
  }

  FieldNames names() {
    return names;
  }

  /** Returns the columns of each field, best first. */
  List<List<SourceColumn>> sources() {
    return sources;
  }

  /** Returns the columns that are named for one of these fields, whether or not they feed it. */
  BitSet named() {
    return named;
  }

  /** Returns why no table under this header can be read. */
  List<Message> faults() {
    return faults;
  }

  /** Tells whether a field has a column that one of the {@link #faults} keeps from being read. */
  boolean isUnreadable(String field) {
    return unreadable.contains(field);
  }

  /** Counts the headers whose language puts the day first, less the English ones. */
  int dayFirstLead() {
    return dayFirstLead;
  }

  private void addMapped(int index, Map<String, List<String>> mapped) {
    Field<?> field = names.fields().get(index);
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
          add(
              index,
              new SourceColumn(
                  column, rank, Units.written(unitIn(column, index), unit), Certainty.MAPPED, ""));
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

  private void addNamed(int column, FieldNames.Term term, Certainty certainty) {
    int index = fieldWithUnitBelow(column, term.field());
    List<SourceColumn> known = sources.get(index);
    if (!named.get(column) && (known.isEmpty() || known.get(0).certainty() != Certainty.MAPPED)) {
      int rank = term.rank() + (certainty == Certainty.LOOSE ? BY_WORDS : 0);
      add(index, new SourceColumn(column, rank, term.unit(), certainty, term.section()));
    }
    named.set(column);
  }

  /** The row of units can make a column another field's, if its name and unit match that field. */
  private int fieldWithUnitBelow(int column, int index) {
    if (columns.unitBelow(column).isEmpty() || !names.fields().get(index).units().isEmpty()) {
      return index;
    }
    FieldNames.Term term =
        names.loose().find(columns.name(column) + " " + columns.unitBelow(column));
    return term != null ? term.field() : index;
  }

  /** Adds a column to a field, with the unit under it and a rank that allows for its unit. */
  private void add(int index, SourceColumn source) {
    Field<?> field = names.fields().get(index);
    Units units = names.reader(index).units();
    int column = source.index();
    Unit unit = source.unit();
    String below = field.units().isEmpty() ? "" : columns.unitBelow(column);
    if (!below.isEmpty()) {
      unit = Units.written(units.find(below), source.unit());
      if (units.find(below) == null) {
        faults.add(unknownUnit(column, below, index));
      } else if (source.unit() != null && !source.unit().equals(unit)) {
        faults.add(INPUT.get("two-units", columns.describe(column), source.unit().name(), below));
      }
    }
    int rank = source.rank() * RANK_STEP + (unit == null ? 0 : units.names().indexOf(unit.name()));
    SourceColumn ranked =
        new SourceColumn(columns.valueOf(column), rank, unit, source.certainty(), source.section());
    named.set(column);
    for (SourceColumn other : sources.get(index)) {
      if (other.index() == ranked.index()) {
        return; // A JSON object and its member "value" are one column.
      } else if (other.rank() == rank && columns.name(other.index()).equals(columns.name(column))) {
        // A job could not say which of two equal headers it means, so there is nothing to ask.
        faults.add(
            INPUT.get(
                "two-columns",
                columns.describe(other.index()),
                columns.describe(column),
                field.name()));
        return;
      }
    }
    sources.get(index).add(ranked);
    sources.get(index).sort(SourceColumn.BEST_FIRST);
  }

  /**
   * Matches the columns that are left by their words.
   *
   * @param claimed the columns that the job or an exact name gives to any evaluator
   */
  void matchWords(BitSet claimed) {
    List<Integer> left =
        IntStream.range(0, columns.size())
            .filter(column -> !claimed.get(column) && columns.isWordy(column))
            .boxed()
            .toList();
    for (int column : left) {
      FieldNames.Term term = names.loose().find(columns.name(column));
      if (term != null) {
        addNamed(column, term, Certainty.LOOSE);
      }
    }
    for (int column : left) {
      if (!named.get(column)) {
        matchBesideOthers(column);
      }
    }
  }

  private void matchBesideOthers(int column) {
    String name = columns.name(column);
    FieldNames.Term inGroup = names.loose().find(name, this::hasMatchIn);
    FieldNames.Term bare = names.withoutBrackets(name);
    if (inGroup != null) {
      addNamed(column, inGroup, Certainty.LOOSE);
    } else if (bare != null
        && sources.get(bare.field()).isEmpty()
        && !names.fields().get(bare.field()).units().isEmpty()
        && !names.loose().isUnlike(bare.field(), columns.words.of(FieldNames.note(name)))) {
      // This explains why a header such as "Peso (oz)" is not taken for "Peso".
      faults.add(unknownUnit(column, FieldNames.note(name), bare.field()));
    }
  }

  private boolean hasMatchIn(String group) {
    return named.stream().anyMatch(column -> columns.name(column).startsWith(group));
  }

  private Message unknownUnit(int column, String unit, int index) {
    String field = names.fields().get(index).name();
    unreadable.add(field);
    return INPUT.get(
        "column-unit", columns.describe(column), unit, field, names.reader(index).units().names());
  }
}
