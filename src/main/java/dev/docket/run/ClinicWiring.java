package dev.docket.run;

import dev.docket.core.CaseSource;
import dev.docket.core.Evaluator;
import dev.docket.input.FileSource;
import dev.docket.job.HistoryKeys;
import dev.docket.job.Job;
import dev.docket.weightgain.WeightGainEvaluator;
import dev.docket.weightgain.history.HistoryEvaluator;
import dev.docket.weightgain.history.HistorySettings;
import dev.docket.weightgain.history.HistorySource;

/** Puts a job's history between its files and its evaluators. */
public final class ClinicWiring {
  private ClinicWiring() {}

  /** Returns what stands for an evaluator in a job with a history; for most, itself. */
  public static Evaluator remembering(Evaluator plain) {
    return plain instanceof WeightGainEvaluator ? new HistoryEvaluator() : plain;
  }

  static CaseSource withHistory(FileSource files, JobRun run) {
    Job job = run.job();
    HistoryKeys history = job.history().orElseThrow();
    HistorySettings settings =
        new HistorySettings(
            history.file(),
            job.carried(),
            history.asOf().orElse(run.today()),
            history.staleAfter());
    return new HistorySource(files, settings, run.assessors());
  }
}
