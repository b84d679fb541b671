package dev.docket.run;

import dev.docket.clinic.followup.ListSettings;
import dev.docket.clinic.intake.ClinicSource;
import dev.docket.clinic.intake.HistoryEvaluator;
import dev.docket.clinic.intake.HistorySettings;
import dev.docket.clinic.intake.IntakeSettings;
import dev.docket.clinic.record.timeline.WeighingRules;
import dev.docket.clinic.record.timeline.WeightTrust;
import dev.docket.core.Assessor;
import dev.docket.core.CaseSource;
import dev.docket.core.Evaluator;
import dev.docket.input.FileSource;
import dev.docket.input.InputSettings;
import dev.docket.job.HistoryKeys;
import dev.docket.job.Job;
import dev.docket.job.Version;
import dev.docket.weightgain.GainJudge;
import dev.docket.weightgain.VisitReader;
import dev.docket.weightgain.WeightGainEvaluator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Puts a job's history between its files and its evaluators. */
public final class ClinicWiring {
  /** With no history, no record is refused for being in the future. */
  private static final LocalDate ANY_DAY = LocalDate.of(9999, 1, 1);

  private ClinicWiring() {}

  /** Returns what stands for an evaluator in a job with a history; for most, itself. */
  public static Evaluator remembering(Evaluator plain) {
    return plain instanceof WeightGainEvaluator ? new HistoryEvaluator() : plain;
  }

  /** Returns the rules and the day of a job that has a history. */
  public static ListSettings listSettings(JobRun run) {
    Job job = run.job();
    LocalDate asOf = job.history().orElseThrow().asOf().orElse(run.today());
    return ListSettings.of(job.carried(), gain(run.assessors()), asOf);
  }

  /** Returns a job's files as its source of cases, through its history if it has one. */
  static CaseSource source(FileSource files, JobRun run) {
    Job job = run.job();
    if (job.history().isEmpty()) {
      return joined(files, job);
    }
    HistoryKeys history = job.history().get();
    InputSettings inputs = job.inputs(run.jobFiles(), run.stdin());
    ListSettings list = listSettings(run);
    HistorySettings settings =
        new HistorySettings(
            history.file(),
            list,
            history.staleAfter(),
            history.retiredTeams(),
            !inputs.rosters().patterns().isEmpty(),
            history.onlyNew(),
            inputs.fingerprint(Version.current())
                + list.options().inForce().getOrDefault("decimal_weeks", "")
                + (list.options().flag(WeightGainEvaluator.ALL_PREGNANT) ? "all_pregnant" : ""),
            job.file().isPresent(),
            () -> lastSummary(job));
    return new ClinicSource(
        files,
        () -> intake(job, gain(run.assessors()), list.rules(), list.asOf(), true),
        Optional.of(settings));
  }

  /** Returns a source in which observations become visits from the files alone. */
  public static CaseSource joined(FileSource files, Job job) {
    return new ClinicSource(
        files,
        () -> {
          Assessor gain = gain(job.assessors(Plugins.evaluators(job)));
          WeighingRules rules =
              new WeighingRules(((GainJudge) gain.judge()).rules(), WeightTrust.defaults());
          return intake(job, gain, rules, ANY_DAY, false);
        },
        Optional.empty());
  }

  private static IntakeSettings intake(
      Job job, Assessor gain, WeighingRules rules, LocalDate asOf, boolean remembers) {
    VisitReader reader = ((GainJudge) gain.judge()).reader();
    boolean allPregnant = gain.options().flag(WeightGainEvaluator.ALL_PREGNANT);
    return new IntakeSettings(
        job.carried(), reader, rules, asOf, job.threads(), remembers, allPregnant);
  }

  static Assessor gain(List<Assessor> assessors) {
    return assessors.stream()
        .filter(assessor -> assessor.judge() instanceof GainJudge)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("the job has no evaluator weight-gain"));
  }

  private static Optional<Path> lastSummary(Job job) {
    try {
      return job.output().orElseThrow().lastSummary();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
