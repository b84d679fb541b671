package dev.docket.weightgain.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Objects;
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
    return new String(bytes(), UTF_8);
  }

  /** Reads a column of packed values. */
  Packed packed() {
    return new Packed(database, bytes());
  }

  @Nullable LocalDate dateOrNull() {
    return packed().dateOrNull();
  }

  @Override
  public void close() {
    try {
      rows.close();
    } catch (SQLException e) {
      throw database.failure(e);
    }
  }

  /** The driver's getString makes a direct buffer for each cell, which is far slower. */
  private byte[] bytes() {
    try {
      return Objects.requireNonNullElse(rows.getBytes(++column), NOTHING);
    } catch (SQLException e) {
      throw database.failure(e);
    }
  }
}
