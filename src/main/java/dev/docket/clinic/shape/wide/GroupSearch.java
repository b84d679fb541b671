package dev.docket.clinic.shape.wide;

import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Certainty;
import dev.docket.input.value.CellText;
import dev.docket.weightgain.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Sorts a header's columns into groups: by their numbers, their headings, or their repeats. */
final class GroupSearch {
  /** R's readers tell equal names apart by their places, as in {@code Peso...4}. */
  private static final Pattern PLACE = Pattern.compile("\\.{3}\\d+$");

  private static final Pattern BRACKETS = Pattern.compile("\\s*[(\\[][^(\\[]*$");

  private final Binder binder;
  private final List<WideColumn> columns = new ArrayList<>();

  /** The names that the job gives in full, and so means as they stand. */
  private final Set<String> namedByJob = new HashSet<>();

  private GroupSearch(Binder binder) {
    this.binder = binder;
    List<String> named = new ArrayList<>(binder.rules().carried().columns());
    binder.rules().columns().values().forEach(named::addAll);
    named.forEach(name -> namedByJob.add(CellText.key(name)));
  }

  /**
   * Returns every column, each in its group; none if the header has no groups of visits.
   *
   * @param namesOneWeight whether the job maps the weight to a whole name. It has then chosen that
   *     column alone, unless the column stands where a group lacks its weight.
   */
  static List<WideColumn> find(List<String> names, Binder binder, boolean namesOneWeight) {
    GroupSearch search = new GroupSearch(binder);
    for (String name : names) {
      search.columns.add(search.byNumber(PLACE.matcher(CellText.trim(name)).replaceFirst("")));
    }
    search.groupRepeats();
    search.groupByHeading();
    boolean filled = search.fillGaps(names);
    if (groups(search.columns).isEmpty()
        || search.hasOnlyAFirstWeight(names)
        || (namesOneWeight && !filled)) {
      return List.of();
    }
    search.groupUnnumberedVisits();
    search.placeDatings(names);
    return search.columns;
  }

  /** Gives a group that lacks its weight the column that stands there, if the job maps it. */
  private boolean fillGaps(List<String> names) {
    boolean filled = false;
    for (WeightGap gap : WeightGap.in(columns, names)) {
      WideColumn column = columns.get(gap.column());
      if (column.isWeight() && namedByJob.contains(CellText.key(column.name()))) {
        columns.set(gap.column(), column.inGroup(gap.group()));
        filled = true;
      }
    }
    return filled;
  }

  /** A job says that an unnumbered "GA" is the first visit's by mapping it as "GA 1". */
  private void placeDatings(List<String> names) {
    Set<String> absent = new HashSet<>(namedByJob);
    names.forEach(name -> absent.remove(CellText.key(name)));
    for (String group : absent.isEmpty() ? List.<String>of() : groups(columns)) {
      for (int i = 0; i < columns.size(); i++) {
        String name = columns.get(i).name() + " " + group;
        if (columns.get(i).isShared() && absent.contains(CellText.key(name))) {
          WideColumn placed = column(group, name, false);
          columns.set(i, placed.isDating() ? placed : columns.get(i));
          if (placed.field().equals(WideColumn.WEEKS)) {
            columns.replaceAll(
                each -> each.isShared() && each.isDays() ? each.inGroup(group) : each);
          }
        }
      }
    }
  }

  /** Returns the groups that have a column for a weight, from left to right. */
  static List<String> groups(List<WideColumn> columns) {
    return columns.stream()
        .filter(column -> column.isWeight() && !column.isShared())
        .map(WideColumn::group)
        .distinct()
        .toList();
  }

  /** With no second weight, "First weight" is another name for the weight before. */
  private boolean hasOnlyAFirstWeight(List<String> names) {
    for (int i = 0; i < columns.size(); i++) {
      WideColumn column = columns.get(i);
      if (column.isWeight()
          && !column.isShared()
          && !binder.feeds(names.get(i), Fields.PRE_WEIGHT)) {
        return false;
      }
    }
    return true;
  }

  private WideColumn byNumber(String name) {
    NumberedName parts = NumberedName.of(name);
    WideColumn whole = column("", name, false);
    if (parts == null) {
      return whole;
    }
    WideColumn brief = column(parts.number(), parts.stem(), parts.byWeek());
    WideColumn found = brief;
    if (brief.field().isEmpty()) {
      WideColumn longer = column(parts.number(), parts.longStem(), false);
      found = longer.field().isEmpty() ? brief : longer;
    }
    // The job may say that "Peso 0" is the weight before.
    boolean meansOther =
        !whole.field().isEmpty()
            && !whole.field().equals(found.field())
            && (found.field().isEmpty() || isSure(name));
    if (meansOther || (namedByJob.contains(CellText.key(name)) && !found.isOfOneVisit())) {
      return whole;
    }
    // "Consulta 1" beside "Peso 1" holds the visit's date.
    boolean bareVisit = found.name().isEmpty() && parts.byVisit();
    return bareVisit ? new WideColumn(parts.number(), name, WideColumn.BARE_VISIT, false) : found;
  }

