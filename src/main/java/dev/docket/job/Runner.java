package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;
import static java.util.Objects.requireNonNull;

import dev.docket.core.AbortException;
import dev.docket.core.Assessor;
import dev.docket.core.CaseSource;
import dev.docket.core.Findings;
import dev.docket.core.IoFaults;
import dev.docket.job.folder.TeamFolders;
import dev.docket.report.FolderReports;
import dev.docket.report.RejectedCsv;
import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.ReportFormat;
import dev.docket.report.Summary;
import dev.docket.report.group.GroupFolders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs one job: from a source, through the evaluators, to a run folder or to a stream. */
public final class Runner {
  /** The reports that make a page and a worksheet. */
  private static final Set<String> OF_TEAMS = Set.of("html", "xlsx");

  private final Job job;
  private final Optional<TeamFolders> teams;
  private final List<Assessor> assessors;
  private final FailureRules failureRules;
  private final Instant started;
  private final Progress progress;

  /**
   * Prepares a run.
   *
   * @throws SetupException if the job's {@code allowRejected} or {@code failOn} is wrong
   */
  public Runner(Job job, List<Assessor> assessors, Instant now, Progress progress) {
    this.job = job;
    this.teams = job.find(JobKeys.TEAMS).map(root -> new TeamFolders(root, job.language()));
    this.assessors = assessors;
    this.failureRules = job.failureRules(assessors);
    this.started = Instant.ofEpochSecond(now.getEpochSecond());
    this.progress = progress;
  }

  /** Returns what reports that write no file need to know. */
  public ReportContext context() {
    return context(Path.of(""), List.of());
  }

  /**
   * Runs the job into reports that write no file, and closes the source.
   *
   * @throws AbortException if the run could not finish
   */
  public Summary print(CaseSource source, List<Report> reports) {
    try (source) {
      return evaluate(source, reports, List.of());
    } catch (IOException e) {
      throw cannotFinish(e);
    } catch (UncheckedIOException e) {
      throw cannotFinish(e.getCause());
    }
  }

  /**
   * Runs the job into a new run folder, publishes it, and closes the source.
   *
   * @param available every kind of report, of which the job picks some
   * @param watchers more reports, which write no file
   * @throws AbortException if the run could not finish; then nothing was published
   */
  public Publication publish(
      CaseSource source, List<ReportFormat> available, List<Report> watchers) {
    List<ReportFormat> formats = job.reports(available);
    List<ReportFormat> ofGroups =
        available.stream()
            .filter(
                format ->
                    (job.perGroup() && formats.contains(format))
                        || (teams.isPresent() && OF_TEAMS.contains(format.name())))
            .toList();
    return Publication.of(
        job,
        started,
        assessors,
        (folder, notices) -> write(source, formats, ofGroups, watchers, folder, notices),
        run -> teams.map(folders -> folders.deliver(run)).orElse(List.of()));
  }

  static AbortException cannotFinish(@Nullable IOException fault) {
    requireNonNull(fault);
    return new AbortException(JOB.get("cannot-finish", IoFaults.explain(fault)), fault);
  }

  private Summary write(
      CaseSource source,
      List<ReportFormat> formats,
      List<ReportFormat> ofGroups,
      List<Report> watchers,
      Path folder,
      List<Findings.Notice> notices)
      throws IOException {
    ReportContext context = context(folder, formats.stream().map(ReportFormat::name).toList());
    try (source;
        Report rejected = new RejectedCsv(folder);
        Report whole = new FolderReports(context, formats);
        // A team's page lies beside no other report, so it links to none.
        GroupFolders groups =
            new GroupFolders(
                teams.isPresent() ? context(folder, List.of()) : context,
                ofGroups,
                known -> teams.isPresent() ? teams.get().besides(known) : List.of())) {
      List<Report> reports = new ArrayList<>(watchers);
      reports.add(rejected);
      reports.add(whole);
      if (job.perGroup() || teams.isPresent()) {
        reports.add(groups);
      }
      Summary summary = evaluate(source, reports, notices);
      if (teams.isPresent()) {
        teams.get().collect(summary, folder, groups.names());
      }
      return summary;
    }
  }

  private Summary evaluate(CaseSource source, List<Report> reports, List<Findings.Notice> notices)
      throws IOException {
    Summary summary;
    try (Pipeline pipeline = new Pipeline(job, assessors, reports, progress)) {
      summary = pipeline.read(source, job.name(), started, failureRules, notices);
    }
    for (Report report : reports) {
      report.finish(summary);
    }
    return summary;
  }

  private ReportContext context(Path folder, List<String> reports) {
    return new ReportContext(folder, job.name(), job.language(), assessors, job.carried(), reports);
  }
}
