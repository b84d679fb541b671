package dev.docket.lightsout.view.book;

/** A rectangle on a page, in points from the top left corner. */
record Box(float left, float top, float width, float height) {
  float right() {
    return left + width;
  }

  float bottom() {
    return top + height;
  }

  float centre() {
    return left + width / 2;
  }
}
