package dev.docket.input.bind;

import dev.docket.core.Unit;
import dev.docket.input.value.CellText;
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

  boolean isStrict() {
    return trust == Trust.STRICT;
  }
}
