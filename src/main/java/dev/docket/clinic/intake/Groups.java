package dev.docket.clinic.intake;

import dev.docket.clinic.followup.FollowUpList;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Teams;
import dev.docket.clinic.store.History;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Knows which {@code groupBy} value each woman, and each roster's team, belongs to.
 *
 * <p>Where several teams have had a woman, her group depends on which of tonight's rosters are
 * believed. That is known only once all are stored, so {@link #settle} has the last word on her.
 */
final class Groups {
  private final History history;
  private final @Nullable String column;
  private final LocalDate asOf;
  private final Teams lastNight;

  /** By key, the group that each woman who may have moved had before this run. */
  private final Map<String, String> before = new TreeMap<>();

  private final Map<String, String> settled = new HashMap<>();
  private final Map<String, Set<String>> byTeam = new HashMap<>();

  private Set<String> known = Set.of();

  /** Must be made before the run stores anything. */
  Groups(History history, HistorySettings settings) {
    this.history = history;
    this.column = settings.carried().groupBy().orElse(null);
    this.asOf = settings.asOf();
    this.lastNight = history.rosters().teams();
    if (column != null) {
      for (String key : history.rosters().labels().inSeveralTeams()) {
        Optional.ofNullable(history.patients().find(key))
            .ifPresent(her -> before.put(key, of(her)));
      }
      mapTeams(column);
    }
  }

  /** Returns a woman's group, with none of tonight's rosters yet believed. Any thread may ask. */
  String of(Patient patient) {
    return of(patient, lastNight);
  }

  /** Returns the group that a row of a job with {@code groupBy} names; empty if it names none. */
  static String namedIn(ClinicRecord.Row row) {
    String text = row.texts().get(row.texts().size() - 1);
    return text.isBlank() || text.equals("-") ? "" : text;
  }

  /** Returns the groups of a team's women. The roster may spell the team in another way. */
  Set<String> ofTeam(String team) {
    return byTeam.getOrDefault(team, Set.of());
  }

  /** Gives every roster's group a list, and learns how the list spells the others. */
  void shareWith(FollowUpList list) {
    known =
        list.include(
            byTeam.values().stream()
                .flatMap(Set::stream)
                .filter(group -> !group.isEmpty())
                .toList());
  }

  /** Returns the group of a file's records that are nobody's; empty if that is not sure. */
  String ofFile(InputFile file) {
    if (file.team.isPresent()) {
      return known.stream()
          .filter(file.team.get()::isOf)
          .findFirst()
          .orElse(file.team.get().group());
    }
    Set<String> its = file.roster == null ? Set.of() : ofTeam(file.roster.team());
    return its.size() == 1 ? its.iterator().next() : "";
  }

  /**
   * Returns the last word on a key's group, given what it was when she was stored. Any thread may
   * ask.
   */
  String settled(String key, String whenStored) {
    return settled.getOrDefault(key, whenStored);
  }

  /** Returns the step that notes a woman who may have moved; nothing if she cannot have. */
  Optional<Runnable> watch(Patient stored, Patient merged) {
    String was = of(stored);
    boolean moves = !was.isEmpty() && !was.equals(of(merged));
    return column != null && (moves || merged.labels().byTeam().size() > 1)
        ? Optional.of(() -> before.putIfAbsent(merged.key(), was))
        : Optional.empty();
  }

  /** Decides on those women, once the rosters are checked, and returns who has moved. */
  Transfers settle() {
    Teams tonight = history.rosters().teams();
    List<Transfers.Transfer> moves = new ArrayList<>();
    before.forEach(
        (key, was) -> {
          Patient her = history.patients().find(key);
          if (her != null) {
            String now = of(her, tonight);
            settled.put(key, now);
            if (!was.isEmpty() && !was.equalsIgnoreCase(now)) {
              moves.add(new Transfers.Transfer(her.id(), was, now));
            }
          }
        });
    if (column != null) {
      mapTeams(column);
    }
    return new Transfers(moves);
  }

  private String of(Patient patient, Teams teams) {
    return column == null ? "" : patient.labels().get(column, teams.enrolment(patient, asOf));
  }

  /** A team's groups are those of its newest roster, under each set of filters. */
  private void mapTeams(String name) {
    byTeam.clear();
    Set<List<String>> seen = new HashSet<>();
    history
        .rosters()
        .labels()
        .texts(name)
        .descendingMap()
        .forEach(
            (roster, texts) -> {
              if (seen.add(List.of(roster.team(), roster.filters()))) {
                byTeam.computeIfAbsent(roster.team(), team -> new TreeSet<>()).addAll(texts);
              }
            });
  }
}
