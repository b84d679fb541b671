package dev.docket.report;

import dev.docket.core.Column;
import dev.docket.core.Message;
import java.util.List;
import java.util.function.Function;

/** The plain text of a cell, which is the same in every language. */
public final class Cells {
  private Cells() {}

  /** Returns a value as a CSV cell shows it, before any quoting. */
  public static String text(Column.Type type, Object value) {
    return switch (type) {
      case INTEGERS -> join((List<?>) value, " ", Object::toString);
      case CODES -> join((List<?>) value, " ", item -> ((Message) item).code());
      case MOVES, MESSAGES -> join((List<?>) value, "; ", Object::toString);
      default -> value.toString();
    };
  }

  /**
   * Makes a user's text safe to show: a control character, or one that reorders the text around it,
   * becomes a space if it is white space and {@code ?} otherwise.
   */
  public static String printable(String text) {
    char[] clean = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c)
          || (c >= 0x2028 && c <= 0x202e)
          || (c >= 0x2066 && c <= 0x2069)
          || c >= 0xfffe) {
        clean = clean == null ? text.toCharArray() : clean;
        clean[i] = Character.isWhitespace(c) ? ' ' : '?';
      }
    }
    return clean == null ? text : new String(clean);
  }

  private static String join(List<?> items, String separator, Function<Object, String> text) {
    StringBuilder joined = new StringBuilder();
    for (int i = 0; i < items.size(); i++) {
      joined.append(i == 0 ? "" : separator).append(text.apply(items.get(i)));
    }
    return joined.toString();
  }
}
