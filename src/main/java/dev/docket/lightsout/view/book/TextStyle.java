package dev.docket.lightsout.view.book;

/** How a line of text is set. Its grey runs from 0, black, to 1, white. */
record TextStyle(float size, boolean heavy, float grey) {
  static TextStyle plain(float size) {
    return new TextStyle(size, false, 0);
  }

  static TextStyle bold(float size) {
    return new TextStyle(size, true, 0);
  }

  /** Lighter than the rest, but dark enough to survive a photocopier. */
  static TextStyle quiet(float size) {
    return new TextStyle(size, false, 0.3f);
  }

  float leading() {
    return 1.35f * size;
  }
}
