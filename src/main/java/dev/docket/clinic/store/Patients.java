package dev.docket.clinic.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.ListState;
import dev.docket.clinic.record.Patient;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The table {@code patient}, and the tables of her rows. Packing and unpacking may be done on any
 * thread.
 *
 * <p>A patient whose rows fail their checksum is set aside: the rows stay, but her key no longer
 * leads to them. She then counts as unknown, so the records that arrive for her are stored afresh.
 */
public final class Patients {
  /** A patient's rows, as they were read or are to be written. */
  public static final class Packed {
    private final String key;
    private final int lastRun;
    private final Map<String, byte[]> selected = new HashMap<>();
    private @Nullable PatientRows rows;
    private int number;
    private long checksum;
    private long listChecksum;
    private @Nullable LocalDate latestDate;
    private @Nullable LocalDate lastWeighed;

    private Packed(String key, int lastRun) {
      this.key = key;
      this.lastRun = lastRun;
    }

    /** Returns about how many bytes were read. */
    public int size() {
      return selected.values().stream().mapToInt(bytes -> bytes.length).sum();
    }
  }

  /** A patient, and her states on the list, the earliest first. */
  public record Stored(Patient patient, List<ListState> states) {}

  private static final String STATES = "list_state";
  private static final String STILL_LISTED = "9999-12-31";

  private final Database database;
  private final Runs runs;
  private final Sources sources;
  private final Rosters rosters;
  private final Map<String, Table> tables = new LinkedHashMap<>();
  private final Table states;
  private final String select;
  private final String selectByKey;

  /** The keys, by patient number, that were found unreadable and are yet to be set aside. */
  private final Map<Integer, String> unreadable = new ConcurrentHashMap<>();

  private int lastNumber;

  Patients(Database database, Runs runs, Sources sources, Rosters rosters) {
    this.database = database;
    this.runs = runs;
    this.sources = sources;
    this.rosters = rosters;
    PatientRows.TABLES.forEach(name -> tables.put(name, new Table(database, name)));
    states = new Table(database, STATES);
    tables.put(STATES, states);
    select =
        tables.values().stream()
            .map(Table::selection)
            .collect(
                joining(
                    ", ",
                    "SELECT key, last_run, number, checksum, list_checksum, ",
                    " FROM patient p WHERE key IS NOT NULL "));
    selectByKey = select + "AND key = ?";
    lastNumber = database.integer("SELECT max(number) FROM patient");
  }

  public Packed pack(Patient patient) {
    int lastRun = 0;
    LocalDate weighed = null;
    for (Entry entry : patient.entries()) {
      lastRun = Math.max(lastRun, entry.read().run().number());
      weighed = entry.isWeighing() ? Days.later(requireNonNull(entry.date()), weighed) : weighed;
    }
    for (Contact contact : patient.contacts()) {
      lastRun = Math.max(lastRun, contact.read().run().number());
    }
    Packed packed = new Packed(patient.key(), lastRun);
    packed.rows = new PatientRows(tables, patient.key(), lastRun);
    packed.rows.write(patient);
    packed.checksum = packed.rows.checksum();
    packed.latestDate = patient.latestDate();
    packed.lastWeighed = weighed;
    return packed;
  }

  /** Returns the patient whom {@link #load} gave; one with no records if she cannot be read. */
  public Patient unpack(Packed packed) {
    return read(packed).map(Stored::patient).orElseGet(() -> Patient.of(packed.key, List.of()));
  }

  /** Unpacks a patient with her states; empty if she cannot be read, and is to be set aside. */
  public Optional<Stored> read(Packed packed) {
    PatientRows rows = new PatientRows(tables, packed.key, packed.lastRun);
    tables.keySet().forEach(table -> rows.of(table).addAll(rows(packed, table)));
    try {
      if (rows.checksum() == packed.checksum && checksum(rows.of(STATES)) == packed.listChecksum) {
        return Optional.of(
            new Stored(
                rows.read(runs, sources, rosters),
                rows.of(STATES).stream().map(PatientRows::state).toList()));
      }
    } catch (IndexOutOfBoundsException e) {
      throw database.damaged(e); // Her rows are whole, but a source or roster is gone.
    }
    unreadable.put(packed.number, packed.key);
    return Optional.empty();
  }

  /** Returns a patient, still packed; null if the history does not know her. */
  public @Nullable Packed load(String key) {
    try (Cursor row = database.query(selectByKey, key)) {
      return row.next() ? packed(row) : null;
    }
  }

  /** Returns a patient; null if the history does not know her, or cannot read her. */
  public @Nullable Patient find(String key) {
    Packed packed = load(key);
    return packed == null ? null : read(packed).map(Stored::patient).orElse(null);
  }

  /** Stores what {@link #pack} gave, in place of what her key had. */
  public void save(Packed patient) {
    setAsideUnreadable();
    String add =
        "INSERT OR IGNORE INTO patient (number, key, last_run, latest_date, last_weighed, checksum)"
            + " VALUES (?, ?, ?, ?, ?, ?)";
    patient.number = lastNumber + 1;
    Packed old = null;
    if (write(add, patient) > 0) {
      lastNumber++;
    } else {
      old = requireNonNull(load(patient.key));
      patient.number = old.number;
      write(
          "UPDATE patient SET last_run = ?3, latest_date = ?4, last_weighed = ?5, checksum = ?6"
              + " WHERE number = ?1 AND checksum <> ?6",
          patient);
    }
    for (String table : PatientRows.TABLES) {
      List<Row> stored = old == null ? List.of() : rows(old, table);
      requireNonNull(tables.get(table))
          .save(patient.number, stored, requireNonNull(patient.rows).of(table));
    }
  }

