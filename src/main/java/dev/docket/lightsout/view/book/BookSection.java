package dev.docket.lightsout.view.book;

/**
 * One of the two runs of pages that follow the cover.
 *
 * @param key the code of its name; with {@code -hint}, of the line under it
 * @param comfortableCell in points
 */
record BookSection(String key, boolean showsAnswers, int usualPerPage, float comfortableCell) {
  /** Its cells should have room for a pencil mark. */
  static final BookSection PUZZLES = new BookSection("puzzles", false, 6, 20);

  /** Its cells need only be told apart. */
  static final BookSection ANSWERS = new BookSection("answers", true, 20, 10);
}
