package dev.docket.clinic.record.merge;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.Source;
import dev.docket.clinic.record.timeline.Pregnancies;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds a run's records to a patient's entries. A record that is already there stays one entry. */
final class EntryMerge {
  private final List<Entry> stored;
  private final Run run;
  private final NavigableMap<Facts, Entry> entries = new TreeMap<>(Facts::compare);

  /**
   * An outcome with no date is an entry of its own: it must outlast edits to the rest of its row.
   */
  private final List<Entry> undatedOutcomes = new ArrayList<>();

  private final List<Arrival> withUndatedOutcome = new ArrayList<>();
  private final List<Arrival> withEmptyCell = new ArrayList<>();

  EntryMerge(List<Entry> stored, Run run) {
    this.stored = stored;
    this.run = run;
    for (Entry entry : stored) {
      if (entry.facts().hasUndatedOutcome()) {
        undatedOutcomes.add(entry);
      } else {
        entries.merge(entry.facts(), entry, EntryMerge::joined);
      }
    }
  }

  boolean has(Facts facts) {
    return entries.containsKey(withoutUndatedOutcome(facts));
  }

  /** Adds her records of this run, and tells whether they are few enough to be one woman's. */
  boolean addAll(List<Arrival> arrivals) {
    List<Arrival> ordered = new ArrayList<>(arrivals);
    ordered.sort(
        Comparator.comparing(Arrival::roster, Comparator.nullsFirst(Comparator.naturalOrder())));
    for (Arrival arrival : ordered) {
      add(arrival, arrivals);
      if (entries.size() + undatedOutcomes.size() > Patient.MOST_RECORDS) {
        return false;
      }
    }
    return true;
  }

  private void add(Arrival arrival, List<Arrival> tonight) {
    Facts facts = withoutUndatedOutcome(arrival.facts());
    if (arrival.facts().hasUndatedOutcome()) {
      withUndatedOutcome.add(arrival);
    }
    if (arrival.leavesEndEmpty() || arrival.leavesOutcomeEmpty()) {
      withEmptyCell.add(arrival);
    }
    // A bare call needs no entry. Any other bare record shows at least that a file has her.
    if (facts.statedOn() == null
        || !facts.isBlank()
        || facts.fault() != null
        || arrival.roster() != null) {
      Entry known = entries.get(facts);
      Entry read = readAgain(known, facts, arrival);
      if (!stored.isEmpty() && !isUnchanged(known, arrival)) {
        // Each of tonight's rosters is compared with the one before it.
        Collection<Entry> earlier = arrival.roster() == null ? stored : entries.values();
        Entry plain = read;
        read =
            plain.arrived(
                value ->
                    value.in(facts) == null
                        ? plain.since(value)
                        : new Novelty(value, arrival, earlier).since(known, tonight));
      }
      entries.put(facts, read);
    }
  }

  /** Tells whether the record is where it last was, in a file that has not been edited since. */
  private boolean isUnchanged(@Nullable Entry known, Arrival arrival) {
    return known != null
        && known.read().source().equals(arrival.read().source())
        && known.read().run().number() >= run.number() - 1
        && Objects.equals(known.roster(), arrival.roster());
  }

  List<Entry> result() {
    if (!withUndatedOutcome.isEmpty()) {
      addUndatedOutcomes();
    }
    if (!withEmptyCell.isEmpty()) {
      withdrawClearedEnds();
      withdrawClearedOutcomes();
    }
    List<Entry> all = new ArrayList<>(entries.values());
    all.addAll(undatedOutcomes);
    return all;
  }

  private Entry readAgain(@Nullable Entry known, Facts facts, Arrival arrival) {
    Roster roster = arrival.roster();
    List<Roster> rosters = roster == null ? List.of() : List.of(roster);
    Entry read = new Entry(facts, run, arrival.read(), rosters, null);
    if (known == null) {
      return read;
    }
    Entry both = staysInItsFile(known, arrival) ? either(known, read) : either(read, known);
    Run firstRun = isRestated(known, arrival) ? run : both.firstRun();
    Entry again = new Entry(both.facts(), firstRun, both.read(), both.rosters(), both.placedOn());
    return known.arrivals().isEmpty() && firstRun.equals(known.firstRun())
        ? again
        : again.arrived(known::since);
  }

  /** A copy beside a file does not take its entries, which tell what that file last said. */
  private boolean staysInItsFile(Entry known, Arrival arrival) {
    Source file = known.read().source();
    return arrival.roster() == null
        && known.read().run().equals(run)
        && stored.stream()
            .anyMatch(
                old ->
                    old.read().source().hasNameOf(file)
                        && Facts.compare(old.facts(), known.facts()) == 0);
  }

  /** Makes one entry of two stored ones that hold the same record. */
  private static Entry joined(Entry one, Entry other) {
    return either(one, other)
        .arrived(value -> Collections.max(List.of(one.since(value), other.since(value))));
  }

  /** Gives one record its later reading, or else the first one's, and all that both know. */
  private static Entry either(Entry one, Entry other) {
    Entry newer = other.read().run().isAfter(one.read().run()) ? other : one;
    Run firstRun = one.firstRun().isAfter(other.firstRun()) ? other.firstRun() : one.firstRun();
    List<Roster> rosters = other.rosters();
    if (!rosters.containsAll(one.rosters())) {
      rosters =
          Stream.concat(rosters.stream(), one.rosters().stream()).distinct().sorted().toList();
    }
    LocalDate placedOn = other.placedOn() != null ? other.placedOn() : one.placedOn();
    return new Entry(newer.facts(), firstRun, newer.read(), rosters, placedOn);
  }

