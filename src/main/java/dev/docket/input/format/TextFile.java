package dev.docket.input.format;

import dev.docket.core.Evaluator;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.core.TextFormat;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells what kind of text a file is, by its content, and has it read. */
public final class TextFile {
  /** How far the first line of JSON is followed to tell lines from a document. */
  private static final int LOOK_AHEAD = 1 << 20;

  private static final int BINARY_SAMPLE = 1024;
  private static final int FIRST_LINES = 40;

  private final TextWindow window;
  private final Reading reading;
  private final String extension;

  private TextFile(TextWindow window, Reading reading, String extension) {
    this.window = window;
    this.reading = reading;
    this.extension = extension;
  }

  /**
   * Reads a text to its end, unless it is refused.
   *
   * @param size about how many bytes it has
   * @param extension in lower case; it only breaks ties
   */
  public static void read(InputStream in, long size, String extension, Reading reading)
      throws IOException {
    TextWindow window = new TextWindow(in, size, reading.overrides.encoding());
    new TextFile(window, reading, extension).read();
    if (reading.hasBegun()) {
      reading.detected("encoding", window.encodingName());
    }
  }

  private void read() throws IOException {
    int first = skipBlanks(window.position);
    Overrides.Format format = reading.overrides.format();
    if (window.at(first) == TextWindow.END) {
      reading.refuseAsForeign(Text.FORMAT.get("empty-file"));
    } else if (format == Overrides.Format.JSON || format == Overrides.Format.JSONL) {
      json(format);
    } else if (format == null && isNamedByLine() && startsWithWholeLine(first)) {
      json(Overrides.Format.JSONL);
    } else if (format == null && isJson(first)) {
      json(isByLine(first) ? Overrides.Format.JSONL : Overrides.Format.JSON);
    } else {
      table(format);
    }
  }

  private void begin(String format) {
    reading.detected("format", format);
    reading.detected("encoding", window.encodingName());
  }

  private void json(Overrides.Format format) throws IOException {
    begin(format.word());
    JsonFramer.read(window, reading, format == Overrides.Format.JSONL);
  }

  private void table(Overrides.@Nullable Format format) throws IOException {
    boolean binary = isBinary();
    CsvHead head = new CsvHead(window, reading);
    if (format != Overrides.Format.GRIDS && head.header().isRecognised()) {
      begin(Overrides.Format.CSV.word());
      CsvFramer.read(window, reading, head);
      return;
    }
    List<String> lines = head.firstLines(FIRST_LINES);
    for (Evaluator evaluator : format == null ? reading.binder.eligible() : List.<Evaluator>of()) {
      for (TextFormat own : evaluator.formats()) {
        if (own.recognises(lines)) {
          begin(own.name());
          OwnFormat.read(own, window, reading);
          return;
        }
      }
    }
    Message limit = head.limit();
    if (format == Overrides.Format.GRIDS || (format == null && BareGrids.recognises(lines))) {
      begin(Overrides.Format.GRIDS.word());
      BareGrids.read(window, reading, extension.endsWith("sv"));
    } else if (binary) {
      reading.refuseAsForeign(Text.FORMAT.get("binary-file"));
    } else if (isMarkup()) {
      reading.refuseAsForeign(Text.FORMAT.get("markup-file"));
    } else if (format == null && extension.contains("json") && head.header().score() < 2) {
      // Whatever stands before its first bracket is the fault, and not a missing header.
      json(Overrides.Format.JSON);
    } else if (limit != null) {
      reading.stop(SourceFile.Status.REFUSED, limit);
    } else {
      begin(Overrides.Format.CSV.word());
      head.report();
      reading.refuse(head.header());
    }
  }

  /** A title in brackets starts like JSON, but does not go on like it. */
  private boolean isJson(int first) throws IOException {
    int c = window.at(first);
    int next = window.at(skipBlanks(first + 1));
    boolean named = extension.contains("json");
    if (c == '{') {
      return named || next == '"' || next == '}';
    } else if (c == '[') {
      return named || next == '{' || next == '[' || next == ']';
    }
    return named && startsSecondRecord(first);
  }

  /** JSON Lines has a record on its first line, whole or damaged, and another on its second. */
  private boolean isByLine(int first) throws IOException {
    if (window.at(first) == '[') {
      return false;
    }
    int end = window.endOfLine(first, first + LOOK_AHEAD);
    if (end == TextWindow.TOO_FAR) {
      return isNamedByLine();
    }
    String line = window.text(first, end).strip();
    boolean opensArray = line.endsWith("[") || line.endsWith(":");
    boolean isWhole = new JsonScanner(window).scanWithin(first, end);
    return startsSecondRecord(first) && (isWhole || !(opensArray || line.contains("[{")));
  }

  private boolean isNamedByLine() {
    return extension.equals("jsonl") || extension.equals("ndjson");
  }

  /**
   * Tells whether one of the first lines is a whole object from margin to end, with no comma after
   * it or before it, as no line of an array is. The lines above it may be damaged in any way.
   */
  private boolean startsWithWholeLine(int first) throws IOException {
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

  private boolean startsSecondRecord(int first) throws IOException {
    int end = window.endOfLine(first, first + LOOK_AHEAD);
    return end != TextWindow.TOO_FAR && window.at(skipBlanks(end)) == '{';
  }

  private int skipBlanks(int from) throws IOException {
    int at = from;
    for (int c; at < from + LOOK_AHEAD && (c = window.at(at)) > 0 && c <= ' '; ) {
      at++;
    }
    return at;
  }

  /** Many a web page's "export to Excel" is HTML or XML under the name of a workbook. */
  private boolean isMarkup() throws IOException {
    int first = skipBlanks(window.position);
    int next = window.at(first + 1);
    return window.at(first) == '<' && (next == '!' || next == '?' || Character.isLetter(next));
  }

  private boolean isBinary() throws IOException {
    for (int i = 0, c; i < BINARY_SAMPLE && (c = window.at(window.position + i)) >= 0; i++) {
      if (c < '\t') {
        return true;
      }
    }
    return window.at(window.position + 4) >= 0
        && window.text(window.position, window.position + 4).equals("%PDF");
  }
}
