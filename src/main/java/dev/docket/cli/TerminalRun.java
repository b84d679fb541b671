package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.job.Job;
import dev.docket.job.Publication;
import dev.docket.report.PrintedRejections;
import dev.docket.report.PrintedVerdicts;
import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.Summary;
import dev.docket.report.TerminalSummary;
import dev.docket.run.JobRun;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One run of a job as the terminal sees it: progress, printed verdicts and the closing summary.
 *
 * @param jobFiles files that are not to be read as cases
 */
public record TerminalRun(Job job, List<Path> jobFiles, JobFlags flags, Terminal terminal) {
  private static final int REJECTIONS_SHOWN = 5;

  /** Runs the job, prints its summary to {@code summaries}, and returns its exit status. */
  public int run(PrintStream summaries) {
    return ExitStatus.of(() -> runOrThrow(summaries), terminal, job.language());
  }

  private int runOrThrow(PrintStream summaries) {
    Optional<String> format = flags.format();
    if (format.isPresent() && job.output().isPresent()) {
      throw CLI.refusal("format-with-output");
    }
    JobRun prepared = JobRun.of(job, jobFiles, terminal.in(), terminal.clock());
    List<String> rejections = new ArrayList<>();
    Summary summary;
    Optional<Path> latest = Optional.empty();
    try (TerminalProgress progress = new TerminalProgress(job.name(), terminal, showsProgress())) {
      Report firstRejections =
          new PrintedRejections(job.language(), REJECTIONS_SHOWN, isMailed(), rejections::add);
      if (job.output().isPresent()) {
        Publication run = prepared.publish(progress, List.of(firstRejections));
        run.leftovers().forEach(fault -> terminal.complain(fault, job.language()));
        summary = run.summary();
        // Where jobs share an output, the next one is about to take "latest".
        boolean shared = jobFiles.size() > 1 && flags.namesOutput();
        latest = Optional.of((shared ? run.folder() : run.latest()).normalize());
      } else {
        summary = prepared.print(progress, context -> printers(context, progress, firstRejections));
      }
    }
    boolean failed = !summary.failures().isEmpty();
    if (failed || !flags.quiet()) {
      List<String> lines =
          TerminalSummary.of(summary, job.language(), rejections, latest, isMailed());
      (flags.quiet() ? terminal.err() : summaries)
          .println(String.join(System.lineSeparator(), lines));
    }
    return failed ? ExitStatus.FAILED : ExitStatus.OK;
  }

  /** Under {@code --quiet}, verdicts are printed only if a format asks for them. */
  private List<Report> printers(
      ReportContext context, TerminalProgress progress, Report firstRejections) {
    List<Report> printers = new ArrayList<>();
    if (!flags.quiet() || flags.format().isPresent()) {
      String format = flags.format().orElse("text");
      printers.add(new PrintedVerdicts(context, format, job.generates(), terminal.data()));
    }
    printers.add(
        flags.quiet()
            ? firstRejections
            : new PrintedRejections(job.language(), Long.MAX_VALUE, false, progress::printAbove));
    return printers;
  }

  /** What a scheduled run prints goes into mail, and its run folder has the details. */
  private boolean isMailed() {
    return flags.quiet() && job.output().isPresent();
  }

  /** A bar would break into verdicts that scroll by on the same screen. */
  private boolean showsProgress() {
    return terminal.watched()
        && !flags.quiet()
        && (job.output().isPresent() || !Boolean.getBoolean("docket.stdout.terminal"));
  }
}
