package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.RosterCheck;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.merge.CutOffCheck;
import dev.docket.clinic.store.Rosters;
import dev.docket.core.Findings;
import dev.docket.input.value.CellText;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Decides which of a run's rosters to believe, and says which teams' rosters are late or short. */
final class RosterWatch {
  /** A roster older than this gets a banner, whatever {@code staleAfter} says. */
  private static final int BANNER_AFTER_DAYS = 7;

  private final Rosters rosters;
  private final HistorySettings settings;
  private final Run run;
  private final List<Findings.Notice> notices = new ArrayList<>();
  private final List<Map<String, Object>> facts = new ArrayList<>();

  RosterWatch(Rosters rosters, HistorySettings settings, Run run) {
    this.rosters = rosters;
    this.settings = settings;
    this.run = run;
  }

  /** Checks the rosters that the run has read, then retires teams. */
  void review(List<InputFile> files, CutOffCheck women) {
    SortedMap<Roster, List<InputFile>> parts = new TreeMap<>();
    for (InputFile file : files) {
      if (file.roster != null) {
        parts.computeIfAbsent(file.roster, roster -> new ArrayList<>()).add(file);
      }
    }
    parts.forEach((roster, its) -> check(roster, its, women));
    settings.retiredTeams().forEach(this::retire);
  }

  /** Looks at each team's newest roster, and addresses what it finds to that team's groups. */
  void watch(Groups groups) {
    for (String team : rosters.teamNames()) {
      int first = notices.size();
      watch(team);
      notices
          .subList(first, notices.size())
          .replaceAll(
              its -> new Findings.Notice(its.message(), its.failing(), groups.ofTeam(team)));
    }
  }

  List<Findings.Notice> notices() {
    return notices;
  }

  /** Returns, for each team that is not retired, its newest roster. */
  List<Map<String, Object>> facts() {
    return facts;
  }

  private void check(Roster roster, List<InputFile> parts, CutOffCheck women) {
    boolean whole =
        parts.stream().noneMatch(file -> file.ended().status().isFault() || file.hasRuinedKey);
    boolean brokenLine =
        parts.stream().anyMatch(file -> file.endsInBrokenLine || file.hasNobodysLine);
    List<RosterCheck> ofTeam =
        rosters.of(roster.team()).stream()
            .filter(
                other ->
                    other.roster().filters().equals(roster.filters())
                        || other.state() == RosterCheck.State.RETIRED)
            .toList();
    int at = ofTeam.stream().map(RosterCheck::roster).toList().indexOf(roster);
    RosterCheck known = ofTeam.get(at);
    // One that is read again keeps its verdict, unless other settings have found more women in it.
    if (whole
        && (known.state() == RosterCheck.State.BROKEN || women.women(roster) > known.women())) {
      rosters.save(women.check(roster, brokenLine, ofTeam.subList(0, at)));
    }
    if (roster.day().isAfter(run.asOf())) {
      notice(false, "future-roster", roster.team(), roster.day());
    }
  }

  /** A team is named as its rosters name it, with or without the number after its comma. */
  private void retire(String name) {
    List<String> teams =
        rosters.teamNames().stream()
            .filter(
                team ->
                    Stream.of(team, StringUtils.substringBeforeLast(team, ","))
                        .anyMatch(spelt -> CellText.key(spelt).equals(CellText.key(name))))
            .toList();
    if (teams.isEmpty()) {
      notice(false, "unknown-team", name, List.copyOf(rosters.teamNames()));
    }
    for (String team : teams) {
      RosterCheck newest = newest(team);
      if (newest == null || newest.state() == RosterCheck.State.RETIRED) {
        continue;
      }
      if (newest.roster().firstRun() == run.number() && newest.roster().day().equals(run.asOf())) {
        notice(false, "retired-team-active", team);
      } else {
        Roster nobody = rosters.register(team, run.asOf(), run.number(), "24:00", "");
        rosters.save(new RosterCheck(nobody, RosterCheck.State.RETIRED, 0, 0, 0));
      }
    }
  }

  private void watch(String team) {
    RosterCheck newest = newest(team);
    if (newest == null || newest.state() == RosterCheck.State.RETIRED) {
      return;
    }
    LocalDate day = newest.roster().day();
    int age = Days.between(day, run.asOf());
    Map<String, RosterCheck> byFilters = new TreeMap<>();
    upToTonight(team).forEach(check -> byFilters.put(check.roster().filters(), check));
    for (RosterCheck check : byFilters.values()) {
      Roster roster = check.roster();
      if (check.state() == RosterCheck.State.CUT_OFF && roster.day().equals(day)) {
        notice(true, "roster-cut-off", team, day, check.lost(), check.ofWomen());
      } else if (roster.filters().isEmpty() && roster.day().isBefore(day)) {
        notice(false, "filtered-roster", team, day, roster.day());
      }
    }
    if (age >= settings.staleAfter().orElse(Integer.MAX_VALUE)) {
      notice(true, "stale-roster", team, day, age);
    } else if (age > BANNER_AFTER_DAYS) {
      notice(false, "old-roster", team, day, age);
    }
    Map<String, Object> fact = new LinkedHashMap<>();
    fact.put("team", team);
    fact.put("day", day);
    fact.put("women", newest.women());
    fact.put("believed", newest.isBelieved());
    facts.add(fact);
  }

  private @Nullable RosterCheck newest(String team) {
    List<RosterCheck> all = upToTonight(team);
    return all.isEmpty() ? null : all.get(all.size() - 1);
  }

  private List<RosterCheck> upToTonight(String team) {
    return rosters.of(team).stream()
        .filter(one -> !one.roster().day().isAfter(run.asOf()))
        .toList();
  }

  private void notice(boolean failing, String code, Object... arguments) {
    notices.add(new Findings.Notice(CLINIC.get(code, arguments), failing));
  }
}
