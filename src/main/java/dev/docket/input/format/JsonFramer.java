package dev.docket.input.format;

import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Cuts JSON into blocks of records: lines, or an array, or objects that are or wrap records. */
final class JsonFramer {
  private static final int SKIP_BYTES = 1 << 16;

  private final TextWindow window;
  private final Reading reading;
  private final JsonSurvey survey;
  private final FrameCutter cutter;
  private final JsonScanner scanner;

  private JsonFramer(TextWindow window, Reading reading) {
    this.window = window;
    this.reading = reading;
    this.survey = new JsonSurvey(reading);
    this.cutter = new FrameCutter(window, reading.blockBytes, survey);
    this.scanner = new JsonScanner(window);
  }

  static void read(TextWindow window, Reading reading, boolean byLine) throws IOException {
    JsonFramer framer = new JsonFramer(window, reading);
    Message fault;
    try {
      fault = byLine ? framer.lines() : framer.document();
    } catch (IOException e) {
      framer.cutter.cut();
      throw e;
    }
    framer.cutter.cut();
    framer.survey.end();
    if (fault != null) {
      reading.stop(SourceFile.Status.INCOMPLETE, fault);
    }
  }

  /** Like the methods below, returns why the rest cannot be read; null if all is well. */
  private @Nullable Message lines() throws IOException {
    while (skipBlanks(false) != TextWindow.END) {
      int end = window.endOfLine(window.position);
      if (end == TextWindow.TOO_FAR) {
        cutter.addLongLine();
      } else {
        // Lines copied out of an array end in a comma.
        cutter.add(
            window.bytes[end - 1] == ',' && end - 1 > window.position ? end - 1 : end,
            Frame.RECORD);
        window.nextLine(end);
      }
    }
    return null;
  }

  private @Nullable Message document() throws IOException {
    Message fault = null;
    for (int c; fault == null && (c = skipBlanks(true)) != TextWindow.END; ) {
      fault = c == '[' ? array() : c == '{' ? object() : stopped("json-stray-text");
    }
    return fault;
  }

  private @Nullable Message array() throws IOException {
    window.position++;
    Message fault = null;
    for (int open = 1; fault == null && open > 0; ) {
      int c = skipBlanks(true);
      // Pages of records that were saved together make an array of arrays.
      if (c == ']' || (c == '[' && startsPage())) {
        open += c == '[' ? 1 : -1;
        window.position++;
        fault = open < Limits.JSON_DEPTH ? null : Limits.tooDeep();
      } else {
        fault = c == TextWindow.END ? stopped("json-cut-off") : record();
      }
    }
    return fault;
  }

  private boolean startsPage() throws IOException {
    int at = window.position + 1;
    while (at < window.position + SKIP_BYTES && Character.isWhitespace(window.at(at))) {
      at++;
    }
    return window.at(at) == '{';
  }

  private @Nullable Message object() throws IOException {
    JsonWrapper wrapper = new JsonWrapper(window, reading.binder);
    if (!wrapper.findRecords()) {
      return record();
    }
    Message fault;
    do {
      window.advanceTo(wrapper.at);
      fault = array();
    } while (fault == null && wrapper.findRecords());
    if (fault != null) {
      return fault;
    }
    if (!wrapper.ignoredFields().isEmpty()) {
      reading.remark(Text.FORMAT.get("json-wrapper-fields", wrapper.ignoredFields()));
    }
    if (wrapper.isTooDeep()) {
      return Limits.tooDeep();
    } else if (!wrapper.isClosed()) {
      return window.at(wrapper.at) == TextWindow.END
          ? stopped("json-cut-off")
          : Limits.recordTooLarge();
    }
    window.advanceTo(wrapper.at);
    return null;
  }

  private @Nullable Message record() throws IOException {
    Message cutOff = null;
    JsonScanner.Stop stop = scanner.scan(window.position);
    if (stop == JsonScanner.Stop.CUT_OFF) {
      return scanner.tooDeep ? Limits.tooDeep() : stopped("json-cut-off");
    } else if (stop == JsonScanner.Stop.AT_BOUND) {
      cutOff = stopped("json-cut-off");
      Frame kind = scanner.tooDeep ? Frame.TOO_DEEP : Frame.TOO_LARGE;
      cutter.add(window.position + Limits.RAW_BYTES, kind);
    } else {
      cutter.add(scanner.at, scanner.tooDeep ? Frame.TOO_DEEP : Frame.RECORD);
    }
    window.advanceTo(scanner.at);
    while (stop == JsonScanner.Stop.AT_BOUND) {
      cutter.cut();
      scanner.at = window.position;
      stop = scanner.resume(scanner.at + SKIP_BYTES);
      window.advanceTo(scanner.at);
    }
    return stop == JsonScanner.Stop.CUT_OFF ? cutOff : null;
  }

  /** Moves to the next byte that matters, and returns it. */
  private int skipBlanks(boolean andCommas) throws IOException {
    while (true) {
      cutter.cutIfFull();
      int c = window.at(window.position);
      if (c == TextWindow.END || (c > ' ' && !(andCommas && c == ','))) {
        return c;
      }
      window.advanceTo(window.position + 1);
    }
  }

  private Message stopped(String code) {
    return Text.FORMAT.get(code, String.valueOf(window.line));
  }
}