  /** A weight in an unknown unit counts as a weight, so that binding it gives the true cause. */
  private WideColumn column(String group, String name, boolean byWeek) {
    String field = binder.nameOfField(name);
    String bare = BRACKETS.matcher(name).replaceFirst("");
    if (field.isEmpty() && !group.isEmpty() && GroupWords.WEIGHT.contains(CellText.key(bare))) {
      field = WideColumn.WEIGHT;
    }
    return new WideColumn(group, name, field, byWeek);
  }

  private boolean isSure(String name) {
    return binder.fieldOf(name).filter(found -> found.certainty() != Certainty.LOOSE).isPresent();
  }

  /** Numbers {@code Data;Peso;Data;Peso}. Two weights with one date are not two visits. */
  private void groupRepeats() {
    Map<String, List<Integer>> places = new HashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).isShared() && !columns.get(i).name().isEmpty()) {
        places
            .computeIfAbsent(CellText.key(columns.get(i).name()), key -> new ArrayList<>())
            .add(i);
      }
    }
    int weights = 0;
    int datings = 0;
    for (List<Integer> same : places.values()) {
      WideColumn first = columns.get(same.get(0));
      weights = first.isWeight() ? Math.max(weights, same.size()) : weights;
      datings = first.isDating() ? Math.max(datings, same.size()) : datings;
    }
    for (List<Integer> same : places.values()) {
      for (int i = 0; weights > 1 && weights == datings && i < weights; i++) {
        if (same.size() == weights) {
          columns.set(same.get(i), columns.get(same.get(i)).inGroup(Integer.toString(i + 1)));
        }
      }
    }
  }

  /** Groups "March Date" with "March Weight", as a merged heading leaves them, if others do so. */
  private void groupByHeading() {
    List<WideColumn> grouped = new ArrayList<>(columns);
    for (WideColumn column : columns) {
      String heading = column.isShared() ? headingOverWeight(column) : "";
      if (!heading.isEmpty()) {
        List<WideColumn> tried = grouped.stream().map(each -> under(heading, each)).toList();
        if (tried.stream().anyMatch(each -> each.group().equals(heading) && each.isDating())) {
          grouped = tried;
        }
      }
    }
    if (groups(grouped).size() > 1) {
      columns.clear();
      columns.addAll(grouped);
    }
  }

  private static String headingOverWeight(WideColumn column) {
    if (!column.isWeight() && !column.field().isEmpty()) {
      return "";
    }
    List<String> words = List.of(column.name().split(" ", -1));
    for (int i = 1; i < words.size(); i++) {
      if (GroupWords.WEIGHT.contains(CellText.key(words.get(i)))) {
        return String.join(" ", words.subList(0, i));
      }
    }
    return "";
  }

  private WideColumn under(String heading, WideColumn column) {
    if (!column.isShared() || !column.name().startsWith(heading + " ")) {
      return column;
    }
    WideColumn lower = column(heading, column.name().substring(heading.length() + 1), false);
    return column.field().isEmpty() || column.field().equals(lower.field()) ? lower : column;
  }

  /**
   * Makes a group of the first pair in {@code Data;Peso;Data 2;Peso 2}, and another of a weight
   * with no number that follows a numbered one. That group keeps the weight's name.
   */
  private void groupUnnumberedVisits() {
    List<String> groups = groups(columns);
    int[] numbered =
        IntStream.range(0, columns.size())
            .filter(i -> columns.get(i).isWeight() && !columns.get(i).isShared())
            .toArray();
    Set<String> inFirst = new HashSet<>();
    Set<String> inOthers = new HashSet<>();
    for (WideColumn column : columns) {
      if (groups.contains(column.group())) {
        (column.group().equals(groups.get(0)) ? inFirst : inOthers).add(column.field());
      }
    }
    String number = groups.contains("1") ? "0" : "1";
    groupVisitIn(
        columns.subList(0, numbered[0]), weight -> groups.contains(number) ? weight : number);
    for (int i = 0; i < numbered.length; i++) {
      int end = i + 1 < numbered.length ? numbered[i + 1] : columns.size();
      groupVisitIn(columns.subList(numbered[i], end), weight -> weight);
    }
    // In "Data;Peso 1;Data 2;Peso 2", the date with no number is the first group's.
    inOthers.removeAll(inFirst);
    columns.replaceAll(
        column ->
            column.isShared() && column.isDating() && inOthers.contains(column.field())
                ? column.inGroup(groups.get(0))
                : column);
  }

  /** If some columns have a weight with no number, groups it with their dates that have none. */
  private static void groupVisitIn(List<WideColumn> span, UnaryOperator<String> label) {
    span.stream()
        .filter(column -> column.isShared() && column.isWeight())
        .findFirst()
        .map(weight -> label.apply(weight.name()))
        .ifPresent(
            group ->
                span.replaceAll(
                    column ->
                        column.isShared() && column.isOfOneVisit()
                            ? column.inGroup(group)
                            : column));
  }
}
