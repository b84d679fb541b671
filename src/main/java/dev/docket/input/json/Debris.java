package dev.docket.input.json;

import dev.docket.input.files.TextWindow;
import java.io.IOException;

/**
 * Finds stray text between two records, such as a colon or a line of a log. The scanner would take
 * it for the start of a value, and the next record for a part of that value. Text that has a key in
 * it is a damaged record, and no debris.
 */
record Debris(TextWindow window) {
  static final int NONE = -1;

  private static final int LONGEST = 1_000;

  /**
   * Returns where the debris at an index ends, if a record starts before {@code end}; else NONE.
   */
  int end(int start, int end, boolean inArray) throws IOException {
    if (startsRecord(start) || startsArray(start)) {
      return NONE;
    }
    int bound = Math.min(end, start + LONGEST);
    int next = nextSign(start + 1, bound, inArray);
    if (next == bound || window.at(next) != '{') {
      return NONE;
    }
    // A comma ends it sooner, so that each null or number in an array counts as one record.
    for (int at = start; at < next && window.at(at) != '"'; at++) {
      next = window.at(at) == ',' ? at : next;
    }
    while (window.at(next - 1) <= ' ' || window.at(next - 1) == ',') {
      next--;
    }
    return next;
  }

  /** Returns where the first record starts, key ends or array closes; else the bound. */
  int nextSign(int from, int bound, boolean inArray) throws IOException {
    for (int at = from; at < bound; at++) {
      int c = window.at(at);
      boolean key = c == '"' && window.at(window.skipBlanks(at + 1)) == ':';
      if (key || (c == ']' && inArray) || c == TextWindow.END || startsRecord(at)) {
        return at;
      }
    }
    return bound;
  }

  boolean startsRecord(int at) throws IOException {
    int next = window.at(at) == '{' ? window.at(window.skipBlanks(at + 1)) : 0;
    return next == '"' || next == '}';
  }

  private boolean startsArray(int at) throws IOException {
    return window.at(at) == '[' && ":;,}".indexOf(window.at(window.skipBlanks(at + 1))) < 0;
  }
}
