package dev.docket.job;

import dev.docket.core.Assessor;
import dev.docket.core.Findings;
import dev.docket.core.Message;
import dev.docket.job.folder.RunFolder;
import dev.docket.report.Summary;
import dev.docket.report.SummaryJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A published run.
 *
 * @param latest the output's {@code latest}, or the run's own folder if that could not be moved
 * @param leftovers warnings: what went wrong around the run without harming it
 */
public record Publication(Summary summary, Path folder, Path latest, List<Message> leftovers) {
  /** Writes a run's reports. */
  public interface Writer {
    /** Fills an empty folder. The notices join those of the run's summary. */
    Summary write(Path folder, List<Findings.Notice> notices) throws IOException;
  }

  /**
   * Takes the job's locks, has a hidden folder written, publishes it, and prunes old runs.
   *
   * @param afterwards takes the published folder while the locks are still held, and returns what
   *     failed
   * @throws dev.docket.core.AbortException if that failed; then nothing was published
   */
  @SuppressWarnings("try") // The locks are held, not used.
  public static Publication of(
      Job job,
      Instant started,
      List<Assessor> assessors,
      Writer writer,
      Function<Path, List<Message>> afterwards) {
    try (JobLocks locks = JobLocks.acquire(job);
        RunFolder folder = RunFolder.begin(job.output().orElseThrow(), started)) {
      List<Findings.Notice> notices =
          folder.notices().stream().map(notice -> new Findings.Notice(notice, false)).toList();
      Summary summary = writer.write(folder.draft(), notices);
      SummaryJson.write(summary, folder.files(), folder.draft());
      RunFolder.Published run = folder.publish(PersonalData.mayBeIn(summary, job, assessors));
      return new Publication(
          failing(summary, afterwards.apply(run.folder())),
          run.folder(),
          run.latest(),
          run.warnings());
    } catch (IOException e) {
      throw Runner.cannotFinish(e);
    } catch (UncheckedIOException e) {
      throw Runner.cannotFinish(e.getCause());
    }
  }

  private static Summary failing(Summary run, List<Message> more) {
    return new Summary(
        run.job(),
        run.version(),
        run.started(),
        run.cases(),
        run.rejected(),
        run.context(),
        run.sections(),
        run.rejections(),
        run.files(),
        run.findings(),
        Stream.concat(run.failures().stream(), more.stream()).toList(),
        "");
  }
}
