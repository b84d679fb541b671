package dev.docket.clinic.review;

import dev.docket.weightgain.Rating;
import java.util.Locale;

/** What a review counts for each team and month, in the order of its columns. */
public enum Indicator {
  /** The women who were pregnant and in care on any day of the month. */
  WOMEN,
  /** Of them, those with a weighing that month. Each has one of the four verdicts that follow. */
  WEIGHED,
  INSUFFICIENT,
  NORMAL,
  EXCESSIVE,
  UNRATED,
  /** The pregnancies that ended that month in a birth, or reached day 294 in care. */
  ENDED,
  /** Of those ended, seen by week 12 by e-SUS's count, or else first weighed by 12w6d. */
  EARLY_START,
  /** Of those ended, measured seven times by e-SUS's count, or else weighed on seven days. */
  SEVEN_WEIGHINGS,
  /** The pregnancies that ended that month in a loss, a move, a death or an unexplained leaving. */
  EXCLUDED,
  /** Of those ended, the ones for which e-SUS's count decided {@link #EARLY_START}. */
  EARLY_START_FROM_ESUS,
  /** The same, for {@link #SEVEN_WEIGHINGS}. */
  SEVEN_WEIGHINGS_FROM_ESUS,
  /** The women who became {@code act} on the follow-up list that month. */
  ACT,
  /** Of them, those whom a call reached within two days. */
  ACT_REACHED;

  static Indicator of(Rating rating) {
    return switch (rating) {
      case INSUFFICIENT -> INSUFFICIENT;
      case NORMAL -> NORMAL;
      case EXCESSIVE -> EXCESSIVE;
      case UNRATED -> UNRATED;
    };
  }

  /** Returns the name of its column. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
