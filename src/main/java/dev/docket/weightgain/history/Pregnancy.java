package dev.docket.weightgain.history;

import static java.util.Objects.requireNonNull;

import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entries of one pregnancy, as a {@link Chart} gathers them. */
final class Pregnancy {
  private final LocalDate opened;
  private final boolean dated;
  private final List<Entry> entries = new ArrayList<>();

  private Pregnancy(LocalDate opened, boolean dated) {
    this.opened = opened;
    this.dated = dated;
  }

  /** Dates a pregnancy by the best due date, else the best last period, else the best typed age. */
  static Pregnancy datedBy(List<Entry> entries) {
    Entry best =
        Collections.min(
            entries, Comparator.comparingInt(Pregnancy::vagueness).thenComparing(Entry.BEST_FIRST));
    return new Pregnancy(requireNonNull(best.start()), true);
  }

  static Pregnancy undated(LocalDate firstVisit) {
    return new Pregnancy(firstVisit, false);
  }

  void add(Entry entry) {
    entries.add(entry);
  }

  /** Returns the day of 0w0d; with no dating, the day of her first visit. */
  LocalDate opened() {
    return opened;
  }

  /** Returns the gestational age on a date; else {@link Gestation#UNKNOWN}. */
  int dayOn(LocalDate date) {
    return dated ? Days.between(opened, date) : Gestation.UNKNOWN;
  }

  /** Returns its entries, the best first. */
  List<Entry> ranked() {
    entries.sort(Entry.BEST_FIRST);
    return entries;
  }

  /**
   * Returns the day on which it ended; null if no record gives one. A day that is not after its
   * last period is the end of an earlier pregnancy, left on her row.
   */
  @Nullable LocalDate end() {
    for (Entry entry : ranked()) {
      LocalDate end = entry.visit().endDate();
      if (end != null && (!dated || end.isAfter(opened))) {
        return end;
      }
    }
    return null;
  }

  boolean hasEndedBy(LocalDate date) {
    LocalDate end = end();
    return end != null && !end.isAfter(date);
  }

  /** Returns the number of the run that first recorded it. */
  int firstRun() {
    return entries.stream().mapToInt(Entry::firstRun).min().orElseThrow();
  }

  /**
   * Returns a day to find it by later: a visit, which outlasts a change of dating, if it has one.
   */
  LocalDate landmark() {
    return entries.stream()
        .map(Entry::date)
        .filter(Objects::nonNull)
        .max(Comparator.naturalOrder())
        .orElse(opened);
  }

  private static int vagueness(Entry entry) {
    Dating dating = requireNonNull(entry.visit().dating());
    if (dating.dueDate() != null) {
      return 0;
    }
    return dating.lmp() != null ? 1 : 2;
  }
}
