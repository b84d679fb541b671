package dev.docket.clinic.review;

import java.time.LocalDate;
import java.util.List;

/**
 * The indicators of one team, or of all of them.
 *
 * @param name the team's {@code groupBy} text, which is empty for women with none; or {@link #ALL}
 * @param months one for each of the period's months
 * @param seenFrom the first day from which the history has followed any of its women
 */
public record GroupFigures(String name, List<IndicatorCounts> months, LocalDate seenFrom) {
  /** The name that stands for all the teams. */
  public static final String ALL = "*";

  /** Tells whether a pregnancy that ended in a month may have begun before the history did. */
  public boolean isTooYoungIn(ReviewPeriod month) {
    return month.from().minusDays(ReviewedPregnancy.LAST_DAY).isBefore(seenFrom);
  }
}
