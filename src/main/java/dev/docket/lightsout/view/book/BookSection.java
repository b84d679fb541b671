package dev.docket.lightsout.view.book;

import dev.docket.lightsout.PageSize;

/**
 * One of the two runs of pages that follow the cover.
 *
 * @param key the code of its name; with {@code -hint}, of the line under it
 * @param comfortableCell in points
 */
record BookSection(
    String key, boolean showsAnswers, int usualPerPage, int perSmallPage, float comfortableCell) {
  /** Its cells should have room for a pencil mark. */
  static final BookSection PUZZLES = new BookSection("puzzles", false, 6, 4, 20);

  /** Its cells need only be told apart. */
  static final BookSection ANSWERS = new BookSection("answers", true, 20, 12, 10);

  /** Returns how many boards share a page, unless they are large. A5 and 6 × 9 inches are small. */
  int perPage(PageSize paper) {
    return paper.width() < 7 * PageSize.INCH ? perSmallPage : usualPerPage;
  }
}
