package dev.docket.clinic.record.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.Since;
import dev.docket.clinic.record.Source;
import dev.docket.clinic.record.Value;
import dev.docket.clinic.record.timeline.Pregnancies;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds when one value of a record arrived for her. It is new tonight if she never had it, if it
 * has changed in that file or that team's export, or if it was typed in a newer worksheet.
 */
final class Novelty {
  private final Value value;
  private final Arrival arrival;
  private final Facts facts;
  private final List<Entry> same = new ArrayList<>();

  /** Her entries that give this value or another in its place. */
  private final List<Entry> rivals = new ArrayList<>();

  Novelty(Value value, Arrival arrival, Collection<Entry> earlier) {
    this.value = value;
    this.arrival = arrival;
    this.facts = arrival.facts();
    for (Entry entry : earlier) {
      if (competes(entry.facts())) {
        rivals.add(entry);
        if (agrees(entry)) {
          same.add(entry);
        }
      }
    }
  }

  /**
   * Returns when the value arrived.
   *
   * @param known the entry of this very record; null if it is a new one
   * @param tonight all her records of this run
   */
  Since since(@Nullable Entry known, List<Arrival> tonight) {
    Since since = Since.of(arrival.read().run());
    Roster roster = arrival.roster();
    // An old roster that arrives late, or is read again, must not outrank a newer one.
    List<Entry> newer =
        rivals.stream()
            .filter(
                entry ->
                    roster != null
                        && entry.rosters().stream().anyMatch(other -> other.isNewerThan(roster)))
            .toList();
    if (!same.isEmpty() && (!newer.isEmpty() || !isNew(known, tonight))) {
      since = known != null ? known.since(value) : latest(same);
    }
    return known != null || newer.isEmpty()
        ? since
        : Collections.min(List.of(since, latest(newer)));
  }

  private boolean isNew(@Nullable Entry known, List<Arrival> tonight) {
    LocalDate typed = facts.statedOn();
    if (typed != null
        && same.stream()
            .map(entry -> entry.facts().statedOn())
            .allMatch(day -> day == null || day.isBefore(typed))) {
      return true;
    }
    Roster roster = arrival.roster();
    List<Entry> before = roster == null ? lastInFile(known) : lastInExport(roster);
    return (!before.isEmpty() && before.stream().noneMatch(this::agrees))
        || (known != null && rivals.stream().anyMatch(rival -> isDropped(rival, known, tonight)));
  }

  /** Returns what this file last said in the record's place: of that visit, or the one before. */
  private List<Entry> lastInFile(@Nullable Entry known) {
    Source file = arrival.read().source();
    // An entry names one file. If a copy has taken this row's entry, the file's are out of date.
    Since copied =
        known == null || file.hasNameOf(known.read().source()) ? null : known.since(value);
    return greatest(
        rivals.stream()
            .filter(entry -> file.hasNameOf(entry.read().source()))
            .filter(entry -> Objects.equals(entry.facts().statedOn(), facts.statedOn()))
            .filter(entry -> !day(entry.facts()).isAfter(day(facts)))
            .filter(entry -> copied == null || entry.since(value).compareTo(copied) > 0)
            .toList(),
        Comparator.comparing((Entry entry) -> day(entry.facts()))
            .thenComparingInt(entry -> entry.read().run().number()));
  }

  /** Returns what the team's export last said. */
  private List<Entry> lastInExport(Roster roster) {
    Optional<Roster> last =
        rivals.stream()
            .flatMap(entry -> entry.rosters().stream())
            .filter(other -> other.team().equals(roster.team()))
            .max(Comparator.naturalOrder());
    return rivals.stream()
        .filter(entry -> last.filter(entry.rosters()::contains).isPresent())
        .toList();
  }

  /** A file that gave two values in one place, and now gives one of them, has settled it. */
  private boolean isDropped(Entry rival, Entry known, List<Arrival> tonight) {
    Object other = requireNonNull(value.in(rival.facts()));
    return !agrees(rival)
        && rival.since(value).equals(known.since(value))
        && rival.read().source().equals(known.read().source())
        && !rival.read().source().equals(arrival.read().source())
        && day(rival.facts()).equals(day(facts))
        && tonight.stream()
            .map(Arrival::facts)
            .noneMatch(row -> competes(row) && other.equals(value.in(row)));
  }

  /** A weight is of its day, a height is for life, and any other value is of its pregnancy. */
  private boolean competes(Facts other) {
    if (value.in(other) == null) {
      return false;
    }
    LocalDate start = facts.start();
    LocalDate otherStart = other.start();
    return switch (value) {
      case WEIGHT -> Objects.equals(facts.date(), other.date());
      case HEIGHT, DATING -> true;
      default -> start == null || otherStart == null || Pregnancies.isNear(start, otherStart);
    };
  }

  private boolean agrees(Entry entry) {
    return Objects.equals(value.in(entry.facts()), value.in(facts));
  }

  private Since latest(List<Entry> entries) {
    return entries.stream().map(entry -> entry.since(value)).max(Since::compareTo).orElseThrow();
  }

  private static LocalDate day(Facts facts) {
    return requireNonNullElse(facts.date(), LocalDate.MIN);
  }

  private static List<Entry> greatest(List<Entry> entries, Comparator<Entry> order) {
    Entry top = entries.stream().max(order).orElse(null);
    return entries.stream().filter(entry -> order.compare(entry, top) == 0).toList();
  }
}
