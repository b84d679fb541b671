package dev.docket.clinic.record;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What names a patient to a person: her id and the job's kept and group columns, by column.
 *
 * @param general the latest texts from files that are not rosters
 * @param byTeam the latest texts from each team's rosters, the newest roster first
 * @param groups each change of her {@code groupBy} value, the earliest first
 * @param otherIds every other id that her records have had, by which old reports may name her
 * @param given every text that files other than rosters have given
 */
public record Labels(
    Map<String, String> general,
    List<OfTeam> byTeam,
    List<Group> groups,
    List<String> otherIds,
    List<Given> given) {
  public static final Labels NONE =
      new Labels(Map.of(), List.of(), List.of(), List.of(), List.of());

  /** The column under which her id is kept. */
  public static final String ID = "id";

  /** What a team's rosters say, up to its newest one that has her. */
  public record OfTeam(Roster roster, Map<String, String> texts) {}

  /**
   * A text that she has had, remembered so that an old file cannot bring it back.
   *
   * @param file the hash code of the name of the file that brought it; 0 if that is not known
   * @param day the latest day for which it was given
   */
  public record Given(String column, String text, int file, LocalDate day) {}

  /** The text that a group column has had since a day. */
  public record Group(String column, LocalDate since, String text) {}

  /** Returns a column's text, by the newest roster that has it; empty if no record gave one. */
  public String get(String column) {
    return get(column, null);
  }

  /** Returns a column's text, with the rosters of the team that she is in asked first. */
  public String get(String column, @Nullable Enrolment enrolment) {
    String found = null;
    for (OfTeam team : byTeam) {
      String text = team.texts().get(column);
      boolean hers = enrolment != null && team.roster().team().equals(enrolment.roster().team());
      if (text != null && (hers || found == null)) {
        found = text;
      }
    }
    return found != null ? found : general.getOrDefault(column, "");
  }

  /** Returns every id that her records have had. */
  public Set<String> ids() {
    Set<String> ids = new TreeSet<>(otherIds);
    ids.add(general.getOrDefault(ID, ""));
    byTeam.forEach(team -> ids.add(team.texts().getOrDefault(ID, "")));
    ids.remove("");
    return ids;
  }

  /** Returns her group at the end of a day, or else her first known one. */
  public String groupOn(String column, LocalDate day) {
    String found = null;
    for (Group group : groups) {
      if (group.column().equals(column) && (found == null || !group.since().isAfter(day))) {
        found = group.text();
      }
    }
    return found != null ? found : get(column);
  }
}
