package dev.docket.input.bind;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What one column is used for, to be shown to the user.
 *
 * @param field the field that it feeds, named by the column's unit
 * @param jobKey the key of {@code columns} that would map it; empty if no key can
 * @param givesUnit whether it gives the unit of the field, and not its value
 */
public record ColumnUse(
    String field, String jobKey, String header, Certainty certainty, boolean givesUnit) {

  static ColumnUse of(String field, Columns columns, SourceColumn source) {
    return new ColumnUse(field, field, columns.name(source.index()), source.certainty(), false);
  }

  static List<ColumnUse> of(BoundField bound, Columns columns) {
    List<SourceColumn> sources = new ArrayList<>(bound.sources);
    MeasureColumns measure = bound.measure;
    if (measure != null && measure.parts() != null && !sources.contains(measure.parts().small())) {
      sources.add(measure.parts().small());
    }
    String stem = bound.field.stem();
    List<ColumnUse> uses = new ArrayList<>();
    for (SourceColumn source : sources) {
      String name = source.jobKey(bound.field);
      // A unit from the row of units would not hold for a file without that row.
      String key = columns.unitBelow(source.index()).isEmpty() ? name : stem;
      String header = columns.name(source.index());
      uses.add(
          new ColumnUse(name, bound.spread == null ? key : "", header, source.certainty(), false));
    }
    for (UnitColumns.UnitColumn unit :
        measure == null ? List.<UnitColumns.UnitColumn>of() : measure.units()) {
      if (unit.reach() != UnitColumns.Reach.BARE) {
        uses.add(new ColumnUse(stem, "", columns.name(unit.index()), Certainty.LOOSE, true));
      }
    }
    return uses;
  }

  /** Lists the headers that give values under each name that is not empty. */
  static Map<String, List<String>> headersBy(
      Function<ColumnUse, String> name, List<ColumnUse> uses) {
    Map<String, List<String>> headers = new LinkedHashMap<>();
    for (ColumnUse use : uses) {
      if (!use.givesUnit() && !name.apply(use).isEmpty()) {
        headers.computeIfAbsent(name.apply(use), key -> new ArrayList<>()).add(use.header());
      }
    }
    return headers;
  }
}
