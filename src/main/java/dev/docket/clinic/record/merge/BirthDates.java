package dev.docket.clinic.record.merge;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Roster;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the birth dates that a key's records give. Two may mean that it is two women's. */
public final class BirthDates {
  private BirthDates() {}

  /** Returns her birth dates, less those that a team's newer roster has corrected. */
  public static SortedSet<LocalDate> of(Collection<Entry> entries) {
    SortedSet<LocalDate> all = new TreeSet<>();
    for (Entry entry : entries) {
      if (entry.visit().birthDate() != null) {
        all.add(entry.visit().birthDate());
      }
    }
    if (all.size() > 1) {
      all.removeAll(corrected(entries));
    }
    return all;
  }

  /** Tells whether both have a birth date, and none in common. */
  public static boolean differ(Collection<Entry> one, Collection<Entry> other) {
    Set<LocalDate> hers = of(one);
    Set<LocalDate> others = of(other);
    return !hers.isEmpty() && !others.isEmpty() && Collections.disjoint(hers, others);
  }

  private static Set<LocalDate> corrected(Collection<Entry> entries) {
    Map<String, NavigableMap<Roster, Set<LocalDate>>> byTeam = new HashMap<>();
    for (Entry entry : entries) {
      LocalDate born = entry.visit().birthDate();
      for (Roster roster : born == null ? List.<Roster>of() : entry.rosters()) {
        byTeam
            .computeIfAbsent(roster.team(), team -> new TreeMap<>())
            .computeIfAbsent(roster, same -> new HashSet<>())
            .add(born);
      }
    }
    Set<LocalDate> corrected = new HashSet<>();
    for (NavigableMap<Roster, Set<LocalDate>> team : byTeam.values()) {
      Set<LocalDate> newest = team.lastEntry().getValue();
      team.values().stream()
          .flatMap(Set::stream)
          .filter(born -> !newest.contains(born))
          .forEach(corrected::add);
    }
    return corrected;
  }
}
