package dev.docket.job;

import java.nio.file.Path;
import java.util.OptionalInt;

/**
 * Where and how a job's run folders are written.
 *
 * @param keepRuns how many to keep; empty to delete none
 */
public record Output(Path folder, boolean ownerOnly, OptionalInt keepRuns) {
  private static final int MOST_RUNS = 100_000;

  static Output of(Setting folder, Settings settings) {
    return new Output(
        folder.path(), settings.isOn(JobKey.PRIVATE), settings.count(JobKey.KEEP_RUNS, MOST_RUNS));
  }
}
