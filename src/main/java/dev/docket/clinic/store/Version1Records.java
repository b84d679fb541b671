package dev.docket.clinic.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Labels;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.Since;
import dev.docket.clinic.record.Source;
import dev.docket.core.Decimal;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Moves the patients of a version 1 history, which version 2's script left in place, into tables.
 */
final class Version1Records {
  private static final int WEIGHT_IN_POUNDS = 1;
  private static final int PRE_WEIGHT_IN_POUNDS = 2;
  private static final int AMBIGUOUS_AGE = 4;

  private Version1Records() {}

  static void move(Database database, Runs runs, Patients patients) {
    Table records = new Table(database, "record_1");
    try (Cursor rows =
        database.query("SELECT key, labels, " + records.selection() + " FROM patient_1 p")) {
      while (rows.next()) {
        String key = rows.text();
        String labels = rows.text();
        byte[] selected = rows.bytes();
        Patients.Packed packed;
        try {
          List<Entry> entries =
              records.parse(selected).stream().map(row -> entry(row, runs)).toList();
          packed =
              patients.pack(
                  new Patient(
                      key, labels(labels), entries, List.of(), List.of(), List.of(), List.of()));
        } catch (RuntimeException e) {
          // Version 1 had no checksum, so a spoilt value may fail in any way.
          patients.setAside(key, 1, selected, labels.getBytes(UTF_8));
          continue;
        }
        patients.save(packed);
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
    return new Labels(byColumn, List.of(), List.of(), List.of(), List.of());
  }

  private static Entry entry(Row row, Runs runs) {
    int flags = row.integer("flags");
    Dating dating =
        new Dating(
            row.dateOrNull("visit_date"),
            row.dateOrNull("due_date"),
            row.dateOrNull("lmp"),
            row.has("typed_day") ? row.integer("typed_day") : Gestation.UNKNOWN,
            (flags & AMBIGUOUS_AGE) != 0);
    Visit visit =
        new Visit(
            row.parsed("height_m", Decimal::parse),
            weight(row, "pre_weight_kg", (flags & PRE_WEIGHT_IN_POUNDS) != 0),
            weight(row, "weight_kg", (flags & WEIGHT_IN_POUNDS) != 0),
            dating,
            row.dateOrNull("end_date"),
            row.parsed("fetuses", Integer::valueOf),
            row.parsed("age", Integer::valueOf),
            row.dateOrNull("birth_date"));
    Run last = runs.get(row.integer("last_run"));
    RecordOrigin read = new RecordOrigin(last, row.integer("file_run"), Source.UNKNOWN, 0);
    Run first = runs.get(row.integer("first_run"));
    return new Entry(
        Facts.of(visit),
        first,
        read,
        List.of(),
        row.dateOrNull("placed_on"),
        List.of(new Since(last.number(), read.fileRun())));
  }

  private static @Nullable Weight weight(Row row, String column, boolean inPounds) {
    return row.parsed(column, kg -> new Weight(Decimal.parse(kg), inPounds));
  }
}
