package dev.docket.input.bind;

import java.util.BitSet;
import java.util.List;

/**
 * One header, matched against the fields of every evaluator.
 *
 * @param all a match for each evaluator, and then {@link #own()}
 * @param claimed the columns that surely hold some evaluator's field
 */
record HeaderMatches(Columns columns, List<ColumnMatch> all, BitSet claimed) {
  /** Returns the match of the id and the evaluator's name. */
  ColumnMatch own() {
    return all.get(all.size() - 1);
  }
}
