package dev.docket.input.bind;

import dev.docket.core.Decimal;
import dev.docket.core.Unit;
import dev.docket.input.value.CellText;
import dev.docket.input.value.Units;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column that feeds a field.
 *
 * @param index its place in the header, from 0
 * @param rank lower is better
 * @param unit the unit that the job, the header or the row of units gave
 */
record SourceColumn(int index, int rank, @Nullable Unit unit, Certainty certainty, Trust trust) {
  /** What becomes of a cell that cannot be read as the field. */
  enum Trust {
    /** Its record is rejected. */
    STRICT,
    /** It is left unread, with a warning, unless the field is required. */
    LENIENT,
    /** As for LENIENT, but the column may hold a name instead, as a puzzle's "level" may. */
    WEAK
  }

  static SourceColumn at(int index) {
    return new SourceColumn(index, 0, null, Certainty.EXACT, Trust.STRICT);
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

  /**
   * Tells whether it may hold what another column leaves over, as inches do for feet. Metric units
   * are not split so: "Peso (g)" beside "Peso (kg)" is the baby's.
   */
  boolean isPartOf(SourceColumn large) {
    Decimal ratio = unit == null || large.unit == null ? null : Units.ratio(large.unit, unit);
    return ratio != null && ratio.unscaled() % 10 != 0;
  }

  boolean isStrict() {
    return trust == Trust.STRICT;
  }
}
