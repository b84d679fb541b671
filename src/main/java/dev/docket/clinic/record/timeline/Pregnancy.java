package dev.docket.clinic.record.timeline;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Precedence;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.Value;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entries of one pregnancy, as {@link Pregnancies} gathers them. */
public final class Pregnancy {
  private final LocalDate opened;
  private final @Nullable Entry datedBy;
  private final List<Entry> entries = new ArrayList<>();

  /** Whether the entries are in order, and the ending has been worked out from them. */
  private boolean settled;

  private @Nullable Ending ending;

  private Pregnancy(LocalDate opened, @Nullable Entry datedBy) {
    this.opened = opened;
    this.datedBy = datedBy;
  }

  /** Dates a pregnancy by the best due date, else the best last period, else the best typed age. */
  static Pregnancy datedBy(List<Entry> entries) {
    Entry best = entries.get(0);
    for (Entry entry : entries.subList(1, entries.size())) {
      int order = Integer.compare(vagueness(entry), vagueness(best));
      if (order < 0
          || (order == 0 && Precedence.bestFirst(Value.DATING).compare(entry, best) < 0)) {
        best = entry;
      }
    }
    return new Pregnancy(requireNonNull(best.start()), best);
  }

  static Pregnancy undated(LocalDate firstVisit) {
    return new Pregnancy(firstVisit, null);
  }

  /** Returns the day of 0w0d; with no dating, the day of her first visit. */
  public LocalDate opened() {
    return opened;
  }

  public boolean isDated() {
    return datedBy != null;
  }

  /** Returns the entry that dates it; null if none does. */
  public @Nullable Entry datingFrom() {
    return datedBy;
  }

  /** Returns the entry that lends its visits her weight before; null if none has it. */
  public @Nullable Entry preWeightFrom() {
    return Precedence.best(Value.PRE_WEIGHT, entries);
  }

  /** Returns the gestational age on a date; else {@link Gestation#UNKNOWN}. */
  public int dayOn(LocalDate date) {
    return isDated() ? Days.between(opened, date) : Gestation.UNKNOWN;
  }

  /** Returns its entries, the best first as to its end. */
  public List<Entry> entries() {
    settle();
    return entries;
  }

  /** Returns how it ended; null if no record says that it has. */
  public @Nullable Ending ending() {
    settle();
    return ending;
  }

  /** An outcome with no date holds on any day, since the day that it was noted may be wrong. */
  public boolean hasEndedBy(LocalDate date) {
    Ending end = ending();
    return end != null && (end.basis() == Ending.Basis.NOTED || !end.day().isAfter(date));
  }

  /** Returns the run that first recorded it. A record with no date shows no pregnancy by itself. */
  public Run firstRun() {
    return entries.stream()
        .filter(entry -> entry.date() != null || entry.start() != null)
        .map(Entry::firstRun)
        .min(Comparator.comparingInt(Run::number))
        .orElseThrow();
  }

  /**
   * Returns a day to find it by later: a visit, which outlasts a change of dating, if it has one.
   */
  public LocalDate landmark() {
    return requireNonNullElse(lastVisitBy(LocalDate.MAX), opened);
  }

  /** Returns the day of its last visit up to its end; null if it has none. */
  @Nullable LocalDate lastPrenatalVisit() {
    Ending end = ending();
    return lastVisitBy(end == null ? LocalDate.MAX : end.lastPrenatalDay());
  }

  void add(Entry entry) {
    entries.add(entry);
    settled = false;
  }

  boolean has(Entry entry) {
    return entries.contains(entry);
  }

  private @Nullable LocalDate lastVisitBy(LocalDate day) {
    LocalDate last = null;
    for (Entry entry : entries) {
      LocalDate date = entry.date();
      last = date == null || date.isAfter(day) ? last : Days.later(date, last);
    }
    return last;
  }

  private void settle() {
    if (!settled) {
      entries.sort(Precedence.bestFirst(Value.END_DATE));
      ending = new Endings(entries, opened, isDated()).find();
      settled = true;
    }
  }

  private static int vagueness(Entry entry) {
    Dating dating = entry.facts().dating();
    if (dating.dueDate() != null) {
      return entry.facts().hasEmpty(Facts.BY_ULTRASOUND) ? -1 : 0;
    }
    return dating.lmp() != null ? 1 : 2;
  }
}
