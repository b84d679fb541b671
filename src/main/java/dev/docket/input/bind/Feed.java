package dev.docket.input.bind;

import dev.docket.core.Unit;
import dev.docket.input.value.CellText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column that feeds a field.
 *
 * @param rank lower is better
 * @param unit the unit that the job, the header or the row of units gave
 */
record Feed(int column, int rank, @Nullable Unit unit) {
  /** Returns the first text among these columns that is not missing; empty if all are. */
  static String firstText(List<Feed> feeds, String[] cells) {
    for (int i = 0; i < feeds.size(); i++) {
      String text = CellText.trim(cells[feeds.get(i).column]);
      if (!CellText.isMissing(text)) {
        return text;
      }
    }
    return "";
  }
}
