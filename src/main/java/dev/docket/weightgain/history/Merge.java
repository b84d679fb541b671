package dev.docket.weightgain.history;

import dev.docket.weightgain.Visit;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Adds one run's records of a patient to those already stored. Doing it twice adds nothing. */
final class Merge {
  /** Far more than any woman has: a key with this many is a placeholder, or the wrong column. */
  static final int MOST_RECORDS = 5000;

  private final Patient stored;
  private final int run;
  private final Map<Visit, Entry> entries = new LinkedHashMap<>();
  private final SortedSet<LocalDate> birthDates = new TreeSet<>();
  private Labels labels;

  Merge(Patient stored, int run) {
    this.stored = stored;
    this.run = run;
    this.labels = stored.labels();
    stored.entries().forEach(this::put);
  }

  String key() {
    return stored.key();
  }

  Patient stored() {
    return stored;
  }

  /** Adds a record. Of two labels for one column, the one added later stays. */
  void add(int fileRun, Labels given, Visit visit) {
    if (entries.size() <= MOST_RECORDS) {
      Entry same = entries.get(Entry.identity(visit));
      put(
          same == null
              ? new Entry(visit, run, run, fileRun, null)
              : new Entry(visit, same.firstRun(), run, fileRun, same.placedOn()));
      labels = labels.updatedBy(given);
    }
  }

  boolean isOneWoman() {
    return birthDates.size() <= 1 && entries.size() <= MOST_RECORDS;
  }

  SortedSet<LocalDate> birthDates() {
    return birthDates;
  }

  /** Returns the patient, with each undated entry placed if there is now a pregnancy for it. */
  Patient result(LocalDate asOf) {
    List<Entry> all = new ArrayList<>(entries.values());
    if (all.stream().anyMatch(Entry::isUnplaced)) {
      Chart chart = new Chart(all);
      all.replaceAll(
          entry -> {
            Pregnancy place = entry.isUnplaced() ? chart.placeFor(entry, run, asOf) : null;
            return place == null ? entry : entry.placed(place.landmark());
          });
    }
    return new Patient(key(), labels.stored(), all);
  }

  private void put(Entry entry) {
    entries.put(Entry.identity(entry.visit()), entry);
    if (entry.visit().birthDate() != null) {
      birthDates.add(entry.visit().birthDate());
    }
  }
}
