package dev.docket.input.format;

import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import dev.docket.input.value.CellText;
import dev.docket.input.value.Conventions;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the header from among the first rows of a table: the one that has the most fields. */
final class HeaderSearch {
  private final Binder binder;
  private @Nullable Header best;
  private int bestWorth = -1;
  private int bestNames;

  HeaderSearch(Binder binder) {
    this.binder = binder;
  }

  /** Considers a row, and tells whether it is the best so far. */
  boolean offer(String[] cells) {
    Header header = binder.bind(Arrays.asList(cells));
    int score = header.score();
    // A title such as "Data" can be all that an evaluator requires, and still not be the header.
    int worth = 2 * score + (header.isRecognised() ? (score > 1 ? 2 * Limits.COLUMNS : 1) : 0);
    // Of rows that no evaluator knows, the one with the most names is shown to the user.
    int names = header.isRecognised() ? 0 : countNames(cells);
    if (worth < bestWorth || (worth == bestWorth && names <= bestNames)) {
      return false;
    }
    bestNames = names;
    best = header;
    bestWorth = worth;
    return true;
  }

  private static int countNames(String[] cells) {
    int names = 0;
    for (String cell : cells) {
      names += CellText.trim(cell).isEmpty() || CellText.startsWithDigit(cell) ? 0 : 1;
    }
    return names;
  }

  /**
   * Tells whether a row makes a case under the best row, which proves even a lone name a header.
   */
  boolean isCase(String[] cells) {
    return best().isSelfEvident()
        && new TableRows("", best(), new Conventions(null, null, null)).valuesIn(cells) > 0;
  }

  /** Returns the best row, which may be no usable header at all. */
  Header best() {
    return best != null ? best : binder.bind(List.of());
  }

  /** Tells whether the best row is clearly a header, so that a record under it ends the search. */
  boolean isSure() {
    return bestWorth > 2 * Limits.COLUMNS;
  }
}
