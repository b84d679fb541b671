package dev.docket.clinic.shape.observations;

import static dev.docket.clinic.shape.observations.ObservationBinder.NO_COLUMN;

import dev.docket.input.bind.Binder;
import dev.docket.input.value.CellText;
import dev.docket.weightgain.Fields;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds what each column of a long table is for. A column serves one purpose. */
final class LongColumns {
  final List<Integer> values;
  final boolean hasSureValue;
  final List<Integer> codes;
  final List<Integer> concepts;
  final List<Integer> labels;

  private final List<String> names;
  private final Map<String, Integer> byKey = new HashMap<>();
  private final Map<String, List<String>> mapped;
  private final BitSet taken = new BitSet();

  LongColumns(List<String> names, Map<String, List<String>> mapped) {
    this.names = names;
    this.mapped = mapped;
    for (int column = 0; column < names.size(); column++) {
      byKey.putIfAbsent(CellText.key(names.get(column)), column);
    }
    List<Integer> ownCodes = takeMapped("code");
    values = take("value", "value column");
    hasSureValue = !values.isEmpty();
    values.addAll(take("vague value column"));
    codes = ownCodes.isEmpty() ? take("code column") : ownCodes;
    concepts = take("concept column");
    labels = take("name column");
    if (labels.isEmpty()) {
      labels.addAll(take("vague name column"));
    }
    // A column that the job maps may hold names as well as codes, and so may "concept".
    labels.addAll(codes);
    labels.addAll(concepts);
  }

  boolean saysWhat() {
    return !labels.isEmpty();
  }

  int patient(Binder binder) {
    int column = first(take(Binder.ID, "patient column"));
    return column != NO_COLUMN ? column : feeding(Binder.ID, binder);
  }

  /**
   * Returns the day of the observation. A usual name for a visit's date comes before a vague one.
   */
  int date(Binder binder) {
    int column = first(take(Fields.VISIT_DATE.name(), "date column"));
    column = column != NO_COLUMN ? column : feeding(Fields.VISIT_DATE.name(), binder);
    return column != NO_COLUMN ? column : first(take("vague date column"));
  }

  int unit() {
    int column = first(take("unit", "unit column"));
    for (int beside : column == NO_COLUMN ? take("unit column beside value") : List.<Integer>of()) {
      column = values.contains(beside - 1) ? beside : column;
    }
    return column;
  }

  int named(String section) {
    return first(take(section));
  }

  boolean isTaken(int column) {
    return taken.get(column);
  }

  private int feeding(String field, Binder binder) {
    List<String> free = new ArrayList<>(names);
    taken.stream().forEach(column -> free.set(column, ""));
    List<String> found = binder.bindPartial(free).feeds().getOrDefault(field, List.of());
    return found.isEmpty() ? NO_COLUMN : first(takeKeys(List.of(CellText.key(found.get(0)))));
  }

  private List<Integer> take(String jobKey, String section) {
    List<Integer> own = takeMapped(jobKey);
    return own.isEmpty() ? take(section) : own;
  }

  private List<Integer> takeMapped(String jobKey) {
    return takeKeys(mapped.getOrDefault(jobKey, List.of()).stream().map(CellText::key).toList());
  }

  private List<Integer> take(String section) {
    return takeKeys(ObservationWords.keys(section));
  }

  private List<Integer> takeKeys(List<String> wanted) {
    List<Integer> found = new ArrayList<>();
    for (String key : wanted) {
      int column = byKey.getOrDefault(key, NO_COLUMN);
      if (column != NO_COLUMN && !taken.get(column)) {
        taken.set(column);
        found.add(column);
      }
    }
    return found;
  }

  private static int first(List<Integer> columns) {
    return columns.isEmpty() ? NO_COLUMN : columns.get(0);
  }
}
