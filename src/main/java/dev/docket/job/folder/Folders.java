package dev.docket.job.folder;

import dev.docket.system.OwnerOnly;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Lists, renames and flushes whole folders. Nothing here follows a symbolic link inside a folder.
 */
final class Folders {
  private static final int RENAME_TRIES = 20;
  private static final long RENAME_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  private Folders() {}

  /**
   * Renames in one step. Windows refuses while a file in the folder is open, and a virus scanner
   * opens each new file for a moment, so there it tries for two seconds.
   */
  static void rename(Path from, Path to) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        return;
      } catch (FileSystemException e) {
        if (OwnerOnly.hasModes(from) || tries == RENAME_TRIES) {
          throw e;
        }
        LockSupport.parkNanos(RENAME_PAUSE_NANOS);
      }
    }
  }

  /** Returns the names of what is directly in a folder, in order. */
  static List<String> names(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.map(child -> String.valueOf(child.getFileName())).sorted().toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Returns a folder and everything under it. Each folder comes before what it holds. */
  static List<Path> tree(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Returns the files under a folder, in order, as paths such as {@code groups/a/report.html}. */
  static List<String> files(Path folder) throws IOException {
    List<String> files = new ArrayList<>();
    for (Path path : tree(folder)) {
      if (!isFolder(path)) {
        files.add(withSlashes(folder.relativize(path)));
      }
    }
    files.sort(Comparator.naturalOrder());
    return files;
  }

  /** Writes a path in the same way on every system. */
  static String withSlashes(Path path) {
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  static boolean isFolder(Path path) {
    return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
  }

  /** Makes a folder's entries survive a power cut, on systems that let a folder be opened. */
  static void sync(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException e) {
      // Windows and some network file systems cannot; the renames are still atomic there.
    }
  }
}
