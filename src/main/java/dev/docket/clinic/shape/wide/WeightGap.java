package dev.docket.clinic.shape.wide;

import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A column that stands where a group lacks its weight, as {@code Pseo 2} or {@code Peso final} does
 * after {@code Data 2}.
 */
record WeightGap(String group, int column) {
  /** Returns the gaps of a header, from left to right. */
  static List<WeightGap> in(List<WideColumn> columns, List<String> names) {
    Set<String> whole = new HashSet<>();
    Set<String> usual = new HashSet<>();
    int first = columns.size();
    int last = -1;
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).isWeight() && !hasNoNumber(columns.get(i))) {
        whole.add(columns.get(i).group());
        first = Math.min(first, i);
        last = i;
      }
    }
    // "PA 2" is no weight if a whole group has "PA 1" beside its own.
    columns.stream()
        .filter(column -> whole.contains(column.group()))
        .forEach(column -> usual.add(CellText.key(column.name())));
    Set<String> dated = new HashSet<>();
    columns.stream().filter(WideColumn::isDating).forEach(column -> dated.add(column.group()));

    List<WeightGap> gaps = new ArrayList<>();
    for (int i = 0; i < columns.size() && !whole.isEmpty(); i++) {
      WideColumn column = columns.get(i);
      boolean isFree =
          column.isWeight()
              ? hasNoNumber(column)
              : column.field().isEmpty() && !usual.contains(CellText.key(column.name()));
      if (isFree) {
        String group = groupAt(i, columns, names, whole);
        boolean isVisit = dated.contains(group) || (first < i && i < last);
        if (!group.isEmpty() && !whole.contains(group) && isVisit) {
          gaps.add(new WeightGap(group, i));
        }
      }
    }
    return gaps;
  }

  private static boolean hasNoNumber(WideColumn column) {
    return column.isShared() || column.group().equals(column.name());
  }

  /** Returns a column's own number, or else that of a neighbour whose group lacks a weight. */
  private static String groupAt(
      int place, List<WideColumn> columns, List<String> names, Set<String> whole) {
    NumberedName numbered = NumberedName.of(names.get(place));
    if (numbered != null) {
      return numbered.number();
    }
    return IntStream.of(place - 1, place + 1)
        .filter(i -> i >= 0 && i < columns.size() && !hasNoNumber(columns.get(i)))
        .mapToObj(i -> columns.get(i).group())
        .filter(group -> !whole.contains(group))
        .findFirst()
        .orElse("");
  }
}
