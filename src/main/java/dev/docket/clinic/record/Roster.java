package dev.docket.clinic.record;

import java.time.LocalDate;

/**
 * The list of everyone in one team's care on one day. Files of the same team, day and filters that
 * first arrive in the same run are parts of one roster.
 *
 * @param firstRun the number of the run that first read it. Of two for one day, the later one is
 *     the newer.
 * @param time when it was exported, as in {@code 19:00}, which outranks its run; empty if unknown
 * @param filters what the export was narrowed to, such as one microárea; empty if nothing
 */
public record Roster(
    int number, String team, LocalDate day, int firstRun, String time, String filters)
    implements Comparable<Roster> {
  /** Puts the older roster first. */
  @Override
  public int compareTo(Roster other) {
    int order = day.compareTo(other.day);
    order = order != 0 ? order : time.compareTo(other.time);
    order = order != 0 ? order : Integer.compare(firstRun, other.firstRun);
    order = order != 0 ? order : team.compareTo(other.team);
    return order != 0 ? order : other.filters.compareTo(filters);
  }

  public boolean isNewerThan(Roster other) {
    return compareTo(other) > 0;
  }
}
