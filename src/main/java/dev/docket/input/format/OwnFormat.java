package dev.docket.input.format;

import dev.docket.core.SourceFile;
import dev.docket.core.TextFormat;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;

/** Feeds a problem's own parser a file's decoded lines, none of them longer than a record. */
final class OwnFormat extends Reader {
  private final TextWindow window;
  private String line = "";
  private int at;
  private boolean tooLong;

  private OwnFormat(TextWindow window) {
    this.window = window;
  }

  static void read(TextFormat format, TextWindow window, Reading reading) throws IOException {
    Batches out = new Batches(reading);
    OwnFormat lines = new OwnFormat(window);
    try {
      format.read(reading.name, new BufferedReader(lines), out);
    } catch (IOException e) {
      out.flush();
      throw e;
    }
    out.flush();
    if (lines.tooLong) {
      reading.stop(SourceFile.Status.INCOMPLETE, Limits.recordTooLarge());
    }
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (at == line.length()) {
      int end = tooLong ? TextWindow.TOO_FAR : window.endOfLine(window.position);
      tooLong = end == TextWindow.TOO_FAR;
      if (tooLong || window.at(window.position) == TextWindow.END) {
        return -1;
      }
      line = window.text(window.position, end) + "\n";
      at = 0;
      window.nextLine(end);
      window.discard();
    }
    int count = Math.min(length, line.length() - at);
    line.getChars(at, at + count, into, offset);
    at += count;
    return count;
  }

  /** The file is closed by whoever opened it. */
  @Override
  public void close() {}
}
