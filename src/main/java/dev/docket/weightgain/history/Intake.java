package dev.docket.weightgain.history;

import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import dev.docket.weightgain.BadValueException;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.VisitReader;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The first pass. It sets the run's records aside, then merges them into the history one patient at
 * a time, so that the order of the files does not matter.
 */
final class Intake implements CaseSource.Listener, Records {
  private final Database database;
  private final Admission admission;
  private final CaseSource.Listener watcher;
  private final int run;
  private final Set<String> filesRead = new HashSet<>();
  private int file;

  /** Starts a run, inside the caller's transaction. The watcher hears only of progress. */
  Intake(Database database, Admission admission, CaseSource.Listener watcher) {
    this.database = database;
    this.admission = admission;
    this.watcher = watcher;
    run = new Runs(database).begin(admission.settings());
    database.temporaryTable("arrival", "key, file, visit_date, labels, visit, end_empty");
    database.temporaryTable("arrival_file", "file INTEGER PRIMARY KEY, file_run");
  }

  @Override
  public void block(Block block) {
    block.parse(this);
  }

  @Override
  public void endOf(SourceFile ended) {
    int firstRun = new Runs(database).firstToRead(ended, run);
    database.insert("arrival_file", new Values().add(file++, firstRun));
    filesRead.add(ended.name() + ended.sha256());
  }

  @Override
  public void progress(long done, long total) {
    watcher.progress(done, 2 * total);
  }

  @Override
  public void add(Case subject) {
    try {
      if (Admission.concerns(subject)) {
        setAside(subject, admission.admit(subject));
      }
    } catch (BadValueException e) {
      reject(e.rejecting(subject));
    }
  }

  // The second pass reports these.

  @Override
  public void reject(Rejection rejection) {}

  @Override
  public void context() {}

  @Override
  public void skip(Origin origin, Message why) {}

  /** Tells whether this pass read the very same bytes under that name. */
  boolean hasRead(SourceFile source) {
    return filesRead.contains(source.name() + source.sha256());
  }

  /**
   * Merges what was set aside into the history, but for the keys that it adds to {@code doubts},
   * and completes the run's {@code visits}.
   */
  void store(Doubts doubts, RunVisits visits) {
    Patients patients = new Patients(database);
    // Sorting by every column makes even the ties fall the same way each time.
    try (Cursor rows =
        database.query(
            "SELECT key, file_run, labels, visit, end_empty FROM arrival"
                + " LEFT JOIN arrival_file USING (file)"
                + " ORDER BY key, file_run, visit_date, labels, visit")) {
      Merge merge = null;
      while (rows.next()) {
        String key = rows.text();
        if (merge == null || !merge.key().equals(key)) {
          finish(merge, patients, doubts, visits);
          merge = new Merge(patients.find(key), run);
        }
        merge.add(
            rows.integer(),
            Labels.parse(rows.text()),
            VisitColumns.read(rows.packed()),
            rows.integer() == 1);
      }
      finish(merge, patients, doubts, visits);
    }
  }

  private void setAside(Case subject, Admission.Admitted admitted) {
    Labels labels = Labels.of(subject, admission.settings().carried());
    Visit visit = admitted.visit();
    String packed = Packed.of(VisitColumns.write(visit, new Values()));
    database.insert(
        "arrival",
        new Values()
            .add(admitted.key(), file, visit.date(), labels.stored(), packed)
            .add(VisitReader.leavesEndEmpty(subject) ? 1 : 0));
  }

  private void finish(@Nullable Merge merge, Patients patients, Doubts doubts, RunVisits visits) {
    if (merge == null) {
      return;
    }
    if (merge.isOneWoman()) {
      Patient patient = merge.result(admission.settings().asOf());
      patients.save(patient, merge.stored());
      visits.add(patient, run);
    } else {
      doubts.add(merge.key(), merge.birthDates());
    }
  }
}
