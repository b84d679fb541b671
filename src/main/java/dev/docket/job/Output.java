package dev.docket.job;

import dev.docket.job.folder.RunStore;
import java.nio.file.Path;
import java.util.OptionalInt;

/**
 * Where and how a job's run folders are written.
 *
 * @param keepRuns how many to keep; empty to delete none
 */
public record Output(Path folder, boolean ownerOnly, OptionalInt keepRuns) {

  static Output of(Path folder, Settings settings) {
    return new Output(
        folder,
        settings.get(JobKeys.PRIVATE),
        settings.find(JobKeys.KEEP_RUNS).map(OptionalInt::of).orElse(OptionalInt.empty()));
  }

  /** Returns the runs of a job that has an output. */
  public static RunStore runsOf(Job job) {
    Output output = job.output().orElseThrow();
    return new RunStore(output.folder, job.name(), job.file(), output.ownerOnly, output.keepRuns);
  }
}