  /** Stores the states of a patient who has been loaded or saved. */
  public void saveStates(Packed patient, List<ListState> wanted) {
    List<Row> rows = new ArrayList<>();
    Object until = null;
    for (ListState state : wanted) {
      rows.add(PatientRows.write(state, new Row(states).put("number", rows.size() + 1)));
      until = state.isListed() ? STILL_LISTED : state.from();
    }
    states.save(patient.number, rows(patient, STATES), rows);
    database.update(
        "UPDATE OR FAIL patient SET listed_until = ?, list_checksum = ? WHERE number = ?",
        until,
        checksum(rows),
        patient.number);
  }

  /** Deletes a patient whose records another has taken over, and hands on her states. */
  public void replace(String key, String heir) {
    Packed old = load(key);
    Packed other = requireNonNull(load(heir));
    if (old != null && rows(other, STATES).isEmpty()) {
      read(old).ifPresent(stored -> saveStates(other, stored.states()));
    }
    new Resources(database).handOn(key, heir);
    delete(key);
  }

  /** Gives every patient who can be read, in order of key. */
  public void forEach(Consumer<Stored> action) {
    try (Cursor rows = database.query(select + "ORDER BY key")) {
      while (rows.next()) {
        read(packed(rows)).ifPresent(action);
      }
    }
  }

  /** Gives each patient with a date at most so many days before a night, or still listed then. */
  public void forEachCandidate(LocalDate night, long days, Consumer<Packed> action) {
    String candidates =
        "AND number IN (SELECT number FROM patient WHERE latest_date >= ?"
            + " UNION ALL SELECT number FROM patient WHERE listed_until >= ?)";
    try (Cursor rows = database.query(select + candidates, night.minusDays(days), night)) {
      while (rows.next()) {
        action.accept(packed(rows));
      }
    }
  }

  public boolean isEmpty() {
    return database.text("SELECT number FROM patient LIMIT 1") == null;
  }

  public int count() {
    return database.integer("SELECT count(DISTINCT coalesce(key, set_aside_key)) FROM patient");
  }

  /** Returns the latest day, up to a given one, on which someone had her last weighing. */
  public @Nullable LocalDate lastWeighing(LocalDate upTo) {
    try (Cursor row =
        database.query("SELECT max(last_weighed) FROM patient WHERE last_weighed <= ?", upTo)) {
      row.next();
      return row.parsedOrNull(LocalDate::parse);
    }
  }

  /** Returns the keys of all who are known to have records that cannot be read. */
  Set<String> setAside() {
    Set<String> keys = new TreeSet<>(unreadable.values());
    keys.addAll(database.texts("SELECT set_aside_key FROM patient WHERE set_aside_key NOTNULL"));
    return keys;
  }

  void setAsideUnreadable() {
    for (Integer number : List.copyOf(unreadable.keySet())) {
      database.update(
          "UPDATE patient SET set_aside_key = key, key = NULL WHERE number = ? AND key NOTNULL",
          number);
      unreadable.remove(number);
    }
  }

  /** Sets aside a patient whom a migration cannot read, with what the old version held of her. */
  void setAside(String key, int version, byte[] records, byte[] other) {
    database.update("INSERT INTO patient (number, set_aside_key) VALUES (?, ?)", ++lastNumber, key);
    database.update(
        "INSERT INTO unmigrated VALUES (?, ?, ?, ?)", lastNumber, version, records, other);
  }

  /** Deletes a patient and her link, but not what was set aside of her. */
  void delete(String key) {
    setAsideUnreadable();
    delete("SELECT number FROM patient WHERE key = ?", key);
    database.update("DELETE FROM link WHERE cpf = ?", key);
  }

  /** Deletes all that a key has. */
  void erase(String key) {
    delete("SELECT number FROM patient WHERE key = ?1 OR set_aside_key = ?1", key);
    new Resources(database).erase(key);
    delete(key);
  }

  private void delete(String numbers, String key) {
    for (String number : database.texts(numbers, key)) {
      tables.values().forEach(table -> table.delete(Integer.parseInt(number)));
      database.update("DELETE FROM patient WHERE number = ?", number);
    }
  }

  private int write(String sql, Packed patient) {
    return database.update(
        sql,
        patient.number,
        patient.key,
        patient.lastRun,
        patient.latestDate,
        patient.lastWeighed,
        patient.checksum);
  }

  private Packed packed(Cursor row) {
    Packed packed = new Packed(row.text(), row.integer());
    packed.number = row.integer();
    packed.checksum = row.longInteger();
    packed.listChecksum = row.longInteger();
    tables.keySet().forEach(table -> packed.selected.put(table, row.bytes()));
    return packed;
  }

  private List<Row> rows(Packed packed, String table) {
    byte[] selected = packed.selected.get(table);
    return selected == null ? List.of() : requireNonNull(tables.get(table)).parse(selected);
  }

  private static long checksum(List<Row> rows) {
    long checksum = 0;
    for (Row row : rows) {
      checksum = row.addTo(checksum);
    }
    return checksum;
  }
}
