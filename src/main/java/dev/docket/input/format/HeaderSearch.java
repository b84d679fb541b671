package dev.docket.input.format;

import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the header from among the first rows of a table: the one that has the most fields. */
final class HeaderSearch {
  private final Binder binder;
  private @Nullable Header best;
  private int bestWorth = -1;

  HeaderSearch(Binder binder) {
    this.binder = binder;
  }

  /** Considers a row, and tells whether it is the best so far. */
  boolean offer(String[] cells) {
    Header header = binder.bind(Arrays.asList(cells));
    int score = header.score();
    // A title such as "Data" can be all that an evaluator requires, and still not be the header.
    int worth = 2 * score + (header.isRecognised() ? (score > 1 ? 2 * Limits.COLUMNS : 1) : 0);
    if (worth <= bestWorth) {
      return false;
    }
    best = header;
    bestWorth = worth;
    return true;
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
