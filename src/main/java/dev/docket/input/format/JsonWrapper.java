package dev.docket.input.format;

import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Looks through an object such as {@code {"meta": …, "visits": […]}} for arrays of records. */
final class JsonWrapper {
  /** How many elements are tried before an array is taken to hold no records. */
  private static final int TRIES = 10;

  private static final int MOST_KEYS = 100;

  private final TextWindow window;
  private final Binder binder;
  private final JsonScanner scanner;
  private final List<String> keys = new ArrayList<>();
  private int depth;

  /** Where the last search stopped. */
  int at;

  JsonWrapper(TextWindow window, Binder binder) {
    this.window = window;
    this.binder = binder;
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
        if (depth == 0 || depth > Limits.JSON_DEPTH) {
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
    return depth > Limits.JSON_DEPTH;
  }

  boolean isClosed() {
    return depth == 0;
  }

  /** Returns the wrapper's own keys that name a field, which its records do not inherit. */
  List<String> ignoredFields() {
    return keys.stream().filter(key -> binder.bind(List.of(key)).hasAnyField()).toList();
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
    boolean isKey = depth == 1 && window.at(colon) == ':';
    if (isKey && window.at(next(colon + 1, bound)) != '[' && keys.size() < MOST_KEYS) {
      keys.add(window.text(start, end));
    }
  }

  private boolean holdsRecords(int bound) throws IOException {
    int element = next(at + 1, bound);
    for (int tried = 0; tried < TRIES && element < bound && window.at(element) == '{'; tried++) {
      if (scanner.scan(element) != JsonScanner.Stop.ENDED) {
        return false;
      }
      Header header = binder.bind(new JsonRecord(window.text(element, scanner.at)).keys);
      if (header.hasAnyField() && (header.score() > 1 || header.isSelfEvident())) {
        return true;
      }
      element = next(scanner.at, bound);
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
