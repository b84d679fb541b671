package dev.docket.clinic.view.review;

import dev.docket.clinic.review.IndicatorCounts;

/** So many women out of so many. */
record Share(long part, long whole) {
  /** With fewer women than this, one of them moves a percentage by over ten points. */
  private static final int FEWEST = 10;

  private static final int POINTS_BEHIND = 10;

  static Share of(Measure measure, IndicatorCounts counts) {
    return new Share(counts.get(measure.lead()), counts.get(measure.whole().orElseThrow()));
  }

  /** Tells whether it has enough women to be shown as a percentage. */
  boolean isLargeEnough() {
    return whole >= FEWEST;
  }

  double fraction() {
    return (double) part / Math.max(1, whole);
  }

  Share without(Share some) {
    return new Share(part - some.part, whole - some.whole);
  }

  /** Tells whether it is ten points or more below another, and both are large enough to say so. */
  boolean isBehind(Share other) {
    return isLargeEnough() && other.isLargeEnough() && other.points() - points() >= POINTS_BEHIND;
  }

  /** It is rounded as on the page, so that a reader's own subtraction agrees with the mark. */
  private long points() {
    return Math.round(100.0 * part / whole);
  }
}
