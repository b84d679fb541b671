package dev.docket.clinic.record.merge;

import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.Labels;
import dev.docket.clinic.record.Roster;
import dev.docket.core.Carried;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Brings a patient's labels up to date with a run's records, which come the oldest first. */
final class LabelMerge {
  /** What e-SUS writes for no value. It is shown as typed, but replaces no real text. */
  private static final String NO_VALUE = "-";

  private final List<String> columns = new ArrayList<>(List.of(Labels.ID));
  private final @Nullable String groupBy;
  private final Map<String, String> general;
  private final Map<String, Labels.OfTeam> byTeam = new HashMap<>();
  private final List<Labels.Group> groups;
  private final Set<String> ids;

  LabelMerge(Labels stored, Carried carried) {
    columns.addAll(carried.keep());
    groupBy = carried.groupBy().orElse(null);
    if (groupBy != null) {
      columns.add(groupBy);
    }
    general = new TreeMap<>(stored.general());
    stored.byTeam().forEach(team -> byTeam.put(team.roster().team(), team));
    groups = new ArrayList<>(stored.groups());
    ids = stored.ids();
  }

  /** Adds a record's texts. Unless {@code replacing}, they only fill columns that have none. */
  void add(Arrival arrival, boolean replacing) {
    ids.add(arrival.texts().get(0));
    Roster roster = arrival.roster();
    Map<String, String> texts = general;
    boolean replaces = replacing;
    if (roster != null) {
      Labels.OfTeam known = byTeam.get(roster.team());
      boolean older = known != null && known.roster().isNewerThan(roster);
      texts = known == null ? new TreeMap<>() : new TreeMap<>(known.texts());
      byTeam.put(
          roster.team(),
          new Labels.OfTeam(known != null && older ? known.roster() : roster, texts));
      replaces &= !older;
    }
    for (int i = 0; i < columns.size(); i++) {
      String text = arrival.texts().get(i);
      if (text.equals(NO_VALUE)) {
        general.putIfAbsent(columns.get(i), text);
      } else if (!text.isBlank() && (replaces || !texts.containsKey(columns.get(i)))) {
        texts.put(columns.get(i), text);
      }
    }
    if (groupBy != null && replacing && (roster != null || byTeam.isEmpty())) {
      LocalDate day =
          roster != null
              ? roster.day()
              : requireNonNullElse(arrival.facts().date(), arrival.read().run().asOf());
      noteGroup(new Labels.Group(groupBy, day, arrival.texts().get(columns.size() - 1)));
    }
  }

  Labels result() {
    List<Labels.OfTeam> teams = new ArrayList<>(byTeam.values());
    teams.sort((a, b) -> b.roster().compareTo(a.roster()));
    ids.removeAll(List.of("", general.getOrDefault(Labels.ID, "")));
    return new Labels(general, teams, groups, List.copyOf(ids));
  }

  /** Keeps only the days on which her group changed. */
  private void noteGroup(Labels.Group seen) {
    if (seen.text().isBlank() || seen.text().equals(NO_VALUE)) {
      return;
    }
    groups.removeIf(
        group -> group.since().equals(seen.since()) && group.column().equals(seen.column()));
    int at = 0;
    while (at < groups.size() && groups.get(at).since().isBefore(seen.since())) {
      at++;
    }
    Labels.Group before = at == 0 ? null : groups.get(at - 1);
    if (before == null
        || !before.text().equals(seen.text())
        || !before.column().equals(seen.column())) {
      groups.add(at, seen);
    }
  }
}
