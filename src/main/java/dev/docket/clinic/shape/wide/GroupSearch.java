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
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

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

  /** Returns every column, each in its group; none if the header has no groups of visits. */
  static List<WideColumn> find(List<String> names, Binder binder) {
    GroupSearch search = new GroupSearch(binder);
    for (String name : names) {
      search.columns.add(search.byNumber(PLACE.matcher(CellText.trim(name)).replaceFirst("")));
    }
    search.groupRepeats();
    search.groupByHeading();
    if (groups(search.columns).isEmpty() || search.hasOnlyAFirstWeight(names)) {
      return List.of();
    }
    search.groupUnnumberedVisit();
    return search.columns;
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

  /** Numbers a group that comes before the numbered ones. One that comes after keeps its name. */
  private String labelFor(WideColumn weight, List<String> groups) {
    boolean leads =
        columns.stream().filter(WideColumn::isWeight).findFirst().equals(Optional.of(weight));
    String number = groups.contains("1") ? "0" : "1";
    return leads && !groups.contains(number) ? number : weight.name();
  }

  /**
   * Makes a group of the first pair in {@code Data;Peso;Data 2;Peso 2}. With no such weight, a date
   * that has no number, where the others have one, is that of the first group.
   */
  private void groupUnnumberedVisit() {
    List<String> groups = groups(columns);
    Optional<WideColumn> weight =
        columns.stream().filter(each -> each.isShared() && each.isWeight()).findFirst();
    boolean ownGroup = weight.isPresent();
    String first = weight.map(each -> labelFor(each, groups)).orElse(groups.get(0));
    Set<String> inFirst = new HashSet<>();
    Set<String> numbered = new HashSet<>();
    for (WideColumn column : columns) {
      if (groups.contains(column.group())) {
        (column.group().equals(first) ? inFirst : numbered).add(column.field());
      }
    }
    numbered.removeAll(inFirst);
    columns.replaceAll(
        column ->
            column.isShared()
                    && column.isOfOneVisit()
                    && (ownGroup || numbered.contains(column.field()))
                ? column.inGroup(first)
                : column);
  }
}
