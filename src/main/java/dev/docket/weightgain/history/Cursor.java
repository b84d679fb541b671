package dev.docket.weightgain.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.Decimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows of a query. Each read takes the next column of the current row. */
final class Cursor implements AutoCloseable {
  private static final int ISO_DATE_LENGTH = 10;

  private final Database database;
  private final ResultSet rows;
  private int column;

  Cursor(Database database, ResultSet rows) {
    this.database = database;
    this.rows = rows;
  }

  boolean next() {
    column = 0;
    try {
      return rows.next();
    } catch (SQLException e) {
      throw database.failure(e);
    }
  }

  /** Moves to the one row that the query must have. */
  Cursor only() {
    if (!next()) {
      throw database.damaged(new SQLException("a row is missing"));
    }
    return this;
  }

  int integer() {
    try {
      return rows.getInt(++column);
    } catch (SQLException e) {
      throw database.failure(e);
    }
  }

  String text() {
    return Objects.requireNonNullElse(textOrNull(), "");
  }

  @Nullable String textOrNull() {
    try {
      // The driver's getString makes a direct buffer for each cell, which is far slower.
      byte[] bytes = rows.getBytes(++column);
      return bytes == null ? null : new String(bytes, UTF_8);
    } catch (SQLException e) {
      throw database.failure(e);
    }
  }

  @Nullable Integer integerOrNull() {
    return parsed(Integer::valueOf);
  }

  @Nullable Decimal decimalOrNull() {
    return parsed(Decimal::parse);
  }

  @Nullable LocalDate dateOrNull() {
    return parsed(Cursor::date);
  }

  @Override
  public void close() {
    try {
      rows.close();
    } catch (SQLException e) {
      throw database.failure(e);
    }
  }

  private <T> @Nullable T parsed(Function<String, T> parser) {
    String text = textOrNull();
    try {
      return text == null ? null : parser.apply(text);
    } catch (NumberFormatException | DateTimeException e) {
      throw database.damaged(e);
    }
  }

  /** Does what {@link LocalDate#parse} does, several times faster for a four-digit year. */
  private static LocalDate date(String text) {
    return text.length() != ISO_DATE_LENGTH
        ? LocalDate.parse(text)
        : LocalDate.of(
            Integer.parseInt(text, 0, 4, 10),
            Integer.parseInt(text, 5, 7, 10),
            Integer.parseInt(text, 8, 10, 10));
  }
}
