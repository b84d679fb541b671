package dev.docket.clinic.store;

import dev.docket.clinic.record.Roster;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What the table {@code label} says of the rosters, across all patients. */
public final class RosterLabels {
  private final Database database;
  private final Rosters rosters;

  RosterLabels(Database database, Rosters rosters) {
    this.database = database;
    this.rosters = rosters;
  }

  /** Returns a column's texts in each roster, of the women whom no newer one of its team has. */
  public NavigableMap<Roster, Set<String>> texts(String column) {
    NavigableMap<Roster, Set<String>> texts = new TreeMap<>();
    try (Cursor rows =
        database.query(
            "SELECT DISTINCT roster, text FROM label WHERE roster IS NOT NULL AND name = ?",
            column)) {
      while (rows.next()) {
        texts
            .computeIfAbsent(rosters.get(rows.integer()), roster -> new TreeSet<>())
            .add(rows.text());
      }
    }
    return texts;
  }

  /** Returns the keys of the women whom several teams have had. */
  public List<String> inSeveralTeams() {
    return database.texts(
        "SELECT key FROM patient WHERE key IS NOT NULL AND number IN"
            + " (SELECT patient FROM label GROUP BY patient HAVING min(roster) < max(roster))");
  }
}
