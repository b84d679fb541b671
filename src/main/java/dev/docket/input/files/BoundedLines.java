package dev.docket.input.files;

import java.io.IOException;
import java.io.Reader;

/** Reads a window's text from its position, and ends early at a line longer than any record. */
public final class BoundedLines extends Reader {
  private final TextWindow window;
  private String line = "";
  private int at;
  private boolean tooLong;

  public BoundedLines(TextWindow window) {
    this.window = window;
  }

  public boolean endedEarly() {
    return tooLong;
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
