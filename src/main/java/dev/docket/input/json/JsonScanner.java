package dev.docket.input.json;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.input.files.TextWindow;
import dev.docket.input.rows.Limits;
import java.io.IOException;

/**
 * Finds where a JSON value ends, by its brackets and quotes alone. Jackson judges the rest. Where a
 * record is damaged, it ends where the next one evidently starts.
 */
final class JsonScanner {
  /** How a scan stopped. */
  enum Stop {
    ENDED,
    CUT_OFF,
    AT_BOUND
  }

  /** How deep values may be nested. */
  static final int DEPTH = 64;

  private final TextWindow window;

  /** The first byte that is not yet scanned; in the end, where the value ends. */
  int at;

  boolean tooDeep;

  private long depth;
  private boolean isObject;
  private boolean inString;
  private boolean damaged;
  private boolean onNewLine;
  private int previous;

  /** Whether the value's first line has more than its opening bracket. */
  private boolean compact;

  private boolean onFirstLine;

  /** Where a compact value has a later line that starts an object; 0 if it has none. */
  private int suspect;

  JsonScanner(TextWindow window) {
    this.window = window;
  }

  static Message tooDeep() {
    return INPUT.get("json-too-deep", DEPTH);
  }

  /** Scans the value at {@code start}, as far as a record may reach. */
  Stop scan(int start) throws IOException {
    begin(start);
    Stop stop = resume(start + Limits.RECORD_BYTES);
    // A line that was cut off after a colon or a bracket takes the next records for its members.
    if (suspect > 0 && (stop != Stop.ENDED || tooDeep || isMalformed(start))) {
      at = suspect;
      tooDeep = false;
      return Stop.ENDED;
    }
    return stop;
  }

  private boolean isMalformed(int start) {
    Message fault = new JsonRecord(window.text(start, at).toCharArray()).fault;
    return fault != null && fault.code().equals("bad-json");
  }

  private void begin(int start) throws IOException {
    at = start;
    depth = 0;
    isObject = window.at(start) == '{';
    tooDeep = false;
    inString = false;
    damaged = false;
    previous = 0;
    compact = false;
    onFirstLine = true;
    suspect = 0;
  }

  /** Tells whether the value at {@code start} ends by {@code end}. */
  boolean endsBy(int start, int end) throws IOException {
    begin(start);
    return resume(end) == Stop.ENDED;
  }

  Stop resume(int bound) throws IOException {
    for (; at < bound; at++) {
      int c = window.at(at);
      if (c == TextWindow.END) {
        return Stop.CUT_OFF;
      } else if (c == '\n' || c == '\r') {
        damaged |= inString;
        inString = false;
        onNewLine = true;
        onFirstLine = false;
      } else if (inString) {
        inString = c != '"';
        at += c == '\\' && window.at(at + 1) >= ' ' ? 1 : 0;
      } else if (c > ' ') {
        if (previous != 0 && startsNext(c)) {
          return Stop.ENDED;
        }
        compact |= onFirstLine && previous != 0;
        if (c == '{' && onNewLine && compact && !onFirstLine) {
          suspect = suspect > 0 ? suspect : at;
          if (tooDeep) {
            return Stop.ENDED;
          }
        }
        previous = c;
        onNewLine = false;
        if (ends(c)) {
          at++;
          return Stop.ENDED;
        }
      }
    }
    return Stop.AT_BOUND;
  }

  private boolean startsNext(int c) {
    if (depth == 0) {
      return c == ',' || c == ']' || c == '{';
    }
    return c == '{'
        && ((depth == 1 && isObject && (previous == ',' || (onNewLine && previous != ':')))
            || (damaged && onNewLine));
  }

  private boolean ends(int c) {
    if (c == '"') {
      inString = true;
    } else if (c == '{' || c == '[') {
      tooDeep |= ++depth > DEPTH;
    } else if (c == ':' && depth == 0) {
      // The opening brace was lost.
      damaged = true;
      depth = 1;
      isObject = true;
    } else if (c == ']' && depth == 1 && isObject) {
      damaged = true;
    } else if (c == '}' || c == ']') {
      return --depth <= 0;
    }
    return false;
  }
}
