package dev.docket.clinic.record;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The teams' rosters that are believed to be whole. Only these can show that a woman has left. */
public final class Teams {
  private final Map<String, NavigableMap<Roster, RosterCheck>> believed = new HashMap<>();

  public Teams(Collection<RosterCheck> checks) {
    for (RosterCheck check : checks) {
      if (check.isBelieved()) {
        Roster roster = check.roster();
        believed.computeIfAbsent(roster.team(), team -> new TreeMap<>()).put(roster, check);
      }
    }
  }

  /** Returns where she stood on a day; null if no roster had had her by then. */
  public @Nullable Enrolment enrolment(Patient patient, LocalDate day) {
    List<NavigableSet<Roster>> current = new ArrayList<>();
    Roster last = null;
    LocalDate leftOn = null;
    for (NavigableSet<Roster> hers : patient.rostersOfEachTeam(day)) {
      LocalDate dropped = droppedOn(hers);
      if (dropped == null || dropped.isAfter(day)) {
        current.add(hers);
      } else {
        last = newer(hers.last(), last);
        leftOn = Days.later(dropped, leftOn);
      }
    }
    if (current.isEmpty()) {
      return last == null ? null : new Enrolment(last, leftOn);
    }
    // After a move her old team may go on listing her, so she is the team's that she joined last.
    boolean moved =
        patient.entries().stream()
            .anyMatch(entry -> entry.facts().outcome() == PregnancyOutcome.MOVED);
    NavigableSet<Roster> hers =
        moved
            ? Collections.max(current, Comparator.comparing(NavigableSet::first))
            : newest(current);
    return new Enrolment(hers.last(), null);
  }

  /** Returns the rosters of the team that had her last. On a day when two do, she stays put. */
  private static NavigableSet<Roster> newest(List<NavigableSet<Roster>> teams) {
    NavigableMap<Roster, NavigableSet<Roster>> all =
        new TreeMap<>(
            Comparator.comparing(Roster::day)
                .thenComparingInt(Roster::firstRun)
                .thenComparing(Comparator.naturalOrder()));
    teams.forEach(team -> team.forEach(roster -> all.put(roster, team)));
    NavigableSet<Roster> hers = all.firstEntry().getValue();
    for (Map.Entry<Roster, NavigableSet<Roster>> next : all.entrySet()) {
      if (hers.stream().noneMatch(own -> own.day().equals(next.getKey().day()))) {
        hers = next.getValue();
      }
    }
    return hers;
  }

  /**
   * Returns the day of the first roster to show that she has left a team; null if none does. It
   * must have the filters of one that had her, and no roster of its day with other filters has her.
   */
  private @Nullable LocalDate droppedOn(NavigableSet<Roster> hers) {
    Roster newest = hers.last();
    for (RosterCheck check :
        believed
            .getOrDefault(newest.team(), Collections.emptyNavigableMap())
            .tailMap(newest, false)
            .values()) {
      Roster next = check.roster();
      if (check.state() == RosterCheck.State.RETIRED
          || next.filters().equals(newest.filters())
          || (next.day().isAfter(newest.day())
              && hers.stream().anyMatch(had -> had.filters().equals(next.filters())))) {
        return next.day();
      }
    }
    return null;
  }

  private static Roster newer(Roster roster, @Nullable Roster other) {
    return other != null && other.isNewerThan(roster) ? other : roster;
  }
}
