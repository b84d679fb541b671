package dev.docket.job;

import static dev.docket.job.JobMessages.JOB;
import static java.util.Objects.requireNonNull;

import dev.docket.core.AbortException;
import dev.docket.core.Message;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps two runs off one output folder, and off one history. The locks are the operating system's,
 * so they die with the process; their empty files stay, and mean nothing.
 */
public final class JobLocks implements Closeable {
  /**
   * The lock files that this process holds. POSIX drops a process's lock when it closes any channel
   * on the file, so a second attempt from the same process must not even open it.
   */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Map<Path, FileChannel> channels = new LinkedHashMap<>();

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
        locks.take(folder.resolve(".docket.lock"), JOB.get("output-busy", shown(folder)));
      }
      if (job.history().isPresent()) {
        Path file = job.history().get().file();
        Path real = Files.exists(file) ? file.toRealPath() : file;
        locks.take(
            real.resolveSibling("." + real.getFileName() + ".lock"),
            JOB.get("history-busy", shown(file)));
      }
      return locks;
    } catch (IOException | RuntimeException e) {
      locks.close();
      throw e;
    }
  }

  private void take(Path file, Message busy) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path real = folder.toRealPath().resolve(file.getFileName());
    if (!HELD.add(real)) {
      throw new AbortException(busy);
    }
    FileChannel channel;
    try {
      channel = FileChannel.open(real, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    } catch (IOException e) {
      HELD.remove(real);
      throw e;
    }
    channels.put(real, channel);
    if (channel.tryLock() == null) {
      throw new AbortException(busy);
    }
  }

  @Override
  public void close() throws IOException {
    for (Map.Entry<Path, FileChannel> lock : channels.entrySet()) {
      lock.getValue().close();
      HELD.remove(lock.getKey());
    }
  }

  private static String shown(Path path) {
    return path.normalize().toString();
  }
}
