package dev.docket.job.folder;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.docket.core.AbortException;
import dev.docket.core.Message;
import dev.docket.system.Ownership;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;

/**
 * Keeps two runs apart, in one process or in two. The lock is the operating system's, so it dies
 * with its process. Its empty file stays, and means nothing.
 *
 * <p>An exclusive lock needs the right to write, which a user lacks on a file that root made. That
 * user takes a shared lock on it, which still keeps root out, and an exclusive one on a second
 * file, whose name ends in {@code -2}. Every run locks all such files that are there.
 */
public final class RunLock implements Closeable {
  /**
   * The locks that this process holds. POSIX drops a process's lock when it closes any channel on
   * the file, so a second attempt from the same process must not even open it.
   */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final Message busy;
  private final List<FileChannel> channels = new ArrayList<>();

  private RunLock(Path file, Message busy) {
    this.file = file;
    this.busy = busy;
  }

  /**
   * Locks a file, creating it and its folder if need be.
   *
   * @throws AbortException with the message {@code busy}, if another run has it
   */
  public static RunLock take(Path file, Message busy) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    Ownership.createFolders(folder);
    RunLock lock = new RunLock(folder.toRealPath().resolve(file.getFileName()), busy);
    if (!HELD.add(lock.file)) {
      throw new AbortException(busy);
    }
    try {
      boolean exclusive = false;
      for (int number = 1; !exclusive || Files.exists(lock.numbered(number)); number++) {
        exclusive |= lock.lockAsFarAsAllowed(lock.numbered(number));
      }
      return lock;
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    try {
      IOUtils.close(channels.toArray(new Closeable[0]));
    } finally {
      HELD.remove(file);
    }
  }

  private Path numbered(int number) {
    return number == 1 ? file : file.resolveSibling(file.getFileName() + "-" + number);
  }

  /** Returns whether the lock is exclusive. */
  private boolean lockAsFarAsAllowed(Path path) throws IOException {
    boolean existed = Files.exists(path);
    try {
      lock(FileChannel.open(path, CREATE, WRITE), /* shared= */ false);
    } catch (AccessDeniedException e) {
      if (!existed) {
        throw e;
      } else if (Files.isReadable(path)) {
        lock(FileChannel.open(path, READ), /* shared= */ true);
      }
      return false;
    }
    if (!existed) {
      Ownership.giveToFolderOwner(path);
    }
    return true;
  }

  private void lock(FileChannel channel, boolean shared) throws IOException {
    channels.add(channel);
    try {
      if (channel.tryLock(0, Long.MAX_VALUE, shared) == null) {
        throw new AbortException(busy);
      }
    } catch (OverlappingFileLockException e) {
      // The holder is a copy of docket in another class loader.
      throw new AbortException(busy, e);
    }
  }
}
