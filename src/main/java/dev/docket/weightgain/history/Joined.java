package dev.docket.weightgain.history;

import java.util.List;
import java.util.StringJoiner;

/** Several texts in one database cell, with the ASCII unit separator between them. */
final class Joined {
  private static final char SEPARATOR = 0x1f;

  private Joined() {}

  static String of(List<String> parts) {
    StringJoiner joined = new StringJoiner(String.valueOf(SEPARATOR));
    for (String part : parts) {
      joined.add(part.replace(SEPARATOR, ' '));
    }
    return joined.toString();
  }

  static List<String> split(String joined) {
    return List.of(joined.split(String.valueOf(SEPARATOR), -1));
  }
}
