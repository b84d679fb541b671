package dev.docket.weightgain.history;

import dev.docket.weightgain.Rules;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The run's own visits, completed. The first pass fills a temporary table while it has each patient
 * at hand, so the second need not read her whole history again for each of her visits.
 */
final class RunVisits {
  /** A completed visit, and its patient's labels. */
  record Found(Labels labels, Weighing weighing) {}

  private final Database database;
  private final Rules rules;

  RunVisits(Database database, Rules rules) {
    this.database = database;
    this.rules = rules;
    database.temporaryTable("completed", "key, day, labels, weighing, PRIMARY KEY (key, day)");
  }

  /** Adds the visits of a patient that a run brought. */
  void add(Patient patient, int run) {
    Set<LocalDate> days = new HashSet<>();
    for (Entry entry : patient.entries()) {
      if (entry.lastRun() == run && entry.isWeighing()) {
        days.add(entry.date());
      }
    }
    Chart chart = new Chart(patient.entries());
    for (Pregnancy pregnancy : chart.pregnancies()) {
      Weighings visits = chart.weighings(pregnancy, rules);
      for (int i = 0; i < visits.size(); i++) {
        LocalDate day = visits.date(i);
        if (days.remove(day)) {
          String packed = Packed.of(visits.get(i).write(new Values()));
          database.insert(
              "completed",
              new Values().add(patient.key(), day.toEpochDay(), patient.storedLabels(), packed));
        }
      }
    }
  }

  /** Returns a patient's visit on a day; null if the first pass saw none. */
  @Nullable Found find(String key, LocalDate day) {
    try (Cursor row =
        database.query(
            "SELECT labels, weighing FROM completed WHERE key = ? AND day = ?",
            key,
            day.toEpochDay())) {
      return row.next()
          ? new Found(Labels.parse(row.text()), Weighing.read(row.packed(), rules))
          : null;
    }
  }
}
