package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.AbortException;
import dev.docket.job.folder.RunLock;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Keeps two runs off one output folder, and off one history. */
public final class JobLocks implements Closeable {
  private final List<RunLock> held = new ArrayList<>();

  private JobLocks() {}

  /**
   * Locks the job's output folder and its history, creating their folders if need be.
   *
   * @throws AbortException if another run has either
   */
  public static JobLocks acquire(Job job) throws IOException {
    JobLocks locks = new JobLocks();
    try {
      if (job.output().isPresent()) {
        Path folder = job.output().get().folder();
        locks.take(folder.resolve(".docket.lock"), "output-busy", folder);
      }
      if (job.history().isPresent()) {
        Path file = job.history().get().file();
        Path real = Files.exists(file) ? file.toRealPath() : file;
        locks.take(real.resolveSibling("." + real.getFileName() + ".lock"), "history-busy", file);
      }
      return locks;
    } catch (IOException | RuntimeException e) {
      locks.close();
      throw e;
    }
  }

  private void take(Path lockFile, String busyCode, Path guarded) throws IOException {
    held.add(RunLock.take(lockFile, JOB.get(busyCode, guarded.normalize().toString())));
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(held.toArray(new Closeable[0]));
    held.clear();
  }
}
