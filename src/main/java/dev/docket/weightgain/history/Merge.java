package dev.docket.weightgain.history;

import dev.docket.weightgain.Visit;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

  /** The identities of this run's records that have a cell for the end date, and leave it empty. */
  private final Set<Visit> leftOpen = new HashSet<>();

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
  void add(int fileRun, Labels given, Visit visit, boolean endEmpty) {
    if (entries.size() <= MOST_RECORDS) {
      Entry same = entries.get(Entry.identity(visit));
      put(
          same == null
              ? new Entry(visit, run, run, fileRun, null)
              : new Entry(visit, same.firstRun(), run, fileRun, same.placedOn()));
      labels = labels.updatedBy(given);
      if (endEmpty) {
        leftOpen.add(Entry.identity(visit));
      }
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
    if (!leftOpen.isEmpty()) {
      withdrawClearedEnds();
    }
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

  /**
   * An end date takes her off the list, so one typed on the wrong row must not last. Sending the
   * row again with that cell cleared withdraws the date, from the row's earlier versions too.
   */
  private void withdrawClearedEnds() {
    Set<LocalDate> cleared = new HashSet<>();
    for (Entry entry : entries.values()) {
      LocalDate end = entry.visit().endDate();
      if (end != null && isCleared(entry)) {
        cleared.add(end);
      }
    }
    for (Entry entry : List.copyOf(entries.values())) {
      if (entry.lastRun() < run && cleared.contains(entry.visit().endDate())) {
        entries.remove(Entry.identity(entry.visit()));
        Entry open = entry.withoutEnd();
        // With no date left, it could drift into another pregnancy.
        if (!open.isUnplaced()) {
          entries.putIfAbsent(Entry.identity(open.visit()), open);
        }
      }
    }
  }

  /** An older copy of the row, which lay beside the one with the date, clears nothing. */
  private boolean isCleared(Entry ended) {
    Visit open = Entry.identity(ended.visit().withEnd(null));
    return ended.lastRun() < run
        && leftOpen.contains(open)
        && stored.entries().stream()
            .noneMatch(
                copy ->
                    copy.firstRun() <= ended.firstRun()
                        && copy.lastRun() >= ended.lastRun()
                        && Entry.identity(copy.visit()).equals(open));
  }

  private void put(Entry entry) {
    entries.put(Entry.identity(entry.visit()), entry);
    if (entry.visit().birthDate() != null) {
      birthDates.add(entry.visit().birthDate());
    }
  }
}
