package dev.docket.clinic.store;

import dev.docket.core.Origin;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Where erased patients remain in the files that a history has read, but never who they were. */
public final class Erasures {
  /** A record's place in a file's content, whatever the file and its sheets are called. */
  public record Line(int sheet, long line, long item) {
    /** Takes the names of the file's sheets, as origins give them. */
    public static Line of(Origin origin, List<String> sheets) {
      return new Line(sheets.indexOf(origin.file()) + 1, origin.line(), origin.index());
    }
  }

  private final Database database;

  Erasures(Database database) {
    this.database = database;
  }

  /** Notes her lines in a content, and tells whether the history has read that content. */
  public boolean add(String sha256, Collection<Line> lines) {
    if (database.text("SELECT sha256 FROM file WHERE sha256 = ?", sha256) == null) {
      return false;
    }
    String add = "INSERT OR IGNORE INTO erased_line VALUES (?, ?, ?, ?)";
    lines.forEach(one -> database.update(add, sha256, one.sheet(), one.line(), one.item()));
    return true;
  }

  /** Returns the erased lines of a file. Its digest is costly, so it is asked for only at need. */
  public Set<Line> linesOf(Supplier<String> sha256) {
    Set<Line> lines = new HashSet<>();
    if (database.text("SELECT sha256 FROM erased_line LIMIT 1") != null) {
      try (Cursor rows =
          database.query(
              "SELECT sheet, line, item FROM erased_line WHERE sha256 = ?", sha256.get())) {
        while (rows.next()) {
          lines.add(new Line(rows.integer(), rows.longInteger(), rows.longInteger()));
        }
      }
    }
    return lines;
  }

  /** Notes that she may be on any line of every content but those that were searched for her. */
  public void searchedOnly(Set<String> searched) {
    for (String sha256 : database.texts("SELECT sha256 FROM file")) {
      if (!searched.contains(sha256)) {
        database.update("UPDATE file SET unsearched = 1 WHERE sha256 = ?", sha256);
      }
    }
  }

  public boolean isUnsearched(String sha256) {
    return database.integer("SELECT unsearched FROM file WHERE sha256 = ?", sha256) == 1;
  }
}
