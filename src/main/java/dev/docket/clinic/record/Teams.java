package dev.docket.clinic.record;

import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The teams' rosters that are believed to be whole. Only these can show that a woman has left. */
public final class Teams {
  private final Map<String, NavigableSet<Roster>> byTeam = new HashMap<>();

  public Teams(Collection<Roster> believed) {
    for (Roster roster : believed) {
      byTeam.computeIfAbsent(roster.team(), team -> new TreeSet<>()).add(roster);
    }
  }

  /** Returns where she stood on a day; null if no roster had had her by then. */
  public @Nullable Enrolment enrolment(Patient patient, LocalDate day) {
    Roster current = null;
    Roster last = null;
    LocalDate leftOn = null;
    for (Roster hers : patient.newestRosterOfEachTeam(day)) {
      NavigableSet<Roster> believed = byTeam.get(hers.team());
      Roster next = believed == null ? null : believed.higher(hers);
      if (next == null || next.day().isAfter(day)) {
        current = newer(hers, current);
      } else {
        last = newer(hers, last);
        leftOn = Days.later(next.day(), leftOn);
      }
    }
    if (current != null) {
      return new Enrolment(current, null);
    }
    return last == null ? null : new Enrolment(last, leftOn);
  }

  private static Roster newer(Roster roster, @Nullable Roster other) {
    return other != null && other.isNewerThan(roster) ? other : roster;
  }
}
