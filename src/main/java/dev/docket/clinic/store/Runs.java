package dev.docket.clinic.store;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Run;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table {@code run}, held in memory. */
public final class Runs {
  private final Database database;
  private final List<Run> all = new ArrayList<>();

  Runs(Database database) {
    this.database = database;
    try (Cursor rows = database.query("SELECT as_of FROM run ORDER BY number")) {
      while (rows.next()) {
        all.add(new Run(all.size() + 1, rows.parsed(LocalDate::parse)));
      }
    }
  }

  /** Returns every run, in order. */
  public List<Run> all() {
    return Collections.unmodifiableList(all);
  }

  public Run get(int number) {
    if (number < 1 || number > all.size()) {
      throw database.damaged(new IllegalArgumentException("there is no run " + number));
    }
    return all.get(number - 1);
  }

  /** Records a run. */
  public Run begin(LocalDate asOf) {
    Run run = new Run(all.size() + 1, asOf);
    database.update("INSERT INTO run VALUES (?, ?)", run.number(), asOf);
    all.add(run);
    return run;
  }

  /** Returns the earliest {@code asOf} after a day; null if no run has had a later one. */
  public @Nullable LocalDate nightAfter(LocalDate day) {
    LocalDate next = null;
    for (Run run : all) {
      next = run.asOf().isAfter(day) ? Days.earlier(run.asOf(), next) : next;
    }
    return next;
  }
}
