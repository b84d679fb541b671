package dev.docket.weightgain.history;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The tables {@code patient} and {@code record}. */
final class Patients {
  /** A patient's labels, then all her records in one cell. */
  private static final String CONTENTS =
      "labels, (SELECT group_concat("
          + Packed.of("first_run, last_run, file_run, placed_on, " + VisitColumns.NAMES)
          + ", "
          + Packed.SEPARATOR
          + ") FROM record WHERE record.patient = patient.number)";

  private static final String FIND = "SELECT " + CONTENTS + " FROM patient WHERE key = ?";

  private final Database database;

  Patients(Database database) {
    this.database = database;
  }

  /** Returns a patient; one with no entries if the history does not know her. */
  Patient find(String key) {
    try (Cursor row = database.query(FIND, key)) {
      return row.next() ? read(key, row) : new Patient(key, "", List.of());
    }
  }

  /** Gives each patient whose latest date of any kind is at most {@code days} before a day. */
  void forEachActive(LocalDate day, long days, Consumer<Patient> action) {
    try (Cursor rows =
        database.query(
            "SELECT key, "
                + CONTENTS
                + " FROM patient"
                + " WHERE julianday(?) - julianday(latest_date) <= ?",
            day,
            days)) {
      while (rows.next()) {
        action.accept(read(rows.text(), rows));
      }
    }
  }

  /** Stores a patient in place of what {@link #find} gave for her. */
  void save(Patient patient, Patient before) {
    int number;
    try (Cursor saved =
        database.query(
            "INSERT INTO patient (key, labels, latest_date) VALUES (?1, ?2, ?3)"
                + " ON CONFLICT (key) DO UPDATE SET labels = ?2, latest_date = ?3 RETURNING number",
            patient.key(),
            patient.storedLabels(),
            latestDate(patient.entries()))) {
      number = saved.only().integer();
    }
    // Most nights only add a visit, and her other records can stay where they are.
    int kept = before.entries().size();
    if (kept > patient.entries().size()
        || !patient.entries().subList(0, kept).equals(before.entries())) {
      database.update("DELETE FROM record WHERE patient = ?", number);
      kept = 0;
    }
    for (int i = kept; i < patient.entries().size(); i++) {
      Entry entry = patient.entries().get(i);
      Values row =
          new Values()
              .add(number, i, entry.firstRun(), entry.lastRun(), entry.fileRun(), entry.placedOn());
      database.insert("record", VisitColumns.write(entry.visit(), row));
    }
  }

  void delete(String key) {
    database.update(
        "DELETE FROM record WHERE patient IN (SELECT number FROM patient WHERE key = ?)", key);
    database.update("DELETE FROM patient WHERE key = ?", key);
  }

  int count() {
    try (Cursor row = database.query("SELECT count(*) FROM patient")) {
      return row.only().integer();
    }
  }

  /** Returns the day of the latest weighing up to a day; null if there is none. */
  @Nullable LocalDate latestVisit(LocalDate upTo) {
    try (Cursor row =
        database.query(
            "SELECT max(visit_date) FROM record WHERE weight_kg NOT NULL AND visit_date <= ?",
            upTo)) {
      return row.only().dateOrNull();
    }
  }

  private static Patient read(String key, Cursor patient) {
    String labels = patient.text();
    List<Entry> entries = new ArrayList<>();
    for (Packed cells = patient.packed(); cells.hasMore(); ) {
      int firstRun = cells.integer();
      int lastRun = cells.integer();
      int fileRun = cells.integer();
      LocalDate placedOn = cells.dateOrNull();
      entries.add(new Entry(VisitColumns.read(cells), firstRun, lastRun, fileRun, placedOn));
    }
    return new Patient(key, labels, entries);
  }

  private static @Nullable LocalDate latestDate(List<Entry> entries) {
    return entries.stream()
        .map(entry -> entry.date() != null ? entry.date() : entry.start())
        .filter(Objects::nonNull)
        .max(Comparator.naturalOrder())
        .orElse(null);
  }
}
