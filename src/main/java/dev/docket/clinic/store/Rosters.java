package dev.docket.clinic.store;

import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.RosterCheck;
import dev.docket.clinic.record.Teams;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The table {@code roster}, held in memory. */
public final class Rosters {
  private final Database database;
  private final List<Roster> byNumber = new ArrayList<>();
  private final SortedMap<String, NavigableMap<Roster, RosterCheck>> byTeam = new TreeMap<>();

  Rosters(Database database) {
    this.database = database;
    try (Cursor rows =
        database.query(
            "SELECT team, day, first_run, time, filters, state, women, lost, of_women FROM roster"
                + " ORDER BY number")) {
      while (rows.next()) {
        Roster roster =
            new Roster(
                byNumber.size() + 1,
                rows.text(),
                rows.parsed(LocalDate::parse),
                rows.integer(),
                rows.text(),
                rows.text());
        RosterCheck.State state = rows.parsed(RosterCheck.State::valueOf);
        byNumber.add(roster);
        ofTeam(roster.team())
            .put(
                roster,
                new RosterCheck(roster, state, rows.integer(), rows.integer(), rows.integer()));
      }
    }
  }

  /** Returns a team's roster of a day. One that is not yet stored is added, and is not believed. */
  public Roster register(String team, LocalDate day, int firstRun, String time, String filters) {
    for (Roster known : ofTeam(team).keySet()) {
      if (known.day().equals(day)
          && known.firstRun() == firstRun
          && known.filters().equals(filters)) {
        return known;
      }
    }
    Roster roster = new Roster(byNumber.size() + 1, team, day, firstRun, time, filters);
    byNumber.add(roster);
    save(new RosterCheck(roster, RosterCheck.State.BROKEN, 0, 0, 0));
    return roster;
  }

  public void save(RosterCheck check) {
    Roster roster = check.roster();
    ofTeam(roster.team()).put(roster, check);
    database.update(
        "INSERT OR REPLACE INTO roster VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        roster.number(),
        roster.team(),
        roster.day(),
        roster.firstRun(),
        check.state(),
        check.women(),
        check.lost(),
        check.ofWomen(),
        roster.filters(),
        roster.time());
  }

  /** Returns the teams' names, in order. */
  public Set<String> teamNames() {
    return byTeam.keySet();
  }

  /** Returns a team's rosters, the oldest first. */
  public List<RosterCheck> of(String team) {
    return List.copyOf(ofTeam(team).values());
  }

  public Teams teams() {
    return new Teams(teamNames().stream().flatMap(team -> of(team).stream()).toList());
  }

  public RosterLabels labels() {
    return new RosterLabels(database, this);
  }

  Roster get(int number) {
    return byNumber.get(number - 1);
  }

  private NavigableMap<Roster, RosterCheck> ofTeam(String team) {
    return byTeam.computeIfAbsent(team, name -> new TreeMap<>());
  }
}
