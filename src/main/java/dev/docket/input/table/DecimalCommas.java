package dev.docket.input.table;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.input.bind.Header;
import dev.docket.input.value.CellText;
import java.util.Arrays;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Notices a number such as 72,5 that was cut in two, where commas also separate the cells. */
final class DecimalCommas {
  private final int width;
  private final boolean trailingSeparators;

  /** The measurements whose decimals could fall, unseen, into a column with no name. */
  private final int[] exposed;

  DecimalCommas(Header header, int[] measures, boolean trailingSeparators) {

    this.width = header.width();
    this.trailingSeparators = trailingSeparators;
    this.exposed = Arrays.stream(measures).filter(column -> header.isUnnamed(column + 1)).toArray();
  }

  /** Returns why a row's cells cannot be trusted; null if they can. */
  @Nullable Message faultIn(String[] cells) {
    if (cells.length > width && hasHalves(cells)) {
      return TableRows.wrongCount(cells.length, width, "hint-comma");
    }
    for (int column : exposed) {
      if (column + 1 < cells.length
          && cells[column].length() <= 4
          && cells[column + 1].length() <= 3
          && areHalves(cells[column], cells[column + 1])) {
        return INPUT.get("split-number", cells[column].strip(), cells[column + 1]);
      }
    }
    return null;
  }

  /** In a file of trailing separators, a row with decimal points just has one of those too. */
  private boolean hasHalves(String[] cells) {
    boolean trails = trailingSeparators && CellText.trim(cells[cells.length - 1]).isEmpty();
    boolean halves = false;
    for (int i = 0; i < cells.length; i++) {
      if (trails && cells[i].contains(".") && StringUtils.isNumeric(cells[i].replace(".", ""))) {
        return false;
      }
      halves |= i > 0 && areHalves(cells[i - 1], cells[i]);
    }
    return halves;
  }

  private static boolean areHalves(String whole, String decimals) {
    return StringUtils.isNumeric(whole.strip()) && StringUtils.isNumeric(decimals);
  }
}
