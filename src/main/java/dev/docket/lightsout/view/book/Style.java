package dev.docket.lightsout.view.book;

/** How a line of text is set. Its grey runs from 0, black, to 1, white. */
record Style(float size, boolean heavy, float grey) {
  static Style plain(float size) {
    return new Style(size, false, 0);
  }

  static Style bold(float size) {
    return new Style(size, true, 0);
  }

  /** Lighter than the rest, but dark enough to survive a photocopier. */
  static Style quiet(float size) {
    return new Style(size, false, 0.3f);
  }

  float leading() {
    return 1.35f * size;
  }
}
