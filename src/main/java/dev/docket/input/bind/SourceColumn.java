package dev.docket.input.bind;

import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Unit;
import dev.docket.input.value.CellText;
import dev.docket.input.value.Grids;
import dev.docket.input.value.Units;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column that feeds a field.
 *
 * @param index its place in the header, from 0
 * @param rank the order in which a row's columns are tried; lower is first
 * @param unit the unit that the job, the header or the row of units gave
 * @param section the section {@code [FIELD section]} that has its name; empty for most names
 */
record SourceColumn(int index, int rank, @Nullable Unit unit, Certainty certainty, String section) {
  static final Comparator<SourceColumn> BEST_FIRST =
      (a, b) ->
          a.tier() != b.tier()
              ? Integer.compare(a.tier(), b.tier())
              : Integer.compare(a.rank, b.rank);

  static SourceColumn at(int index) {
    return new SourceColumn(index, 0, null, Certainty.EXACT, "");
  }

  /** Returns the first text among these columns that is not missing; empty if all are. */
  static String firstText(List<SourceColumn> sources, String[] cells) {
    for (int i = 0; i < sources.size(); i++) {
      String text = sources.get(i).text(cells);
      if (!CellText.isMissing(text)) {
        return text;
      }
    }
    return "";
  }

  String text(String[] cells) {
    return CellText.trim(cells[index]);
  }

  SourceColumn in(@Nullable Unit other) {
    return new SourceColumn(index, rank, other, certainty, section);
  }

  /** Returns the name under which a job would map it to a field. */
  String jobKey(Field<?> field) {
    return unit == null ? field.stem() : field.nameIn(unit);
  }

  /** Tells whether neither the job nor a rule says which of two columns of one field counts. */
  boolean isRivalOf(SourceColumn other) {
    return certainty != Certainty.MAPPED && tier() == other.tier();
  }

  /**
   * Tells whether it may hold what another column leaves over, as inches do for feet. Metric units
   * are not split so: "Peso (g)" beside "Peso (kg)" is the baby's.
   */
  boolean isPartOf(SourceColumn large) {
    Decimal ratio = unit == null || large.unit == null ? null : Units.ratio(large.unit, unit);
    return ratio != null && ratio.unscaled() % 10 != 0;
  }

  /** Tells whether it has the case's name in this row, such as a level's number, and no grid. */
  boolean holdsName(String[] cells) {
    return mayHoldName() && !Grids.hasRows(text(cells));
  }

  boolean mayHoldName() {
    return section.equals("or id");
  }

  private int tier() {
    return section.equals("first") ? -1 : section.equals("last") || mayHoldName() ? 1 : 0;
  }
}
