package dev.docket.clinic.intake;

import dev.docket.clinic.store.History;
import dev.docket.core.CaseSource;
import dev.docket.core.Findings;
import dev.docket.input.FileSource;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A job's files, with each patient's records brought together. They are read, sorted by patient,
 * decided on, and sorted back into input order. With a history, deciding includes storing them.
 *
 * <p>A job with no history needs none of that until it meets a long table or FHIR, so up to there
 * its cases go straight on.
 */
public final class ClinicSource implements CaseSource {
  private final FileSource files;
  private final Supplier<IntakeSettings> settings;
  private final Optional<HistorySettings> history;
  private @Nullable Night night;

  /**
   * Checks the history, but neither creates nor changes it.
   *
   * @throws SetupException if its file is not a history, or is from a newer docket
   */
  public ClinicSource(
      FileSource files, Supplier<IntakeSettings> settings, Optional<HistorySettings> history) {
    history.ifPresent(kept -> History.exists(kept.file()));
    this.files = files;
    this.settings = settings;
    this.history = history;
  }

  @Override
  public Findings read(Listener listener) throws IOException {
    StraightOn straight = new StraightOn(listener);
    if (history.isEmpty()) {
      try {
        return files.read(straight);
      } catch (StraightOn.ObservationsMet e) {
        // The rows that went on may lend to the observations, so the reading starts again.
      }
    }
    closeNight();
    night = history.map(Night::new).orElse(null);
    return sortByPatient(settings.get(), night, straight);
  }

  private Findings sortByPatient(IntakeSettings job, @Nullable Night stored, StraightOn straight) {
    try (Spools spools = new Spools();
        FileIntake intake = new FileIntake(job, spools, stored, straight.next)) {
      Findings found = intake.read(files);
      spools.resolveReferences(intake.successors);
      if (stored != null) {
        found = stored.store(intake, spools, found);
      } else {
        intake.successors.apply(spools, null);
        new ByPatient(spools, records -> task -> new PatientJoin(records, intake, task).complete())
            .run(job.threads());
        found = found.with(intake.notices());
      }
      new Replay(intake, spools, straight).run(files);
      return found;
    }
  }

  @Override
  public void close() throws IOException {
    try (files) {
      closeNight();
    }
  }

  private void closeNight() {
    if (night != null) {
      night.close();
      night = null;
    }
  }
}
