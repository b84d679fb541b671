package dev.docket.core;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.LineNumberReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plain-text format that belongs to one problem, such as a contest's input file. */
public interface TextFormat {
  /** Returns a short stable name, shown among what was detected in a file. */
  String name();

  /** Tells whether a file that starts with these lines (a few dozen at most) is in this format. */
  boolean recognises(List<String> firstLines);

  /**
   * Reads a whole file, in bounded memory. What is malformed becomes a rejection.
   *
   * @param file the file's name, for each record's {@link Origin}
   */
  void read(String file, BufferedReader text, Records out) throws IOException;

  /**
   * Reads a line in bounded memory; null at the end of the text. One that is longer than {@code
   * longest} is cut, and ends in an ellipsis.
   */
  static @Nullable String nextLine(LineNumberReader text, int longest) throws IOException {
    int c = text.read();
    if (c < 0) {
      return null;
    }
    StringBuilder line = new StringBuilder();
    for (; c >= 0 && c != '\n'; c = text.read()) {
      if (line.length() <= longest) {
        line.append(line.length() < longest ? (char) c : '…');
      }
    }
    return line.toString();
  }
}
