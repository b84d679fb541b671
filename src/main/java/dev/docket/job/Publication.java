package dev.docket.job;

import dev.docket.core.Findings;
import dev.docket.core.Message;
import dev.docket.report.Summary;
import dev.docket.report.SummaryJson;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/**
 * A run that is under {@code latest}.
 *
 * @param leftovers what went wrong afterwards, while old runs were pruned
 */
public record Publication(Summary summary, Path folder, Path latest, List<Message> leftovers) {
  /** Writes a run's reports. */
  public interface Writer {
    /** Fills an empty folder. The notices join those of the run's summary. */
    Summary write(Path folder, List<Findings.Notice> notices) throws IOException;
  }

  /** Takes the job's locks, has a hidden folder written, publishes it, and prunes old runs. */
  @SuppressWarnings("try") // The locks are held, not used.
  public static Publication of(Job job, Instant started, Writer writer) throws IOException {
    Output output = job.output().orElseThrow();
    try (JobLocks locks = JobLocks.acquire(job);
        RunFolder folder = RunFolder.begin(output, started)) {
      Summary summary = writer.write(folder.draft(), List.of());
      SummaryJson.write(summary, folder.files(), folder.draft());
      Path run = folder.publish();
      return new Publication(
          summary, run, output.folder().resolve(RunFolder.LATEST), OldRuns.prune(job, run));
    }
  }
}
