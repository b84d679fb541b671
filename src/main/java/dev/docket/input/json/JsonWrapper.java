package dev.docket.input.json;

import dev.docket.input.files.TextWindow;
import dev.docket.input.rows.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Looks through an object such as {@code {"meta": …, "records": […]}} for arrays of records. */
final class JsonWrapper {
  /** How many elements are tried before an array is taken to hold no records. */
  private static final int TRIES = 10;

  private static final int MOST_KEYS = 100;

  private final TextWindow window;
  private final JsonReader.ListTest test;
  private final JsonScanner scanner;
  private final List<String> keys = new ArrayList<>();
  private String lastKey = "";
  private int depth;

  /** The keys of the element that showed an array to hold records. */
  List<String> element = List.of();

  /** Where the last search stopped. */
  int at;

  JsonWrapper(TextWindow window, JsonReader.ListTest test) {
    this.window = window;
    this.test = test;
    this.scanner = new JsonScanner(window);
  }

  /** Searches on from the window's position, and tells whether it stopped at such an array. */
  boolean findRecords() throws IOException {
    int bound = window.position + Limits.RECORD_BYTES;
    at = window.position;
    for (int c; at < bound && (c = window.at(at)) != TextWindow.END; ) {
      if (c == '"') {
        string(bound);
      } else if (c != '[') {
        at++;
        depth += c == '{' ? 1 : c == '}' ? -1 : 0;
        // Without the second test, objects that never close would each be searched to the bound.
        if (depth == 0 || depth > JsonScanner.DEPTH) {
          return false;
        }
      } else if (holdsRecords(bound)) {
        return true;
      } else {
        scanner.scan(at);
        at = scanner.at;
      }
    }
    return false;
  }

  boolean isTooDeep() {
    return depth > JsonScanner.DEPTH;
  }

  boolean isClosed() {
    return depth == 0;
  }

  /** Returns the object's own keys so far, but for those of arrays. */
  List<String> keys() {
    return keys;
  }

  private void string(int bound) throws IOException {
    int start = ++at;
    for (int c; at < bound && (c = window.at(at)) >= ' ' && c != '"'; ) {
      at += c == '\\' && window.at(at + 1) >= ' ' ? 2 : 1;
    }
    if (window.at(at) != '"') {
      return;
    }
    int end = at++;
    int colon = next(at, bound);
    if (window.at(colon) == ':') {
      lastKey = window.text(start, end);
      if (depth == 1 && window.at(next(colon + 1, bound)) != '[' && keys.size() < MOST_KEYS) {
        keys.add(lastKey);
      }
    }
  }

  private boolean holdsRecords(int bound) throws IOException {
    int start = next(at + 1, bound);
    for (int tried = 0; tried < TRIES && start < bound && window.at(start) == '{'; tried++) {
      if (scanner.scan(start) != JsonScanner.Stop.ENDED) {
        return false;
      }
      element = new JsonRecord(window.text(start, scanner.at).toCharArray()).keys;
      if (test.holdsRecords(keys, lastKey, element)) {
        return true;
      }
      start = next(scanner.at, bound);
    }
    return false;
  }

  private int next(int from, int bound) throws IOException {
    int index = from;
    for (int c; index < bound && (c = window.at(index)) >= 0 && (c <= ' ' || c == ','); ) {
      index++;
    }
    return index;
  }
}
