package dev.docket.input.value;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.docket.core.Range;
import dev.docket.grid.Position;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads lists, typed or as JSON arrays. Each method returns the list or a {@link ValueFault}. */
final class Lists {
  private static final int MAX_DIGITS = 9;

  /** A spreadsheet takes 1-3 for a day, and saves it as 2026-01-03, 03/01/2026, 3-Jan or Jan-03. */
  private static final String SAVED_AS_DATE =
      "\\d+[-/.]\\d\\d?[-/.]\\d+([T ]00:00.*)?|\\d\\d?[-/]\\p{L}{3}\\.?|\\p{L}{3}[-/]\\d\\d?";

  private Lists() {}

  /** Reads {@code 2}, {@code 2 1 3} or {@code [2,1,3]}. */
  static Object integers(String text) {
    List<Range> numbers = numbers(text, "");
    return numbers.isEmpty()
        ? new ValueFault("not-integers")
        : numbers.stream().map(Range::least).toList();
  }

  /** Reads whole numbers and ranges: {@code 1-3}, {@code 1-2 0-1 2} or {@code ["1-2",2]}. */
  static Object ranges(String text) {
    List<Range> ranges = numbers(text, "-–");
    if (ranges.isEmpty()
        && Arrays.stream(text.split("; ", -1)).anyMatch(item -> item.matches(SAVED_AS_DATE))) {
      return new ValueFault("range-as-date");
    }
    return ranges.isEmpty() ? new ValueFault("not-integers") : ranges;
  }

  /** Reads {@code Ann; Bob}, {@code Ann, Bob} or {@code ["Ann","Bob"]}. */
  static Object texts(String text) {
    if (!text.startsWith("[")) {
      return Arrays.stream(text.split(text.contains(";") ? ";" : ",", -1))
          .map(String::strip)
          .toList();
    }
    List<String> texts = new ArrayList<>();
    try (JsonParser json = new JsonFactory().createParser(text)) {
      json.nextToken();
      for (JsonToken item = json.nextToken(); item.isScalarValue(); item = json.nextToken()) {
        texts.add(item == JsonToken.VALUE_NULL ? "" : json.getText());
      }
      boolean whole = json.currentToken() == JsonToken.END_ARRAY && json.nextToken() == null;
      return whole ? texts : new ValueFault("not-texts");
    } catch (IOException e) {
      return new ValueFault("not-texts");
    }
  }

  /**
   * Returns the numbers of a list, or none if the text is not such a list.
   *
   * @param dashes the characters that may join two numbers into a range
   */
  private static List<Range> numbers(String text, String dashes) {
    List<Range> found = new ArrayList<>();
    int at = skip(text, 0);
    while (at < text.length()) {
      int end = endOfNumber(text, at, text.charAt(at) == '-' ? at + 1 : at);
      if (end == at) {
        return List.of();
      }
      int least = Integer.parseInt(text, at, end, 10);
      int most = least;
      int dash = CellText.skipBlanks(text, end);
      if (dash < text.length() && dashes.indexOf(text.charAt(dash)) >= 0) {
        int second = CellText.skipBlanks(text, dash + 1);
        boolean isMinusSign = dash > end && second == dash + 1 && text.charAt(dash) == '-';
        if (!isMinusSign) {
          end = endOfNumber(text, second, second);
          if (end == second) {
            return List.of();
          }
          most = Integer.parseInt(text, second, end, 10);
        }
      }
      found.add(new Range(least, most));
      // Programs that hold every number as a float write 2 as 2.0.
      end += text.startsWith(".0", end) ? 2 : 0;
      at = skip(text, end);
      if (at == end && at < text.length()) {
        return List.of();
      }
    }
    return found;
  }

  /** Returns where a number ends, or its start if it has no digits or too many. */
  private static int endOfNumber(String text, int start, int firstDigit) {
    int end = CellText.skipDigits(text, firstDigit);
    return end == firstDigit || end - firstDigit > MAX_DIGITS ? start : end;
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
        return new ValueFault("not-positions");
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
