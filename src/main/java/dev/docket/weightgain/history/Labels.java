package dev.docket.weightgain.history;

import dev.docket.core.Carried;
import dev.docket.core.Case;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What names a patient to a person: her id and the job's kept and group columns, by column. */
record Labels(Map<String, String> byColumn) {
  static final Labels NONE = new Labels(Map.of());
  static final String ID = "id";

  static Labels of(Case subject, Carried carried) {
    Map<String, String> given = new TreeMap<>();
    for (int i = 0; i < carried.keep().size(); i++) {
      given.put(carried.keep().get(i), subject.carried(i));
    }
    carried.groupBy().ifPresent(column -> given.put(column, carried.groupOf(subject)));
    given.put(ID, subject.id());
    given.values().removeIf(String::isBlank);
    return new Labels(given);
  }

  static Labels parse(String stored) {
    List<String> parts = Joined.split(stored);
    Map<String, String> byColumn = new TreeMap<>();
    for (int i = 0; i + 1 < parts.size(); i += 2) {
      byColumn.put(parts.get(i), parts.get(i + 1));
    }
    return new Labels(byColumn);
  }

  String stored() {
    List<String> parts = new ArrayList<>();
    byColumn.forEach((column, text) -> Collections.addAll(parts, column, text));
    return Joined.of(parts);
  }

  /** Returns a column's text; empty if no record gave one. */
  String get(String column) {
    return byColumn.getOrDefault(column, "");
  }

  Labels updatedBy(Labels newer) {
    Map<String, String> merged = new TreeMap<>(byColumn);
    merged.putAll(newer.byColumn);
    return new Labels(merged);
  }
}
