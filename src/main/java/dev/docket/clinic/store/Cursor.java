package dev.docket.clinic.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows of a query. Each read takes the next column of the current row. */
final class Cursor implements AutoCloseable {
  private static final byte[] NOTHING = {};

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

  int integer() {
    return (int) longInteger();
  }

  long longInteger() {
    try {
      return rows.getLong(++column);
    } catch (SQLException e) {
      throw database.failure(e);
    }
  }

  /** Returns a column's bytes; none for NULL. */
  byte[] bytes() {
    try {
      return requireNonNullElse(rows.getBytes(++column), NOTHING);
    } catch (SQLException e) {
      throw database.failure(e);
    }
  }

  /** The driver's getString makes a direct buffer for each cell, which is far slower. */
  String text() {
    return new String(bytes(), UTF_8);
  }

  /** Parses a column's text. A value that someone has spoilt is reported, never misread. */
  <T> T parsed(Function<String, T> parser) {
    try {
      return parser.apply(text());
    } catch (IllegalArgumentException | DateTimeException e) {
      throw database.damaged(e);
    }
  }

  <T> @Nullable T parsedOrNull(Function<String, T> parser) {
    return parsed(text -> text.isEmpty() ? Optional.<T>empty() : Optional.of(parser.apply(text)))
        .orElse(null);
  }

  @Override
  public void close() {
    try {
      rows.close();
    } catch (SQLException e) {
      throw database.failure(e);
    }
  }
}