  /**
   * An ending, or {@code ongoing}, that another file contradicted is said anew when a new file says
   * it. The old row, which merely lies in the inbox or is sent again, says nothing new.
   */
  private boolean isRestated(Entry known, Arrival arrival) {
    Facts facts = known.facts();
    if ((facts.outcome() == null && facts.visit().endDate() == null)
        || arrival.roster() != null
        || arrival.read().fileRun() < run.number()
        || arrival.read().source().hasNameOf(known.read().source())) {
      return false;
    }
    return stored.stream()
        .filter(other -> other.facts().outcome() != null || other.facts().overBy() != null)
        .anyMatch(
            other ->
                isOngoing(other) != isOngoing(known)
                    && other.firstRun().isAfter(known.read().run()));
  }

  private static boolean isOngoing(Entry entry) {
    return entry.facts().outcome() == PregnancyOutcome.ONGOING;
  }

  /**
   * An undated outcome binds once. So a row takes the stored outcome of its kind, even if it has
   * been given her next last period since. Only a second row beside it adds a second one.
   */
  private void addUndatedOutcomes() {
    withUndatedOutcome.sort(
        Comparator.comparing(
            (Arrival arrival) -> arrival.facts().start(),
            Comparator.nullsLast(Comparator.naturalOrder())));
    Map<Integer, Arrival> takenBy = new HashMap<>();
    for (Arrival arrival : withUndatedOutcome) {
      Facts row = arrival.facts();
      Facts outcome = Facts.of(row.outcome(), row.statedOn());
      int at = 0;
      while (at < undatedOutcomes.size()
          && (Facts.compare(undatedOutcomes.get(at).facts(), outcome) != 0
              || areOfTwoPregnancies(takenBy.get(at), arrival))) {
        at++;
      }
      if (at < undatedOutcomes.size()) {
        undatedOutcomes.set(at, readAgain(undatedOutcomes.get(at), outcome, arrival));
      } else {
        Entry added = readAgain(null, outcome, arrival);
        LocalDate own = row.date() != null ? row.date() : row.start();
        undatedOutcomes.add(own == null ? added : added.placed(own));
      }
      takenBy.putIfAbsent(at, arrival);
    }
  }

  private static boolean areOfTwoPregnancies(@Nullable Arrival one, Arrival other) {
    LocalDate start = one == null ? null : one.facts().start();
    LocalDate otherStart = other.facts().start();
    return one != null
        && start != null
        && otherStart != null
        && one.read().source().equals(other.read().source())
        && !Pregnancies.isNear(start, otherStart);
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
      if (run.isAfter(entry.read().run()) && cleared.contains(entry.visit().endDate())) {
        entries.remove(entry.facts());
        Entry open = entry.with(entry.facts().withoutEnd());
        // With no date left, it could drift into another pregnancy.
        if (!open.isUnplaced()) {
          entries.merge(open.facts(), open, EntryMerge::joined);
        }
      }
    }
  }

  /** An older copy of the row, which lay beside the one with the date, clears nothing. */
  private boolean isCleared(Entry ended) {
    Facts open = ended.facts().withoutEnd();
    return run.isAfter(ended.read().run())
        && withEmptyCell.stream()
            .anyMatch(
                row ->
                    row.leavesEndEmpty()
                        && Facts.compare(withoutUndatedOutcome(row.facts()), open) == 0)
        && stored.stream()
            .noneMatch(
                copy ->
                    !copy.firstRun().isAfter(ended.firstRun())
                        && !ended.read().run().isAfter(copy.read().run())
                        && Facts.compare(copy.facts(), open) == 0);
  }

  /**
   * Clearing a sheet's cell withdraws an undated outcome, as it does an end date. The outcome of an
   * earlier pregnancy stays, but is given its day, so that the cell can take her next one.
   */
  private void withdrawClearedOutcomes() {
    for (Entry outcome : List.copyOf(undatedOutcomes)) {
      if (outcome.facts().statedOn() == null
          && !isOngoing(outcome)
          && run.isAfter(outcome.read().run())
          && withEmptyCell.stream().anyMatch(row -> clears(row, outcome))) {
        undatedOutcomes.remove(outcome);
        LocalDate noted = Days.later(outcome.firstRun().asOf(), outcome.placedOn());
        if (Days.between(noted, run.asOf()) > Pregnancies.POSTNATAL_DAYS || opensAfter(noted)) {
          Facts kept = Facts.of(outcome.facts().outcome(), noted);
          undatedOutcomes.add(outcome.with(kept));
        }
      }
    }
  }

  private static boolean clears(Arrival row, Entry outcome) {
    return row.leavesOutcomeEmpty()
        && row.facts().date() == null
        && row.read().source().hasNameOf(outcome.read().source());
  }

  private boolean opensAfter(LocalDate day) {
    return entries.keySet().stream()
        .map(Facts::start)
        .anyMatch(start -> start != null && start.isAfter(day));
  }

  private static Facts withoutUndatedOutcome(Facts facts) {
    return facts.hasUndatedOutcome() ? facts.withoutEnd() : facts;
  }
}
