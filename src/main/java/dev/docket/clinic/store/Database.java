package dev.docket.clinic.store;

import static dev.docket.messages.Bundles.STORE;

import dev.docket.core.AbortException;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/**
 * A connection to a history, for one thread. Every fault leaves it as an {@link AbortException}.
 */
final class Database implements AutoCloseable {
  private static final int CACHE_KIB = 32 * 1024;
  private static final int BUSY_WAIT_MILLIS = 5000;

  private final Path file;
  private final Connection connection;
  private final Map<String, PreparedStatement> statements = new HashMap<>();

  /** Connects to a file that exists. */
  Database(Path file) {
    this.file = file;
    NativeLibrary.load();
    SQLiteConfig config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    // A rollback journal takes the file's own mode, and is gone once a run has committed.
    config.setJournalMode(SQLiteConfig.JournalMode.DELETE);
    // Deleting the journal is the commit, and only EXTRA makes that outlast a power cut.
    config.setPragma(SQLiteConfig.Pragma.SYNCHRONOUS, "EXTRA");
    config.enforceForeignKeys(true);
    config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
    config.setCacheSize(-CACHE_KIB);
    config.setBusyTimeout(BUSY_WAIT_MILLIS);
    config.setGetGeneratedKeys(false);
    try {
      connection = config.createConnection("jdbc:sqlite:" + address(file.toAbsolutePath().toUri()));
      // Transactions are begun in SQL here. Else the driver probes for one after every statement.
      connection.unwrap(SQLiteConnection.class).getConnectionConfig().setAutoCommit(false);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /**
   * Returns a file's address for SQLite. As a URI, a name with "?" in it is not taken for a list of
   * settings. SQLite refuses a URI with a host, but takes a Windows share as a path that starts
   * with two slashes.
   */
  static String address(URI file) {
    String server = file.getRawAuthority();
    return server == null ? file.toString() : "file:////" + server + file.getRawPath();
  }

  Path file() {
    return file;
  }

  String name() {
    return file.normalize().toString();
  }

  /** Runs statements that have no parameters. */
  void execute(String script) {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(script);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Starts a query. Only one cursor at a time may be open for the same SQL. */
  Cursor query(String sql, @Nullable Object... parameters) {
    try {
      return new Cursor(this, bind(sql, parameters).executeQuery());
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Returns the first column of a query's first row; null if there is no row. */
  @Nullable String text(String sql, @Nullable Object... parameters) {
    try (Cursor row = query(sql, parameters)) {
      return row.next() ? row.text() : null;
    }
  }

  /** Returns the first column of each of a query's rows. */
  List<String> texts(String sql, @Nullable Object... parameters) {
    List<String> texts = new ArrayList<>();
    try (Cursor rows = query(sql, parameters)) {
      while (rows.next()) {
        texts.add(rows.text());
      }
    }
    return texts;
  }

  /** Returns the number that a query gives. */
  int integer(String sql, @Nullable Object... parameters) {
    try (Cursor row = query(sql, parameters)) {
      return row.next() ? row.integer() : 0;
    }
  }

  /** Runs a statement, and returns how many rows it changed. */
  int update(String sql, @Nullable Object... parameters) {
    try {
      return bind(sql, parameters).executeUpdate();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Closing the database before the commit rolls its transaction back. */
  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  AbortException failure(SQLException fault) {
    String code =
        switch (SQLiteErrorCode.getErrorCode(fault.getErrorCode() & 0xff)) {
          case SQLITE_FULL -> "history-full";
          case SQLITE_BUSY, SQLITE_LOCKED -> "history-locked";
          case SQLITE_CORRUPT, SQLITE_NOTADB -> "history-damaged";
          case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> "history-denied";
          default -> "history-failed";
        };
    return new AbortException(STORE.get(code, name(), String.valueOf(fault.getMessage())), fault);
  }

  AbortException damaged(Exception cause) {
    return new AbortException(STORE.get("history-damaged", name()), cause);
  }

  private PreparedStatement bind(String sql, @Nullable Object[] parameters) throws SQLException {
    PreparedStatement statement = statements.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      statements.put(sql, statement);
    }
    for (int i = 0; i < parameters.length; i++) {
      Object value = parameters[i];
      boolean plain = value == null || value instanceof Number || value instanceof byte[];
      statement.setObject(i + 1, plain ? value : String.valueOf(value));
    }
    return statement;
  }
}
