package dev.docket.weightgain.history;

import dev.docket.core.AbortException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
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
  private final Map<String, String> inserts = new HashMap<>();

  /** Connects to a file that exists. */
  Database(Path file) {
    this.file = file;
    NativeLibrary.load();
    SQLiteConfig config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    // A rollback journal takes the file's own permissions, and is gone once a run has committed.
    config.setJournalMode(SQLiteConfig.JournalMode.DELETE);
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
    config.setCacheSize(-CACHE_KIB);
    config.setBusyTimeout(BUSY_WAIT_MILLIS);
    config.setGetGeneratedKeys(false);
    try {
      // As a URI, a name with "?" in it is not taken for a list of settings.
      connection = config.createConnection("jdbc:sqlite:" + file.toAbsolutePath().toUri());
      // Transactions are begun in SQL here. Else the driver probes for one after every statement.
      connection.unwrap(SQLiteConnection.class).getConnectionConfig().setAutoCommit(false);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  String name() {
    return file.normalize().toString();
  }

  /** Starts a transaction. Closing the database before the commit rolls it back. */
  void begin() {
    execute("BEGIN IMMEDIATE");
  }

  void commit() {
    execute("COMMIT");
  }

  /** Runs statements that have no parameters. */
  void execute(String script) {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(script);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** Makes an empty table in a private file that SQLite deletes, even if the process is killed. */
  void temporaryTable(String name, String columns) {
    execute("DROP TABLE IF EXISTS temp." + name);
    // With a key of its own, a table needs no second tree for row numbers.
    String kind = columns.contains("PRIMARY KEY") ? " WITHOUT ROWID" : "";
    execute("CREATE TEMP TABLE " + name + " (" + columns + ")" + kind);
  }

  /** Starts a query. Only one cursor at a time may be open for the same SQL. */
  Cursor query(String sql, @Nullable Object... parameters) {
    try {
      return new Cursor(this, bind(sql, parameters).executeQuery());
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  void update(String sql, @Nullable Object... parameters) {
    try {
      bind(sql, parameters).executeUpdate();
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  void insert(String table, Values row) {
    @Nullable Object[] values = row.toArray();
    update(
        inserts.computeIfAbsent(
            table,
            name -> "INSERT INTO " + name + " VALUES (?" + ", ?".repeat(values.length - 1) + ")"),
        values);
  }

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
    return new AbortException(
        Text.HISTORY.get(code, name(), String.valueOf(fault.getMessage())), fault);
  }

  AbortException damaged(Exception cause) {
    return new AbortException(Text.HISTORY.get("history-damaged", name()), cause);
  }

  private PreparedStatement bind(String sql, @Nullable Object[] parameters) throws SQLException {
    PreparedStatement statement = statements.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      statements.put(sql, statement);
    }
    for (int i = 0; i < parameters.length; i++) {
      Object value = parameters[i];
      statement.setObject(
          i + 1, value == null || value instanceof Number ? value : value.toString());
    }
    return statement;
  }
}
