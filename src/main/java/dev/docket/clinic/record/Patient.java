package dev.docket.clinic.record;

import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * All that the history holds of one woman.
 *
 * @param key see {@link PatientKey}
 * @param contacts in order of date
 * @param pressures her blood pressures, in order of arrival
 */
public record Patient(
    String key,
    Labels labels,
    List<Entry> entries,
    List<Contact> contacts,
    List<StoredPressure> pressures,
    List<VoidedVisit> voided,
    List<PracticeCounts> practices) {

  /** Far more than any woman has: a key with this many is a placeholder, or the wrong column. */
  public static final int MOST_RECORDS = 5000;

  public static Patient of(String key, List<Entry> entries) {
    return new Patient(key, Labels.NONE, entries, List.of(), List.of(), List.of(), List.of());
  }

  public Patient withEntries(List<Entry> other) {
    return new Patient(key, labels, other, contacts, pressures, voided, practices);
  }

  public Patient withPressures(List<StoredPressure> other) {
    return new Patient(key, labels, entries, contacts, other, voided, practices);
  }

  public Patient withVoided(List<VoidedVisit> other) {
    return new Patient(key, labels, entries, contacts, pressures, other, practices);
  }

  /** Returns her id as last typed; her key if no record had an id. */
  public String id() {
    String typed = labels.get(Labels.ID);
    return typed.isEmpty() ? PatientKey.shown(key) : typed;
  }

  /** Returns, for each team that had had her by a day, those of its rosters that did. */
  public Collection<NavigableSet<Roster>> rostersOfEachTeam(LocalDate day) {
    Map<String, NavigableSet<Roster>> byTeam = new HashMap<>();
    for (Entry entry : entries) {
      for (Roster roster : entry.rosters()) {
        if (!roster.day().isAfter(day)) {
          byTeam.computeIfAbsent(roster.team(), team -> new TreeSet<>()).add(roster);
        }
      }
    }
    return byTeam.values();
  }

  /**
   * Returns her latest visit, last period, roster day, pressure or rejection; null if she has none.
   */
  public @Nullable LocalDate latestDate() {
    LocalDate latest = null;
    for (Entry entry : entries) {
      LocalDate date = entry.date() != null ? entry.date() : entry.start();
      Roster roster = entry.roster();
      if (roster != null) {
        date = Days.later(roster.day(), date);
      }
      if (entry.facts().fault() != null) {
        date = Days.later(entry.read().run().asOf(), date);
      }
      latest = date == null ? latest : Days.later(date, latest);
    }
    for (StoredPressure pressure : pressures) {
      latest = Days.later(pressure.day(), latest);
    }
    return latest;
  }
}
