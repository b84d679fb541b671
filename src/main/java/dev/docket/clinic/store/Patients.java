package dev.docket.clinic.store;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.ListState;
import dev.docket.clinic.record.Patient;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The tables {@code patient} and {@code listing}. A patient is one row, with all her records packed
 * in one cell, since each cell that SQLite reads or writes costs a native call. Packing and
 * unpacking may be done on any thread.
 */
public final class Patients {
  /** A patient as the table holds her. */
  public static final class Packed {
    private final String key;
    private final byte[] data;
    private @Nullable Long latestDay;
    private @Nullable Long lastWeighed;

    private Packed(String key, byte[] data) {
      this.key = key;
      this.data = data;
    }

    public int size() {
      return data.length;
    }
  }

  /** A patient who may be on the list, and her packed {@link ListState}s. */
  public static final class Candidate {
    private final int number;
    private final Packed patient;
    private final byte[] states;

    private Candidate(Cursor row) {
      number = row.integer();
      patient = new Packed(row.text(), row.bytes());
      states = row.bytes();
    }

    public Packed patient() {
      return patient;
    }
  }

  private static final String CANDIDATES =
      "SELECT number, key, data, states FROM patient LEFT JOIN listing ON patient = number";

  private final Database database;
  private final PatientCodec codec;

  Patients(Database database, PatientCodec codec) {
    this.database = database;
    this.codec = codec;
  }

  public Packed pack(Patient patient) {
    Packed packed = new Packed(patient.key(), codec.write(patient));
    LocalDate weighed = null;
    for (Entry entry : patient.entries()) {
      weighed = entry.isWeighing() ? Days.later(requireNonNull(entry.date()), weighed) : weighed;
    }
    LocalDate latest = patient.latestDate();
    packed.latestDay = latest == null ? null : latest.toEpochDay();
    packed.lastWeighed = weighed == null ? null : weighed.toEpochDay();
    return packed;
  }

  public Patient unpack(Packed packed) {
    try {
      return codec.read(packed.key, packed.data);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw database.damaged(e);
    }
  }

  /** Returns a patient, still packed; null if the history does not know her. */
  public @Nullable Packed load(String key) {
    try (Cursor row = database.query("SELECT data FROM patient WHERE key = ?", key)) {
      return row.next() ? new Packed(key, row.bytes()) : null;
    }
  }

  public @Nullable Patient find(String key) {
    Packed packed = load(key);
    return packed == null ? null : unpack(packed);
  }

  /** Stores what {@link #pack} gave, in place of what her key had. */
  public void save(Packed patient) {
    database.update(
        "INSERT INTO patient (key, latest_day, last_weighed, data) VALUES (?1, ?2, ?3, ?4)"
            + " ON CONFLICT (key) DO UPDATE SET latest_day = ?2, last_weighed = ?3, data = ?4",
        patient.key,
        patient.latestDay,
        patient.lastWeighed,
        patient.data);
  }

  /** Deletes a patient, her link and her states on the list. */
  public void delete(String key) {
    database.update("DELETE FROM patient WHERE key = ?", key);
  }

  /** Deletes a patient whose records another has taken over, and hands on her states. */
  public void replace(String key, String heir) {
    database.update(
        "UPDATE OR IGNORE listing SET patient = (SELECT number FROM patient WHERE key = ?2)"
            + " WHERE patient = (SELECT number FROM patient WHERE key = ?1)",
        key,
        heir);
    delete(key);
  }

  /** Gives every patient, in order of key. */
  public void forEach(Consumer<Patient> action) {
    try (Cursor rows = database.query("SELECT key, data FROM patient ORDER BY key")) {
      while (rows.next()) {
        action.accept(unpack(new Packed(rows.text(), rows.bytes())));
      }
    }
  }

  /** Gives each patient with a date at most so many days before a night, or still listed then. */
  public void forEachCandidate(LocalDate night, long days, Consumer<Candidate> action) {
    try (Cursor rows =
        database.query(
            CANDIDATES + " WHERE latest_day >= ? OR listed_until >= ?",
            night.toEpochDay() - days,
            night.toEpochDay())) {
      while (rows.next()) {
        action.accept(new Candidate(rows));
      }
    }
  }

  /** Returns a stored patient with her states. */
  public Candidate candidate(String key) {
    try (Cursor row = database.query(CANDIDATES + " WHERE key = ?", key)) {
      row.next();
      return new Candidate(row);
    }
  }

  /** Returns her states on the list, the earliest first. */
  public List<ListState> states(Candidate candidate) {
    try {
      return PatientCodec.readStates(candidate.states);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw database.damaged(e);
    }
  }

  public void saveStates(Candidate candidate, List<ListState> states) {
    ListState last =
        states.isEmpty() ? ListState.off(LocalDate.MIN) : states.get(states.size() - 1);
    database.update(
        "INSERT OR REPLACE INTO listing VALUES (?, ?, ?)",
        candidate.number,
        last.isListed() ? Long.MAX_VALUE : last.from().toEpochDay(),
        PatientCodec.writeStates(states));
  }

  public boolean isEmpty() {
    return database.text("SELECT key FROM patient LIMIT 1") == null;
  }

  public int count() {
    return database.integer("SELECT count(*) FROM patient");
  }

  /** Returns the latest day, up to a given one, on which someone had her last weighing. */
  public @Nullable LocalDate lastWeighing(LocalDate upTo) {
    try (Cursor row =
        database.query(
            "SELECT max(last_weighed) FROM patient WHERE last_weighed <= ?", upTo.toEpochDay())) {
      row.next();
      return row.parsedOrNull(day -> LocalDate.ofEpochDay(Long.parseLong(day)));
    }
  }
}
