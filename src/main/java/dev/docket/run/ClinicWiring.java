package dev.docket.run;

import dev.docket.clinic.followup.ListSettings;
import dev.docket.clinic.intake.HistoryEvaluator;
import dev.docket.clinic.intake.HistorySettings;
import dev.docket.clinic.intake.HistorySource;
import dev.docket.core.Assessor;
import dev.docket.core.CaseSource;
import dev.docket.core.Evaluator;
import dev.docket.input.FileSource;
import dev.docket.input.InputSettings;
import dev.docket.job.HistoryKeys;
import dev.docket.job.Job;
import dev.docket.weightgain.GainJudge;
import dev.docket.weightgain.VisitReader;
import dev.docket.weightgain.WeightGainEvaluator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;

/** Puts a job's history between its files and its evaluators. */
public final class ClinicWiring {
  private ClinicWiring() {}

  /** Returns what stands for an evaluator in a job with a history; for most, itself. */
  public static Evaluator remembering(Evaluator plain) {
    return plain instanceof WeightGainEvaluator ? new HistoryEvaluator() : plain;
  }

  /** Returns the rules and the day of a job that has a history. */
  public static ListSettings listSettings(JobRun run) {
    Job job = run.job();
    LocalDate asOf = job.history().orElseThrow().asOf().orElse(run.today());
    return ListSettings.of(job.carried(), run.assessors(), asOf);
  }

  static CaseSource withHistory(FileSource files, JobRun run) {
    Job job = run.job();
    HistoryKeys history = job.history().orElseThrow();
    InputSettings inputs = job.inputs(run.jobFiles(), run.stdin());
    ListSettings list = listSettings(run);
    return new HistorySource(
        stored -> ObservationWiring.join(files, run, stored),
        new HistorySettings(
            history.file(),
            list,
            reader(run),
            history.staleAfter(),
            history.retiredTeams(),
            !inputs.rosters().patterns().isEmpty(),
            history.onlyNew(),
            inputs.fingerprint() + list.options().inForce().getOrDefault("decimal_weeks", ""),
            job.file().isPresent(),
            () -> lastSummary(job),
            job.threads()));
  }

  private static VisitReader reader(JobRun run) {
    for (Assessor assessor : run.assessors()) {
      if (assessor.judge() instanceof GainJudge judge) {
        return judge.reader();
      }
    }
    throw new IllegalStateException("the job has no evaluator weight-gain");
  }

  private static Optional<Path> lastSummary(Job job) {
    try {
      return job.output().orElseThrow().lastSummary();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
