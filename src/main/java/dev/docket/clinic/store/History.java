package dev.docket.clinic.store;

import static dev.docket.messages.Bundles.STORE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PatientKey;
import dev.docket.core.AbortException;
import dev.docket.core.Message;
import dev.docket.core.SetupException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * An open history, for one thread. It opens inside a transaction, and all that is not committed is
 * undone when it closes. That includes the migration of an older file.
 */
public final class History implements AutoCloseable {
  private static final int MOST_NAMED = 50;

  private final Database database;
  private final Runs runs;
  private final Sources sources;
  private final Rosters rosters;
  private final Patients patients;
  private final KeyColumns keyColumns;
  private final Optional<Message> warning;
  private final boolean migrated;

  private History(Database database, List<String> patientKey, Optional<Message> warning) {
    this.database = database;
    this.warning = warning;
    int version = database.integer("PRAGMA user_version");
    for (int next = version + 1; next <= HistoryFile.VERSION; next++) {
      database.execute(script("schema-" + next + ".sql"));
    }
    runs = new Runs(database);
    sources = new Sources(database);
    rosters = new Rosters(database);
    patients = new Patients(database, runs, sources, rosters);
    migrated = version > 0 && version < HistoryFile.VERSION;
    if (version < 2) {
      Version1Records.move(database, runs, patients);
    }
    if (version < 3) {
      new Version2Records(runs, sources, rosters).move(database, patients);
    }
    if (version < HistoryFile.VERSION) {
      database.execute("PRAGMA application_id = " + HistoryFile.APPLICATION_ID);
      database.execute("PRAGMA user_version = " + HistoryFile.VERSION);
    }
    keyColumns = new KeyColumns(database, patients, patientKey);
  }

  /**
   * Tells whether there is a history at a path, without opening it. An empty file is none.
   *
   * @throws SetupException if the file is something else, or is from a newer docket
   */
  public static boolean exists(Path file) {
    return HistoryFile.exists(file);
  }

  /**
   * Checks that there is a history at a path.
   *
   * @throws SetupException if there is none that this docket can use
   */
  public static void require(Path file) {
    if (!exists(file)) {
      throw new SetupException(STORE.get("no-history", file.normalize().toString()));
    }
  }

  /**
   * Opens a history to change it, and first creates it if need be.
   *
   * @throws SetupException if the file is no history, or identifies patients by other columns
   */
  public static History openToWrite(Path file, List<String> patientKey) {
    HistoryFile.exists(file);
    Optional<Message> warning = HistoryFile.reserve(file);
    Database database = new Database(file);
    try {
      database.execute("BEGIN IMMEDIATE");
      HistoryFile.reserveJournal(file);
      return new History(database, patientKey, warning);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /**
   * Opens a history for a caller that commits nothing.
   *
   * @throws SetupException if there is none, or it identifies patients by other columns
   */
  public static History openToRead(Path file, List<String> patientKey) {
    require(file);
    Database database = new Database(file);
    try {
      // The migration of an older file then stays in memory, and no byte of the file changes.
      database.execute("PRAGMA cache_spill = OFF; BEGIN");
      return new History(database, patientKey, Optional.empty());
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Returns its path, for messages. */
  public String name() {
    return database.name();
  }

  /** Returns a warning if other users may be able to read the file. */
  public Optional<Message> warning() {
    return warning;
  }

  public Runs runs() {
    return runs;
  }

  public Sources sources() {
    return sources;
  }

  public Rosters rosters() {
    return rosters;
  }

  public Patients patients() {
    return patients;
  }

  public Links links() {
    return new Links(database);
  }

  public Resources resources() {
    return new Resources(database);
  }

  public Erasures erasures() {
    return new Erasures(database);
  }

  public KeyColumns keyColumns() {
    return keyColumns;
  }

  /**
   * Returns what tells this history from any other: a digest of its first run's day and files. A
   * backup has the same one.
   */
  public String identity() {
    String first = runs.get(1).asOf() + " " + sources.digestsOfFirstRun();
    return UUID.nameUUIDFromBytes(first.getBytes(UTF_8)).toString();
  }

  /**
   * Returns the patient whom someone means by an id.
   *
   * @param typed one text for each of the key's columns
   */
  public Optional<Patient> find(List<String> typed) {
    return keyOf(typed).map(patients::find);
  }

  /** Returns the key that someone means by an id, whether or not her records can be read. */
  public Optional<String> keyOf(List<String> typed) {
    return keyColumns.spellings(typed).stream()
        .map(links()::resolve)
        .map(resources()::resolve)
        .filter(key -> patients.load(key) != null || patients.setAside().contains(key))
        .findFirst();
  }

  /**
   * Returns the failures that tell of patients whose records cannot be read. The first names
   * nobody, so that each group's own report can show it.
   */
  public List<Message> failures() {
    Set<String> keys = patients.setAside();
    return keys.isEmpty()
        ? List.of()
        : List.of(STORE.get("damaged-patients", keys.size()), naming(keys));
  }

  /** Returns how many patients are so far known to have records that cannot be read. */
  public int unreadableCount() {
    return patients.setAside().size();
  }

  /** Returns a failure that names one patient, if some of her records cannot be read. */
  public Optional<Message> failure(List<String> typed) {
    return keyOf(typed).filter(patients.setAside()::contains).map(key -> naming(Set.of(key)));
  }

  /** Returns a patient's key, the keys that it has replaced, and those that their CNSs make. */
  public List<String> keysOf(String key) {
    return database.texts(
        "WITH own (key) AS (SELECT ?1 UNION SELECT key FROM successor WHERE heir = ?1)"
            + " SELECT key FROM own UNION SELECT cns FROM link WHERE cpf IN own",
        key);
  }

  /** Erases a patient, with all that was set aside of her. */
  public void erase(String key) {
    keysOf(key).forEach(patients::erase);
  }

  /** Commits, and then gives back the space that a migration has freed, if there is room to. */
  public void commit() {
    patients.setAsideUnreadable();
    database.execute("COMMIT");
    if (migrated) {
      rebuild();
    }
  }

  /**
   * Rebuilds the file after a commit, so that no free page or index keeps erased data.
   *
   * @return why it could not, as on a nearly full disk; what was committed stays so
   */
  public Optional<Message> rebuild() {
    try {
      HistoryFile.reserveJournal(database.file());
      database.execute("VACUUM");
      return Optional.empty();
    } catch (AbortException e) {
      return Optional.of(
          STORE.get(
              "not-rebuilt", name(), String.valueOf(ExceptionUtils.getRootCause(e).getMessage())));
    }
  }

  @Override
  public void close() {
    database.close();
  }

  private Message naming(Set<String> keys) {
    List<String> named = keys.stream().limit(MOST_NAMED).map(PatientKey::shown).toList();
    return STORE.get("set-aside", name(), named);
  }

  private static String script(String name) {
    try {
      return IOUtils.toString(requireNonNull(History.class.getResource(name), name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
