package dev.docket.input.json;

import dev.docket.input.files.TextWindow;
import java.io.IOException;

/** Tells from the start of a text whether it is JSON, and whether it has a record on each line. */
public final class JsonDetection {
  /** How far a first line is followed. */
  private static final int LOOK_AHEAD = 1 << 20;

  private static final int FIRST_LINES = 40;

  private final TextWindow window;
  private final int first;
  private final boolean namedJson;
  private final boolean namedLines;

  /** Looks at a text. The extension of its name, in lower case, only breaks ties. */
  public JsonDetection(TextWindow window, String extension) throws IOException {
    this.window = window;
    this.first = window.skipBlanks(window.position);
    this.namedJson = extension.contains("json");
    this.namedLines = extension.equals("jsonl") || extension.equals("ndjson");
  }

  public boolean isJsonLines() throws IOException {
    return (namedLines && hasWholeLine()) || (isJson() && startsWithTwoRecords());
  }

  /** A title in brackets starts like JSON, but does not go on like it. */
  public boolean isJson() throws IOException {
    int c = window.at(first);
    int next = window.at(window.skipBlanks(first + 1));
    if (c == '{') {
      return namedJson || next == '"' || next == '}';
    } else if (c == '[') {
      return namedJson || next == '{' || next == '[' || next == ']';
    }
    return namedJson && secondLineOpensObject();
  }

  /** JSON Lines has a record on its first line, whole or damaged, and another on its second. */
  private boolean startsWithTwoRecords() throws IOException {
    if (window.at(first) == '[') {
      return false;
    }
    int end = window.endOfLine(first, first + LOOK_AHEAD);
    if (end == TextWindow.TOO_FAR) {
      return namedLines;
    }
    String line = window.text(first, end).strip();
    boolean opensArray = line.endsWith("[") || line.endsWith(":") || line.contains("[{");
    return secondLineOpensObject() && (!opensArray || new JsonScanner(window).endsBy(first, end));
  }

  /**
   * Tells whether one of the first lines is a whole object from margin to end, with no comma after
   * it or before it, as no line of an array is. The lines above it may be damaged in any way.
   */
  private boolean hasWholeLine() throws IOException {
    int start = first;
    boolean inArray = false;
    for (int line = 0; line < FIRST_LINES && window.at(start) != TextWindow.END; line++) {
      int end = window.endOfLine(start, first + LOOK_AHEAD);
      if (end == TextWindow.TOO_FAR) {
        return false;
      }
      String text = window.text(start, end).stripTrailing();
      if (!inArray && text.startsWith("{\"") && text.endsWith("}") && !text.contains("[{")) {
        return true;
      }
      inArray = text.isEmpty() ? inArray : text.endsWith(",") || text.endsWith("[");
      start = window.afterBreak(end);
    }
    return false;
  }

  private boolean secondLineOpensObject() throws IOException {
    int end = window.endOfLine(first, first + LOOK_AHEAD);
    return end != TextWindow.TOO_FAR && window.at(window.skipBlanks(end)) == '{';
  }
}
