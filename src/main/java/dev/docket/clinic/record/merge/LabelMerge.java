package dev.docket.clinic.record.merge;

import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Labels;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Roster;
import dev.docket.core.Carried;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Brings a patient's labels up to date with a run's records, which come the oldest first. A team's
 * texts are those of its newest roster. Any other text replaces hers only if it is new for her.
 */
final class LabelMerge {
  /** What e-SUS writes for no value. It is shown as typed, but replaces no real text. */
  private static final String NO_VALUE = "-";

  private final List<String> columns = new ArrayList<>(List.of(Labels.ID));
  private final @Nullable String groupBy;
  private final Map<String, String> general;
  private final Map<String, Labels.OfTeam> byTeam = new HashMap<>();
  private final List<Labels.Group> groups;
  private final Set<String> ids;

  private final Labels stored;
  private final List<Arrival> tonight;

  /** By column and text. */
  private final Map<List<String>, Labels.Given> given = new LinkedHashMap<>();

  LabelMerge(Patient patient, List<Arrival> tonight, Carried carried) {
    this.stored = patient.labels();
    this.tonight = tonight;
    stored.given().forEach(this::remember);
    stored
        .general()
        .forEach(
            (column, text) ->
                given.computeIfAbsent(
                    List.of(column, text),
                    absent ->
                        new Labels.Given(
                            column,
                            text,
                            0,
                            requireNonNullElse(patient.latestDate(), LocalDate.MIN))));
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
      } else if (!text.isBlank() && roster == null && replaces) {
        offer(arrival, i);
      } else if (!text.isBlank() && (replaces || !texts.containsKey(columns.get(i)))) {
        texts.put(columns.get(i), text);
      }
    }
    if (groupBy != null && replacing && roster != null) {
      noteGroup(groupBy, roster.day(), arrival.texts().get(columns.size() - 1));
    }
  }

  /** Takes a text that is not a roster's, if it is new. Her group goes first by the rows' dates. */
  private void offer(Arrival arrival, int at) {
    String column = columns.get(at);
    String text = arrival.texts().get(at);
    Labels.Given held = given.get(List.of(column, general.getOrDefault(column, "")));
    Labels.Given known = given.get(List.of(column, text));
    LocalDate date = arrival.facts().date();
    LocalDate day = requireNonNullElse(date, LocalDate.MIN);
    boolean isGroup = column.equals(groupBy);
    boolean wins;
    if (held == null || held.text().equals(NO_VALUE)) {
      wins = true;
    } else if (isGroup && date != null && !date.equals(held.day())) {
      wins = date.isAfter(held.day());
    } else {
      wins = isNew(arrival, at, held, known);
      if (wins && isGroup && date == null && stored.general().containsKey(column)) {
        day = arrival.read().run().asOf();
      }
    }
    int file = wins || known == null ? fileOf(arrival) : known.file();
    remember(
        new Labels.Given(column, text, file, known == null ? day : Days.later(day, known.day())));
    if (wins) {
      general.put(column, text);
    }
    if (isGroup && byTeam.isEmpty() && (wins || date != null)) {
      noteGroup(column, requireNonNullElse(date, arrival.read().run().asOf()), text);
      if (!wins && held != null && held.day().compareTo(day) >= 0) {
        noteGroup(column, held.day(), held.text());
      }
    }
  }

  /**
   * A text is new if she never had it, or if the file that brought the one she holds has gone back
   * to it: in that one's place, or in a later row.
   */
  private boolean isNew(Arrival arrival, int at, Labels.Given held, Labels.@Nullable Given known) {
    if (held.text().equals(arrival.texts().get(at))) {
      return false;
    }
    if (known == null
        || stored.given().stream().noneMatch(one -> keyOf(one).equals(keyOf(known)))) {
      // A history from before texts were remembered knows only that the file is an old one.
      return held.file() != 0 || arrival.read().fileRun() == arrival.read().run().number();
    }
    LocalDate date = arrival.facts().date();
    return held.file() == fileOf(arrival)
        && ((date != null && date.isAfter(Days.later(held.day(), known.day())))
            || tonight.stream()
                .noneMatch(
                    row -> fileOf(row) == held.file() && row.texts().get(at).equals(held.text())));
  }

  private void remember(Labels.Given text) {
    given.put(keyOf(text), text);
  }

  private static List<String> keyOf(Labels.Given text) {
    return List.of(text.column(), text.text());
  }

  private static int fileOf(Arrival arrival) {
    return arrival.read().source().name().hashCode();
  }

  Labels result() {
    List<Labels.OfTeam> teams = new ArrayList<>(byTeam.values());
    teams.sort((a, b) -> b.roster().compareTo(a.roster()));
    ids.removeAll(List.of("", general.getOrDefault(Labels.ID, "")));
    return new Labels(general, teams, groups, List.copyOf(ids), List.copyOf(given.values()));
  }

  /** Keeps only the days on which her group changed. Of two rosters of one day, hers holds her. */
  private void noteGroup(String column, LocalDate day, String text) {
    if (text.isBlank() || text.equals(NO_VALUE)) {
      return;
    }
    String was =
        new Labels(Map.of(), List.of(), groups, List.of(), List.of())
            .groupOn(column, day.minusDays(1));
    boolean stays =
        byTeam.values().stream()
            .anyMatch(
                team -> team.roster().day().equals(day) && was.equals(team.texts().get(column)));
    Labels.Group seen = new Labels.Group(column, day, stays ? was : text);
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
