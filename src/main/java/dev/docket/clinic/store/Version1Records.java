package dev.docket.clinic.store;

import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Labels;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.Source;
import dev.docket.core.Decimal;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Moves the patients of a version 1 history, which had a row for each record, into version 2. */
final class Version1Records {
  private static final int WEIGHT_IN_POUNDS = 1;
  private static final int PRE_WEIGHT_IN_POUNDS = 2;
  private static final int AMBIGUOUS_AGE = 4;

  private Version1Records() {}

  static void move(Database database, Runs runs, Patients patients) {
    try (Cursor rows = database.query("SELECT number, key, labels FROM patient_1")) {
      while (rows.next()) {
        List<Entry> entries = entries(database, runs, rows.integer());
        Patient patient =
            new Patient(rows.text(), labels(rows.text()), entries, List.of(), null, List.of());
        patients.save(patients.pack(patient));
      }
    }
    database.execute("DROP TABLE record_1; DROP TABLE patient_1");
  }

  private static Labels labels(String stored) {
    List<String> parts = PatientKey.parts(stored);
    Map<String, String> byColumn = new TreeMap<>();
    for (int i = 0; i + 1 < parts.size(); i += 2) {
      byColumn.put(parts.get(i), parts.get(i + 1));
    }
    return new Labels(byColumn, List.of(), List.of(), List.of());
  }

  private static List<Entry> entries(Database database, Runs runs, int patient) {
    List<Entry> entries = new ArrayList<>();
    try (Cursor rows =
        database.query(
            "SELECT first_run, last_run, file_run, placed_on, flags, visit_date, weight_kg,"
                + " height_m, pre_weight_kg, due_date, lmp, typed_day, end_date, fetuses, age,"
                + " birth_date FROM record_1 WHERE patient = ? ORDER BY number",
            patient)) {
      while (rows.next()) {
        Run firstRun = runs.get(rows.integer());
        RecordOrigin read =
            new RecordOrigin(runs.get(rows.integer()), rows.integer(), Source.UNKNOWN, 0);
        LocalDate placedOn = date(rows);
        entries.add(new Entry(Facts.of(visit(rows)), firstRun, read, List.of(), placedOn));
      }
    }
    return entries;
  }

  private static Visit visit(Cursor row) {
    int flags = row.parsed(Integer::valueOf);
    LocalDate date = date(row);
    Weight weight = weight(row, (flags & WEIGHT_IN_POUNDS) != 0);
    Decimal height = row.parsedOrNull(Decimal::parse);
    Weight before = weight(row, (flags & PRE_WEIGHT_IN_POUNDS) != 0);
    Dating dating =
        new Dating(
            date,
            date(row),
            date(row),
            requireNonNullElse(integer(row), Gestation.UNKNOWN),
            (flags & AMBIGUOUS_AGE) != 0);
    return new Visit(
        height, before, weight, dating, date(row), integer(row), integer(row), date(row));
  }

  private static @Nullable Weight weight(Cursor row, boolean inPounds) {
    return row.parsedOrNull(kg -> new Weight(Decimal.parse(kg), inPounds));
  }

  private static @Nullable LocalDate date(Cursor row) {
    return row.parsedOrNull(LocalDate::parse);
  }

  private static @Nullable Integer integer(Cursor row) {
    return row.parsedOrNull(Integer::valueOf);
  }
}
