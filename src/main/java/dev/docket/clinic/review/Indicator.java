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
  /** Of those ended, first weighed by 12w6d. */
  EARLY_START,
  /** Of those ended, weighed on seven days or more. */
  SEVEN_WEIGHINGS,
  /** The pregnancies that ended that month in a loss, a move, a death or an unexplained leaving. */
  EXCLUDED;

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
