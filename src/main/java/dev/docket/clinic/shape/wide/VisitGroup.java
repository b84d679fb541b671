package dev.docket.clinic.shape.wide;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * One group of a wide sheet, as a table with one visit a row. Every column keeps its place, and
 * those of the other groups lose their names.
 *
 * @param weights the columns that hold its weight
 * @param week a gestational age that no column holds, which follows the row's cells; else null
 */
record VisitGroup(String label, List<String> names, List<Integer> weights, @Nullable String week) {

  /** Makes the group with this label; for an empty label, the columns that are in no group. */
  static VisitGroup of(String label, List<WideColumn> columns) {
    Set<String> fields = new HashSet<>();
    List<Integer> weights = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (WideColumn column : columns) {
      boolean own = column.group().equals(label);
      if (own && column.isWeight()) {
        weights.add(names.size());
      }
      names.add(own ? column.name() : "");
      fields.add(own ? column.field() : "");
    }
    for (int i = 0; i < columns.size(); i++) {
      if (!names.get(i).isEmpty() && columns.get(i).field().equals(WideColumn.BARE_VISIT)) {
        names.set(i, fields.add(WideColumn.DATE) ? WideColumn.DATE : "");
      }
    }
    boolean several = GroupSearch.groups(columns).size() > 1;
    addShared(columns, fields, names, several && !label.isEmpty());
    addLasting(columns, fields, names);

    String week = null;
    if (!weights.isEmpty()
        && !fields.contains(WideColumn.WEEKS)
        && !fields.contains(WideColumn.DATE)) {
      if (columns.get(weights.get(0)).byWeek()) {
        week = label;
      } else if (several || columns.stream().anyMatch(WideColumn::isDating)) {
        // An empty age keeps a visit with no date from being judged as the end of the pregnancy.
        week = "";
      }
    }
    if (week != null) {
      names.add(WideColumn.WEEKS);
    }
    return new VisitGroup(label, names, weights, week);
  }

  /**
   * Adds the row's columns, but for those whose field the group has a column of its own for. One
   * date or age cannot be true of several visits, so {@code oneOfSeveral} leaves those out too.
   */
  private static void addShared(
      List<WideColumn> columns, Set<String> fields, List<String> names, boolean oneOfSeveral) {
    Set<String> own = Set.copyOf(fields);
    for (int i = 0; i < columns.size(); i++) {
      WideColumn column = columns.get(i);
      if (column.isShared()
          && !(oneOfSeveral && column.isDating())
          && (column.field().isEmpty() || !own.contains(column.field()))) {
        names.set(i, column.name());
        fields.add(column.field());
      }
    }
  }

  /** A height that only the first visit has a column for holds for the others too. */
  private static void addLasting(List<WideColumn> columns, Set<String> fields, List<String> names) {
    for (int i = 0; i < columns.size(); i++) {
      WideColumn column = columns.get(i);
      if (!column.field().isEmpty() && !column.isOfOneVisit() && fields.add(column.field())) {
        names.set(i, column.name());
      }
    }
  }

  /** Returns a row's cells, one for each of the {@link #names}. */
  String[] cellsOf(String[] row) {
    return week == null ? row : ArrayUtils.add(row, week);
  }
}
