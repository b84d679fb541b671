package dev.docket.weightgain.history;

import static java.util.Objects.requireNonNull;

import dev.docket.core.SetupException;
import dev.docket.core.SourceFile;
import java.time.LocalDate;
import java.util.List;

/**
 * The tables {@code run} and {@code file}: when each run was, and which files it was first to see.
 */
final class Runs {
  private final Database database;

  Runs(Database database) {
    this.database = database;
  }

  /**
   * Records a run, and returns its number.
   *
   * @throws SetupException if the stored keys have another number of columns, so none could match
   */
  int begin(HistorySettings settings) {
    try (Cursor stored = database.query("SELECT key FROM patient LIMIT 1")) {
      List<String> now = settings.carried().key();
      int before = stored.next() ? Joined.split(stored.text()).size() : now.size();
      if (before != now.size()) {
        throw new SetupException(Text.HISTORY.get("other-key", database.name(), before, now));
      }
    }
    try (Cursor run =
        database.query("INSERT INTO run (as_of) VALUES (?) RETURNING number", settings.asOf())) {
      return run.only().integer();
    }
  }

  /** Returns the run that first read a file with these bytes, which may be this one. */
  int firstToRead(SourceFile file, int run) {
    if (file.sha256().isEmpty()) {
      return run;
    }
    database.update("INSERT OR IGNORE INTO file VALUES (?, ?)", file.sha256(), run);
    try (Cursor row =
        database.query("SELECT first_run FROM file WHERE sha256 = ?", file.sha256())) {
      return row.only().integer();
    }
  }

  LocalDate dayOf(int run) {
    try (Cursor row = database.query("SELECT as_of FROM run WHERE number = ?", run)) {
      return requireNonNull(row.only().dateOrNull());
    }
  }
}
