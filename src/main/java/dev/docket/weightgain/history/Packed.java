package dev.docket.weightgain.history;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.docket.core.Decimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Numbers, dates and fixed words joined into one cell. Each cell costs a native call, and those
 * calls took half of a large history's night. Each read takes the next value.
 */
final class Packed {
  /** The unit separator, which no value has; so an empty value can stand for null. */
  private static final char BETWEEN = 0x1f;

  /** Joins the packed values of several rows, as the second argument of {@code group_concat}. */
  static final String SEPARATOR = "'" + BETWEEN + "'";

  private static final int ISO_DATE_LENGTH = 10;
  private static final int SHORT_NUMBER_LENGTH = 9;

  private final Database database;
  private final String text;
  private int from;
  private int to = -1;

  Packed(Database database, byte[] cell) {
    this.database = database;
    this.text = new String(cell, ISO_8859_1);
  }

  /** Returns the SQL that packs columns, whose names have commas between them. */
  static String of(String columns) {
    // Not concat_ws, which leaves no place for a null.
    return "concat(" + columns.replace(",", ", " + SEPARATOR + ",") + ")";
  }

  /** Packs values as {@link #of(String)} would. */
  static String of(Values row) {
    StringJoiner cell = new StringJoiner(String.valueOf(BETWEEN));
    for (Object value : row.toArray()) {
      cell.add(value == null ? "" : value.toString());
    }
    return cell.toString();
  }

  boolean hasMore() {
    return to + 1 < text.length();
  }

  int integer() {
    advance();
    try {
      return number(from, to);
    } catch (NumberFormatException e) {
      throw database.damaged(e);
    }
  }

  @Nullable Integer integerOrNull() {
    return parsed(cells -> cells.number(cells.from, cells.to));
  }

  @Nullable Decimal decimalOrNull() {
    return parsed(Packed::decimal);
  }

  @Nullable LocalDate dateOrNull() {
    return parsed(Packed::date);
  }

  @Nullable String textOrNull() {
    return parsed(Packed::value);
  }

  private void advance() {
    from = Math.min(to + 1, text.length());
    int next = text.indexOf(BETWEEN, from);
    to = next < 0 ? text.length() : next;
  }

  private <T> @Nullable T parsed(Function<Packed, T> parser) {
    advance();
    try {
      return from == to ? null : parser.apply(this);
    } catch (NumberFormatException | DateTimeException e) {
      throw database.damaged(e);
    }
  }

  private String value() {
    return text.substring(from, to);
  }

  private int number(int start, int end) {
    return Integer.parseInt(text, start, end, 10);
  }

  /** Does what {@link Decimal#parse} does, several times faster for a weight or a height. */
  private Decimal decimal() {
    if (to - from > SHORT_NUMBER_LENGTH) {
      return Decimal.parse(value());
    }
    int digits = 0;
    int point = -1;
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9') {
        digits = 10 * digits + (c - '0');
      } else if (c == '.' && point < 0 && i > from) {
        point = i;
      } else {
        return Decimal.parse(value());
      }
    }
    return Decimal.of(digits, point < 0 ? 0 : to - point - 1);
  }

  /** Does what {@link LocalDate#parse} does, several times faster for a four-digit year. */
  private LocalDate date() {
    return to - from != ISO_DATE_LENGTH
        ? LocalDate.parse(value())
        : LocalDate.of(number(from, from + 4), number(from + 5, from + 7), number(from + 8, to));
  }
}
