package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.intake.ClinicRecord.Row;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Source;
import dev.docket.clinic.store.History;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import dev.docket.input.files.TeamFolder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/**
 * Keeps a file in a team's folder from speaking for another team. Any other file speaks for all.
 */
final class TeamLimits {
  private final History history;
  private final Groups groups;
  private final Map<String, InputFile> byName = new HashMap<>();

  /** Refuses each roster that lies in the folder of another team than its own. */
  TeamLimits(History history, Groups groups, List<InputFile> files) {
    this.history = history;
    this.groups = groups;
    for (InputFile file : files) {
      byName.put(file.ended().name(), file);
      RosterTitle title = file.title;
      if (title != null && file.team.isPresent()) {
        Set<String> its = new HashSet<>(file.groupsNamed);
        // A filtered roster is of only some of its team's groups.
        if (its.isEmpty() || title.filters().isEmpty()) {
          its.addAll(groups.ofTeam(title.team()));
        }
        if (!its.stream().allMatch(file.team.get()::isOf)) {
          file.refuse(CLINIC.get("other-teams-roster"));
        }
      }
    }
  }

  /** Tells whether a record may join these keys. A team's own roster may bring it any woman. */
  boolean mayLink(Origin origin, String key, String otherKey) {
    InputFile file = byName.get(origin.file());
    return file == null
        || file.roster != null
        || (mayChange(file, key) && mayChange(file, otherKey));
  }

  boolean mayChange(InputFile file, String key) {
    if (file.team.isEmpty()) {
      return true;
    }
    Patient stored =
        history.patients().find(history.resources().resolve(history.links().resolve(key)));
    return !file.isRefused() && (stored == null || admits(file.team.get(), groups.of(stored)));
  }

  /**
   * Returns those of a woman's records that may change her, and gives the others their results. On
   * the night of a transfer, both teams speak for her. Any thread may ask.
   *
   * @param withRows gives her as she would be with some of tonight's rows
   */
  List<ClinicRecord> screen(
      Patient stored,
      List<ClinicRecord> records,
      Function<Row, InputFile> fileOf,
      Function<List<Row>, Patient> withRows,
      Results results) {
    String before = groups.of(stored);
    String after = null;
    List<ClinicRecord> allowed = new ArrayList<>();
    for (ClinicRecord record : records) {
      Row row = ClinicRecord.rowOf(record);
      InputFile file = row == null ? null : fileOf.apply(row);
      if (row == null || file == null || isTrusted(file)) {
        allowed.add(record);
        continue;
      }
      TeamFolder team = file.team.orElseThrow();
      boolean isOwn = !before.isEmpty() && team.isOf(before);
      if (!isOwn && after == null) {
        after = groups.of(withRows.apply(trusted(records, fileOf)));
      }
      if (file.isRefused()) {
        results.context(row.position(), CLINIC.get("in-refused-roster"));
      } else if (isOwn || admits(team, StringUtils.defaultIfEmpty(after, Groups.namedIn(row)))) {
        allowed.add(record);
      } else if (file.wasReadBefore || cameBefore(row, file, stored)) {
        results.context(row.position(), CLINIC.get("other-team-before"));
      } else {
        Message why = CLINIC.get("other-team");
        results.rejection(
            row.position(),
            new Rejection(row.origin(), row.texts().get(0), "", "", why, "", team.group()));
      }
    }
    return allowed;
  }

  private static List<Row> trusted(List<ClinicRecord> records, Function<Row, InputFile> fileOf) {
    return records.stream()
        .map(ClinicRecord::rowOf)
        .filter(row -> row != null && isTrusted(fileOf.apply(row)))
        .toList();
  }

  private static boolean isTrusted(InputFile file) {
    return file.team.isEmpty() || file.roster != null;
  }

  private static boolean admits(TeamFolder team, String group) {
    return group.isEmpty() || team.isOf(group);
  }

  /** A team's visit book keeps the rows of a woman who has since moved, and they are no fault. */
  private static boolean cameBefore(Row row, InputFile file, Patient stored) {
    Source source = file.reading(0).source();
    ClinicRecord.Call call = row.call();
    return (call == null
            || stored.contacts().stream().anyMatch(one -> one.date().equals(call.date())))
        && stored.entries().stream()
            .anyMatch(
                entry ->
                    source.hasNameOf(entry.read().source())
                        && Facts.compare(entry.facts(), row.facts()) == 0);
  }
}
