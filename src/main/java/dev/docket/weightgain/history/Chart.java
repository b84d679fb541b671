package dev.docket.weightgain.history;

import static java.util.Objects.requireNonNull;

import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Rules;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A patient's entries, sorted into pregnancies. The result does not depend on their order. */
final class Chart {
  /** Two records whose last periods are no further apart than this are of one pregnancy. */
  private static final int SAME_PREGNANCY_DAYS = 8 * 7;

  /** An end date closes the latest pregnancy that opened up to this long before it. */
  private static final int LATEST_END_DAYS = 365;

  private final List<Entry> ranked;
  private final Map<LocalDate, Pregnancy> byDay = new HashMap<>();
  private final NavigableMap<LocalDate, Pregnancy> byOpening = new TreeMap<>();

  Chart(List<Entry> entries) {
    ranked = new ArrayList<>(entries);
    ranked.sort(Entry.BEST_FIRST);
    dropCorrectedDating();
    groupByLastPeriod();
    joinByVisitDate();
    joinUndated();
  }

  /** Returns the pregnancy that a day's records are in; null if there is no record of that day. */
  @Nullable Pregnancy on(LocalDate day) {
    return byDay.get(day);
  }

  /** Returns the last pregnancy to open by a day. */
  @Nullable Pregnancy latest(LocalDate day) {
    Map.Entry<LocalDate, Pregnancy> found = byOpening.floorEntry(day);
    return found == null ? null : found.getValue();
  }

  Collection<Pregnancy> pregnancies() {
    return byOpening.values();
  }

  /** Returns the visits of one of her pregnancies, in order of date. */
  List<Weighing> weighings(Pregnancy pregnancy, Rules rules) {
    return new Borrowing(pregnancy, ranked).weighings(rules);
  }

  /**
   * Picks the pregnancy for an entry with no date: that of her latest visit in the run that brought
   * it, else the one under way, else the next one recorded. It returns null until there is one.
   */
  @Nullable Pregnancy placeFor(Entry undated, int run, LocalDate asOf) {
    if (undated.firstRun() < run) {
      return byOpening.descendingMap().values().stream()
          .filter(pregnancy -> pregnancy.firstRun() > undated.firstRun())
          .findFirst()
          .orElse(null);
    }
    Optional<LocalDate> latestVisit =
        ranked.stream()
            .filter(entry -> entry.lastRun() == run && entry.isWeighing())
            .map(Entry::date)
            .max(Comparator.naturalOrder());
    if (latestVisit.isPresent()) {
      return on(latestVisit.get());
    }
    Pregnancy current = holding(asOf);
    return current == null || current.hasEndedBy(asOf) ? null : current;
  }

  /** A day is in one pregnancy, so a dating far from that day's best record has been corrected. */
  private void dropCorrectedDating() {
    Map<LocalDate, LocalDate> believed = new HashMap<>();
    for (int i = 0; i < ranked.size(); i++) {
      Entry entry = ranked.get(i);
      LocalDate start = entry.start();
      LocalDate better =
          start == null || entry.date() == null ? null : believed.putIfAbsent(entry.date(), start);
      if (start != null && better != null && !isNear(start, better)) {
        ranked.set(i, entry.withoutDating());
      }
    }
  }

  private void groupByLastPeriod() {
    NavigableMap<LocalDate, List<Entry>> byStart = new TreeMap<>();
    for (Entry entry : ranked) {
      LocalDate start = entry.start();
      if (start != null) {
        byStart.computeIfAbsent(start, day -> new ArrayList<>()).add(entry);
      }
    }
    List<Entry> group = new ArrayList<>();
    for (Map.Entry<LocalDate, List<Entry>> same : byStart.entrySet()) {
      group.addAll(same.getValue());
      LocalDate next = byStart.higherKey(same.getKey());
      if (next == null || !isNear(same.getKey(), next)) {
        Pregnancy pregnancy = Pregnancy.datedBy(group);
        byOpening.put(pregnancy.opened(), pregnancy);
        group.forEach(entry -> join(entry, pregnancy));
        group.clear();
      }
    }
  }

  /** A visit that no pregnancy holds opens one with no dating, which later visits may join. */
  private void joinByVisitDate() {
    List<Entry> loose = new ArrayList<>();
    for (Entry entry : ranked) {
      if (entry.date() != null && entry.start() == null) {
        loose.add(entry);
      }
    }
    loose.sort(Comparator.comparing(entry -> requireNonNull(entry.date())));
    for (Entry entry : loose) {
      LocalDate date = requireNonNull(entry.date());
      Pregnancy pregnancy = byDay.containsKey(date) ? on(date) : holding(date);
      if (pregnancy == null) {
        pregnancy = Pregnancy.undated(date);
        byOpening.put(date, pregnancy);
      }
      join(entry, pregnancy);
    }
  }

  private void joinUndated() {
    for (Entry entry : ranked) {
      if (entry.date() == null && entry.start() == null) {
        LocalDate end = entry.visit().endDate();
        Pregnancy pregnancy = end != null ? within(end, LATEST_END_DAYS) : placedAt(entry);
        if (pregnancy != null) {
          join(entry, pregnancy);
        }
      }
    }
  }

  /** Undoes {@link Pregnancy#landmark}, though the dating may have moved since. */
  private @Nullable Pregnancy placedAt(Entry entry) {
    LocalDate landmark = entry.placedOn();
    if (landmark == null || byDay.containsKey(landmark)) {
      return landmark == null ? null : on(landmark);
    }
    Pregnancy near = latest(landmark.plusDays(SAME_PREGNANCY_DAYS));
    return near != null && isNear(near.opened(), landmark) ? near : holding(landmark);
  }

  /** Returns the pregnancy whose first 43 weeks hold a day; of two, the later. */
  private @Nullable Pregnancy holding(LocalDate day) {
    return within(day, Gestation.BEYOND_TERM);
  }

  private @Nullable Pregnancy within(LocalDate day, int days) {
    Pregnancy pregnancy = latest(day);
    return pregnancy != null && Days.between(pregnancy.opened(), day) < days ? pregnancy : null;
  }

  private void join(Entry entry, Pregnancy pregnancy) {
    pregnancy.add(entry);
    if (entry.date() != null) {
      byDay.put(entry.date(), pregnancy);
    }
  }

  private static boolean isNear(LocalDate start, LocalDate other) {
    return Math.abs(Days.between(start, other)) <= SAME_PREGNANCY_DAYS;
  }
}
