package dev.docket.clinic.record.timeline;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Precedence;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.Value;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A patient's entries, sorted into pregnancies. The result does not depend on their order. */
public final class Pregnancies {
  /** An end date closes the latest pregnancy that opened up to this long before it. */
  public static final int LATEST_END_DAYS = 365;

  /** A weighing up to this long after a pregnancy's end is a postnatal one. */
  public static final int POSTNATAL_DAYS = 12 * 7;

  /** Two records whose last periods are no further apart than this are of one pregnancy. */
  private static final int SAME_PREGNANCY_DAYS = 8 * 7;

  /** No test shows a pregnancy before this gestational age. */
  public static final int FIRST_TEST_DAY = 4 * 7;

  private final List<Entry> ranked;
  private final NavigableMap<LocalDate, Pregnancy> byDay = new TreeMap<>();
  private final NavigableMap<LocalDate, Pregnancy> byOpening = new TreeMap<>();

  Pregnancies(List<Entry> entries) {
    ranked = new ArrayList<>(entries);
    ranked.sort(Precedence.bestFirst(Value.DATING));
    settleDisputedDating();
    dropCorrectedDating();
    dropCorrectedBaselines();
    groupByLastPeriod();
    joinByVisitDate();
    joinUndated();
  }

  public static Pregnancies of(Patient patient) {
    return new Pregnancies(new Corrections(patient).entries());
  }

  /** Returns them all, the earliest first. */
  public Collection<Pregnancy> all() {
    return byOpening.values();
  }

  /** Returns the pregnancy that a day's records are in; null if there is no record of that day. */
  public @Nullable Pregnancy on(LocalDate day) {
    return byDay.get(day);
  }

  /**
   * Returns the last pregnancy to open by a day, unless she has since been seen in an earlier one
   * that was still under way: a mistyped last period must not hide her real visits.
   */
  public @Nullable Pregnancy latest(LocalDate day) {
    Pregnancy last = lastToOpen(day);
    Map.Entry<LocalDate, Pregnancy> seen = byDay.floorEntry(day);
    if (last == null
        || seen == null
        || last.equals(seen.getValue())
        || seen.getKey().isBefore(last.opened())) {
      return last;
    }
    Pregnancy visited = seen.getValue();
    boolean underWay =
        Days.between(visited.opened(), seen.getKey()) < Gestation.BEYOND_TERM
            && !visited.hasEndedBy(seen.getKey());
    return underWay ? visited : last;
  }

  /**
   * Returns the pregnancy of her latest visit, if its dating puts it in an older one than {@code
   * current}, though it took place after that opened; else null.
   */
  public @Nullable Pregnancy misdated(Pregnancy current, LocalDate day) {
    Map.Entry<LocalDate, Pregnancy> seen = byDay.floorEntry(day);
    boolean astray =
        seen != null
            && seen.getValue().opened().isBefore(current.opened())
            && !seen.getKey().isBefore(current.opened());
    return seen != null && astray ? seen.getValue() : null;
  }

  /** Returns the pregnancy whose first 43 weeks hold a day; of two, the later. */
  public @Nullable Pregnancy holding(LocalDate day) {
    return within(day, Gestation.BEYOND_TERM);
  }

  /** Returns the latest pregnancy that opened less than so many days before a day. */
  public @Nullable Pregnancy within(LocalDate day, int days) {
    for (Pregnancy pregnancy : Arrays.asList(latest(day), lastToOpen(day))) {
      if (pregnancy != null && Days.between(pregnancy.opened(), day) < days) {
        return pregnancy;
      }
    }
    return null;
  }

  /** Returns all her entries, the best first as to dating. */
  List<Entry> ranked() {
    return ranked;
  }

  /** Tells whether two last periods are near enough to be of one pregnancy. */
  public static boolean isNear(LocalDate start, LocalDate other) {
    return start.equals(other) || Math.abs(Days.between(start, other)) <= SAME_PREGNANCY_DAYS;
  }

  /** A record whose last period and due date disagree takes the dates of a better one. */
  private void settleDisputedDating() {
    for (int i = 0; i < ranked.size(); i++) {
      Entry entry = ranked.get(i);
      for (int k = 0; k < i && ranked.get(i).facts().dating().disputed(); k++) {
        if (settles(ranked.get(k), entry)) {
          ranked.set(i, entry.with(entry.facts().datedBy(ranked.get(k).facts().dating())));
        }
      }
    }
  }

