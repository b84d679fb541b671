package dev.docket.lightsout.view.book;

/** A rectangle on a page, in points from the top left corner. */
record Box(float left, float top, float width, float height) {
  float right() {
    return left + width;
  }

  float bottom() {
    return top + height;
  }

  /** Returns the box without a strip of this height at its top. */
  Box below(float strip) {
    return new Box(left, top + strip, width, height - strip);
  }

  float centre() {
    return left + width / 2;
  }
}
