package dev.docket.lightsout.view.book;

import dev.docket.lightsout.PageSize;
import java.util.stream.IntStream;

/** What a print-on-demand service asks of a paperback. The figures are those of Amazon's KDP. */
final class Paperback {
  static final int LEAST_PAGES = 24;
  static final int MOST_PAGES = 828;

  /** Each margin is this much wider than the least allowed, as trimming is not exact. */
  private static final float SPARE_INCHES = 0.25f;

  static final float OUTSIDE_MARGIN = (0.25f + SPARE_INCHES) * PageSize.INCH;

  private Paperback() {}

  /** Returns the margin at the spine, which starts at 3/8 inch and widens by eighths. */
  static float insideMargin(int pages) {
    long steps = IntStream.of(150, 300, 500, 700).filter(most -> pages > most).count();
    return ((3 + steps) / 8f + SPARE_INCHES) * PageSize.INCH;
  }
}
