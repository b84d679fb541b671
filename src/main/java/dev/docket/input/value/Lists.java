package dev.docket.input.value;

import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.List;

/** Reads lists, typed or as JSON arrays. Each method returns the list or a {@link Fault}. */
final class Lists {
  private static final int MAX_DIGITS = 9;

  private Lists() {}

  /** Reads {@code 2}, {@code 2 1 3} or {@code [2,1,3]}. */
  static Object integers(String text) {
    List<Integer> numbers = new ArrayList<>();
    int at = skip(text, 0);
    while (at < text.length()) {
      int digits = text.charAt(at) == '-' ? at + 1 : at;
      int end = CellText.skipDigits(text, digits);
      if (end == digits || end - digits > MAX_DIGITS) {
        return new Fault("not-integers");
      }
      numbers.add(Integer.parseInt(text, at, end, 10));
      // Programs that hold every number as a float write 2 as 2.0.
      end += text.startsWith(".0", end) ? 2 : 0;
      at = skip(text, end);
      if (at == end && at < text.length()) {
        return new Fault("not-integers");
      }
    }
    return numbers.isEmpty() ? new Fault("not-integers") : numbers;
  }

  /** Reads {@code 3,1 4,2}, {@code (3,1); (4,2)} or {@code [[3,1],[4,2]]}. */
  static Object positions(String text) {
    List<Position> cells = new ArrayList<>();
    int at = skip(text, 0);
    while (at < text.length()) {
      int rowEnd = CellText.skipDigits(text, at);
      int comma = CellText.skipBlanks(text, rowEnd);
      int column = CellText.skipBlanks(text, comma + 1);
      int end = CellText.skipDigits(text, column);
      boolean hasThird = text.startsWith(",", end) && CellText.skipDigits(text, end + 1) > end + 1;
      if (rowEnd == at
          || !text.startsWith(",", comma)
          || end == column
          || hasThird
          || Math.max(rowEnd - at, end - column) > MAX_DIGITS) {
        return new Fault("not-positions");
      }
      cells.add(
          new Position(
              Integer.parseInt(text, at, rowEnd, 10), Integer.parseInt(text, column, end, 10)));
      at = skip(text, end);
    }
    return cells;
  }

  private static int skip(String text, int from) {
    int at = from;
    while (at < text.length()
        && (CellText.isBlank(text.charAt(at)) || ",;[]()\"".indexOf(text.charAt(at)) >= 0)) {
      at++;
    }
    return at;
  }
}
