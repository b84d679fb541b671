package dev.docket.weightgain.history;

import dev.docket.core.Carried;
import dev.docket.weightgain.BadValueException;
import java.time.LocalDate;
import java.util.SortedSet;

/** The keys of this run that cannot be one woman's. None of their new records is stored. */
final class Doubts {
  private final Database database;
  private final String keyColumns;
  private boolean any;

  Doubts(Database database, Carried carried) {
    this.database = database;
    this.keyColumns = String.join(" / ", carried.key());
    database.temporaryTable("doubt", "key TEXT PRIMARY KEY, born, also_born");
  }

  /** Adds a key that has several birth dates, or else too many records. */
  void add(String key, SortedSet<LocalDate> birthDates) {
    boolean several = birthDates.size() > 1;
    database.insert(
        "doubt",
        new Values()
            .add(key, several ? birthDates.first() : null, several ? birthDates.last() : null));
    any = true;
  }

  void refuseIfDoubted(String key) throws BadValueException {
    if (!any) {
      return;
    }
    try (Cursor row = database.query("SELECT born, also_born FROM doubt WHERE key = ?", key)) {
      if (row.next()) {
        LocalDate born = row.dateOrNull();
        LocalDate alsoBorn = row.dateOrNull();
        String shown = PatientKey.shown(key);
        throw born != null && alsoBorn != null
            ? new BadValueException(
                Text.HISTORY, "two-birth-dates", keyColumns, shown, born, alsoBorn)
            : new BadValueException(
                Text.HISTORY, "too-many-records", keyColumns, shown, (long) Merge.MOST_RECORDS);
      }
    }
  }
}
