package dev.docket.run;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.AbortException;
import dev.docket.core.Assessor;
import dev.docket.core.CaseSource;
import dev.docket.core.SetupException;
import dev.docket.input.FileSource;
import dev.docket.job.Job;
import dev.docket.job.JobFile;
import dev.docket.job.JobKeys;
import dev.docket.job.Progress;
import dev.docket.job.Publication;
import dev.docket.job.Runner;
import dev.docket.job.Settings;
import dev.docket.pens.shape.Rounds;
import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.Summary;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;

/**
 * One run of a job, with all that it takes from outside.
 *
 * @param jobFiles files that are not to be read as cases
 */
public record JobRun(
    Job job, List<Assessor> assessors, List<Path> jobFiles, InputStream stdin, Instant started) {
  /**
   * Sets up the job's evaluators.
   *
   * @throws SetupException if they refuse its options
   */
  public static JobRun of(Job job, List<Path> jobFiles, InputStream stdin, Clock clock) {
    return new JobRun(
        job, job.assessors(Plugins.evaluators(job)), jobFiles, stdin, clock.instant());
  }

  /**
   * Reads a job file that is to be run, and lets other settings override it.
   *
   * @throws SetupException if it is wrong, or names no output
   */
  public static Job load(Path file, Settings overrides) {
    Settings settings = JobFile.read(file, Plugins::isOption).overrideWith(overrides);
    if (!settings.has(JobKeys.OUTPUT)) {
      throw new SetupException(JOB.get("needs-output", file.toString()));
    }
    return new Job(file, settings);
  }

  /** Runs into a new run folder. The watchers are more reports, which write no file. */
  public Publication publish(Progress progress, List<Report> watchers) {
    if (job.history().isPresent() && Thread.currentThread().isInterrupted()) {
      // Loading the history's driver can clear the interrupt.
      throw new AbortException(JOB.get("interrupted"));
    } else if (job.reviews()) {
      return ReviewWiring.publish(this);
    }
    return new Runner(job, assessors, started, progress)
        .publish(source(), BuiltInReport.ALL, watchers);
  }

  /** Runs into reports that write no file. */
  public Summary print(Progress progress, Function<ReportContext, List<Report>> printers) {
    Runner runner = new Runner(job, assessors, started, progress);
    return runner.print(source(), printers.apply(runner.context()));
  }

  /** Returns the clinic's own day: in Brazil, an evening's run is already tomorrow's in UTC. */
  public LocalDate today() {
    return LocalDate.ofInstant(started, job.zone());
  }

  private CaseSource source() {
    if (job.generates()) {
      return PuzzleWiring.generator(this);
    }
    Rounds rounds = new Rounds();
    FileSource files =
        new FileSource(
            job.inputs(jobFiles, stdin),
            assessors.stream().map(Assessor::evaluator).toList(),
            binder -> Plugins.shapes(binder, rounds));
    rounds.areIn(files);
    return ClinicWiring.source(files, this);
  }
}
