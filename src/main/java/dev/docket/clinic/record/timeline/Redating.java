package dev.docket.clinic.record.timeline;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Precedence;
import dev.docket.clinic.record.Since;
import dev.docket.clinic.record.Value;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A roster gives her last period as it stands at the source. When a newer roster gives another one,
 * which is still before one of the pregnancy's visits, it corrects that pregnancy's dating however
 * far apart the two are. It does not open a second pregnancy.
 */
final class Redating {
  private final List<Entry> entries;

  /** For each entry, the last period that it came with, if it came in a roster. */
  private final List<@Nullable LocalDate> rosterStarts = new ArrayList<>();

  private Redating(List<Entry> entries) {
    this.entries = entries;
    for (Entry entry : entries) {
      rosterStarts.add(entry.roster() == null ? null : entry.facts().dating().start());
    }
  }

  /**
   * Changes the dating of the entries that a newer roster corrects.
   *
   * @param entries those of rosters must be in the order of their rosters, the oldest first
   * @return the newest roster's entry, if its dating would put a visit past 43 weeks; else null
   */
  static @Nullable Entry apply(List<Entry> entries) {
    long starts = entries.stream().map(Entry::start).filter(Objects::nonNull).distinct().count();
    if (starts < 2) {
      return null;
    }
    Redating redating = new Redating(entries);
    Entry refused = null;
    for (int i = 0; i < entries.size(); i++) {
      LocalDate start = redating.rosterStarts.get(i);
      if (start != null && redating.rosterStarts.lastIndexOf(start) == i) {
        Entry newest = entries.get(i);
        refused = redating.redate(i, start) ? null : newest;
      }
    }
    return refused;
  }

  /** A last period that a nurse typed corrects an older one in the same way. */
  static void applyWorksheets(List<Entry> entries) {
    for (int k = 0; k < entries.size(); k++) {
      Entry typed = entries.get(k);
      LocalDate start = typed.facts().statedOn() == null ? null : typed.facts().dating().start();
      if (start != null) {
        List<Entry> older =
            entries.stream()
                .filter(
                    entry ->
                        entry.start() == null || Precedence.corrects(Value.DATING, typed, entry))
                .toList();
        Pregnancy pregnancy = correctedBy(start, older);
        if (pregnancy != null
            && !Pregnancies.isNear(pregnancy.opened(), start)
            && !isTooLong(pregnancy, start)) {
          entries.replaceAll(
              entry ->
                  pregnancy.has(entry) && entry.start() != null
                      ? entry.with(entry.facts().datedBy(typed.facts().dating()))
                      : entry);
        }
      }
    }
  }

  private static @Nullable Pregnancy correctedBy(LocalDate start, List<Entry> older) {
    Pregnancy pregnancy = null;
    for (Pregnancy candidate : new Pregnancies(older).all()) {
      pregnancy = isCorrectedBy(candidate, start) ? candidate : pregnancy;
    }
    return pregnancy;
  }

  private static boolean isTooLong(Pregnancy pregnancy, LocalDate start) {
    LocalDate lastVisit = pregnancy.lastPrenatalVisit();
    return lastVisit != null && Days.between(start, lastVisit) >= Gestation.BEYOND_TERM;
  }

  /** Applies the dating of the entry at {@code newest}, and tells whether it was believed. */
  private boolean redate(int newest, LocalDate start) {
    Pregnancy pregnancy = correctedBy(start, olderThan(newest));
    if (pregnancy == null || pregnancy.opened().equals(start)) {
      return true;
    }
    if (isTooLong(pregnancy, start)) {
      for (int i = 0; i < entries.size(); i++) {
        if (start.equals(rosterStarts.get(i))) {
          date(i, new Dating(null, null, pregnancy.opened(), Gestation.UNKNOWN, false));
        }
      }
      return false;
    }
    Dating corrected = entries.get(newest).facts().dating();
    for (int i = 0; i < entries.size(); i++) {
      if (pregnancy.has(entries.get(i)) && !keepsItsDueDate(entries.get(i), start)) {
        date(i, corrected);
      }
    }
    return true;
  }

  /**
   * Returns the entries of older rosters, and of other files whose dating arrived before this one.
   */
  private List<Entry> olderThan(int newest) {
    Since since = entries.get(newest).since(Value.DATING);
    List<Entry> older = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      LocalDate own = rosterStarts.get(i);
      if (own != null
          ? rosterStarts.lastIndexOf(own) < newest
          : entry.start() == null
              || entry.since(Value.DATING).compareTo(since) < 0
              || (entry.facts().statedOn() == null
                  && rosterStarts.subList(0, newest).contains(entry.start()))) {
        older.add(entry);
      }
    }
    return older;
  }

  private static boolean isCorrectedBy(Pregnancy pregnancy, LocalDate start) {
    if (!pregnancy.isDated()) {
      return false;
    }
    LocalDate lastVisit = pregnancy.lastPrenatalVisit();
    if (lastVisit != null) {
      return !lastVisit.isBefore(start);
    }
    return pregnancy.ending() == null
        && Math.abs(Days.between(pregnancy.opened(), start)) < Gestation.BEYOND_TERM;
  }

  /** An ultrasound's due date in another file outranks a last period, as it does in one record. */
  private boolean keepsItsDueDate(Entry entry, LocalDate start) {
    LocalDate own = entry.start();
    return entry.roster() == null
        && own != null
        && entry.facts().dating().dueDate() != null
        && !rosterStarts.contains(own)
        && Pregnancies.isNear(own, start);
  }

  private void date(int index, Dating dates) {
    Entry entry = entries.get(index);
    entries.set(index, entry.with(entry.facts().datedBy(dates)));
  }
}