  /** It takes a due date, or a new copy of the same visit, near one of the two that disagree. */
  private static boolean settles(Entry better, Entry disputed) {
    Dating dating = better.facts().dating();
    Dating doubted = disputed.facts().dating();
    LocalDate start = dating.start();
    return start != null
        && !dating.disputed()
        && (dating.dueDate() != null || Objects.equals(better.date(), disputed.date()))
        && (isNear(start, requireNonNull(doubted.lmp()))
            || isNear(start, requireNonNull(doubted.start())));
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
        dropDating(i);
      }
    }
  }

  /**
   * A last period that comes with no visit, as in a sheet of baselines, would stay for ever as a
   * pregnancy of its own if it was mistyped. It is dropped once a better record contradicts it.
   */
  private void dropCorrectedBaselines() {
    for (int i = 0; i < ranked.size(); i++) {
      Entry entry = ranked.get(i);
      LocalDate start = entry.date() == null ? entry.start() : null;
      if (start != null
          && ranked.subList(0, i).stream().anyMatch(better -> contradicts(better, entry, start))) {
        dropDating(i);
      }
    }
  }

  private void dropDating(int index) {
    Entry entry = ranked.get(index);
    ranked.set(index, entry.with(entry.facts().datedBy(Dating.on(null))));
  }

  /** Tells whether a record has her in an earlier pregnancy on the day that a baseline's starts. */
  private static boolean contradicts(Entry better, Entry baseline, LocalDate start) {
    LocalDate earlier = better.start();
    if (earlier == null
        || better.facts().overBy() != null
        || Days.between(earlier, start) <= SAME_PREGNANCY_DAYS
        || Days.between(earlier, start) >= Gestation.BEYOND_TERM) {
      return false;
    }
    LocalDate date = better.date();
    return date == null
        ? replaces(better, baseline)
        : !date.isBefore(start) && Days.between(earlier, date) < Gestation.BEYOND_TERM;
  }

  /** Two rows that are both still sent, each with its own weight before, are of two pregnancies. */
  private static boolean replaces(Entry better, Entry baseline) {
    Object before = Value.PRE_WEIGHT.in(better.facts());
    return better.firstRun().isAfter(baseline.read().run())
        || (Precedence.corrects(Value.DATING, better, baseline)
            && (before == null || before.equals(Value.PRE_WEIGHT.in(baseline.facts()))));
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
      if (next == null || !isNear(same.getKey(), next) || endsBetween(same.getKey(), next)) {
        Pregnancy pregnancy = Pregnancy.datedBy(group);
        byOpening.put(pregnancy.opened(), pregnancy);
        group.forEach(entry -> join(entry, pregnancy));
        group.clear();
      }
    }
  }

  /** After an early loss, the next pregnancy's last period can be near the first one's. */
  private boolean endsBetween(LocalDate start, LocalDate next) {
    for (Entry entry : ranked) {
      LocalDate end = entry.visit().endDate();
      if (end != null && end.isAfter(start) && !end.isAfter(next)) {
        return true;
      }
    }
    return false;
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
        pregnancy = justEnded(date);
      }
      if (pregnancy == null || isPregnantAgain(date, pregnancy)) {
        pregnancy = Pregnancy.undated(date);
        byOpening.put(date, pregnancy);
      }
      join(entry, pregnancy);
    }
  }

  /**
   * Tells whether she was found pregnant on a day, long enough after a pregnancy's end. An early
   * end with no outcome may be a mistaken "not pregnant", so any later day will do.
   */
  private boolean isPregnantAgain(LocalDate day, Pregnancy before) {
    if (ranked.stream()
        .noneMatch(
            entry -> entry.facts().hasEmpty(Facts.SAYS_PREGNANT) && day.equals(entry.date()))) {
      return false;
    }
    List<Entry> its = new ArrayList<>(before.entries());
    ranked.stream().filter(entry -> before.equals(ofUndated(entry))).forEach(its::add);
    Ending end = new Endings(its, before.opened(), before.isDated()).find();
    return end != null
        && end.outcome() != PregnancyOutcome.MOVED
        && end.outcome() != PregnancyOutcome.DEATH
        && !byDay.containsKey(day)
        && Days.between(end.day(), day)
            >= (end.outcome() == null && before.dayOn(end.day()) < Gestation.TERM / 2
                ? 2
                : FIRST_TEST_DAY);
  }

  /** Returns the pregnancy that a day is postnatal to; else null. */
  private @Nullable Pregnancy justEnded(LocalDate day) {
    for (Entry entry : ranked) {
      LocalDate end = entry.facts().overBy();
      if (end != null && !end.isAfter(day) && Days.between(end, day) <= POSTNATAL_DAYS) {
        return within(end, LATEST_END_DAYS);
      }
    }
    return null;
  }

  private void joinUndated() {
    for (Entry entry : ranked) {
      Pregnancy pregnancy = ofUndated(entry);
      if (pregnancy != null) {
        join(entry, pregnancy);
      }
    }
  }

  /** Returns the pregnancy of a record with no visit and no dating; null for any other record. */
  private @Nullable Pregnancy ofUndated(Entry entry) {
    if (entry.date() != null || entry.start() != null) {
      return null;
    }
    LocalDate end = entry.facts().overBy();
    return end != null ? within(end, LATEST_END_DAYS) : placedAt(entry);
  }

  /** Undoes {@link Pregnancy#landmark}, though the dating may have moved since. */
  private @Nullable Pregnancy placedAt(Entry entry) {
    LocalDate landmark = entry.placedOn();
    if (landmark == null || byDay.containsKey(landmark)) {
      return landmark == null ? null : on(landmark);
    }
    Pregnancy near = lastToOpen(landmark.plusDays(SAME_PREGNANCY_DAYS));
    return near != null && isNear(near.opened(), landmark) ? near : holding(landmark);
  }

  private @Nullable Pregnancy lastToOpen(LocalDate day) {
    Map.Entry<LocalDate, Pregnancy> found = byOpening.floorEntry(day);
    return found == null ? null : found.getValue();
  }

  private void join(Entry entry, Pregnancy pregnancy) {
    pregnancy.add(entry);
    if (entry.date() != null) {
      byDay.put(entry.date(), pregnancy);
    }
  }
}
