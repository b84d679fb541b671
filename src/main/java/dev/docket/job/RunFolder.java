package dev.docket.job;

import dev.docket.job.folder.RunStore;

/** The name that {@link RunStore} gives the newest run. */
final class RunFolder {
  static final String LATEST = RunStore.LATEST;

  private RunFolder() {}
}
