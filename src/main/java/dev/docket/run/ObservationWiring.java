package dev.docket.run;

import dev.docket.clinic.intake.observations.JoinSettings;
import dev.docket.clinic.intake.observations.ObservationSource;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.timeline.WeighingRules;
import dev.docket.clinic.record.timeline.WeightTrust;
import dev.docket.core.Assessor;
import dev.docket.core.CaseSource;
import dev.docket.job.HistoryKeys;
import dev.docket.job.Job;
import dev.docket.weightgain.GainJudge;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Wraps a job's files, so that the observations of long tables and FHIR come out as visits. */
public final class ObservationWiring {
  /** With no history, no record is refused for being in the future. */
  private static final LocalDate ANY_DAY = LocalDate.of(9999, 1, 1);

  private ObservationWiring() {}

  /** Returns a source whose visits are completed from the files alone. */
  public static CaseSource join(CaseSource files, Job job) {
    return new ObservationSource(files, () -> settings(job, ANY_DAY, Optional.empty()));
  }

  /**
   * Returns a source whose visits are for a history to store and complete.
   *
   * @param stored gives the stored entries of the patient with a key
   */
  static CaseSource join(CaseSource files, JobRun run, Function<String, List<Entry>> stored) {
    LocalDate asOf = run.job().history().flatMap(HistoryKeys::asOf).orElse(run.today());
    return new ObservationSource(files, () -> settings(run.job(), asOf, Optional.of(stored)));
  }

  private static JoinSettings settings(
      Job job, LocalDate today, Optional<Function<String, List<Entry>>> stored) {
    for (Assessor assessor : job.assessors(Plugins.evaluators(job))) {
      if (assessor.judge() instanceof GainJudge judge) {
        WeighingRules rules = new WeighingRules(judge.rules(), WeightTrust.defaults());
        return new JoinSettings(job.carried(), judge.reader(), rules, today, stored);
      }
    }
    throw new IllegalStateException("observations were read for a job with no weight-gain");
  }
}
