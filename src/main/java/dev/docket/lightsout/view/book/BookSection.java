package dev.docket.lightsout.view.book;

/** The two runs of pages that follow the cover. Cell sizes are in points. */
enum BookSection {
  /** Its cells should have room for a pencil mark. */
  PUZZLES("puzzles", 6, 20),
  /** Its cells need only be told apart. */
  ANSWERS("answers", 20, 10);

  private final String key;
  private final int usualPerPage;
  private final float comfortableCell;

  BookSection(String key, int usualPerPage, float comfortableCell) {
    this.key = key;
    this.usualPerPage = usualPerPage;
    this.comfortableCell = comfortableCell;
  }

  /** Returns the code of its name; with {@code -hint}, of the line under it. */
  String key() {
    return key;
  }

  int usualPerPage() {
    return usualPerPage;
  }

  float comfortableCell() {
    return comfortableCell;
  }
}
