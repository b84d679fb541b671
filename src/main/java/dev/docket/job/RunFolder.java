package dev.docket.job;

import static dev.docket.job.JobMessages.JOB;

import dev.docket.core.AbortException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run's folder, which is built under a hidden name and appears only when whole. Every step that
 * others can see is one rename, so a kill at any moment leaves at worst a hidden draft, which the
 * next run removes. The caller holds the {@link JobLocks}.
 */
final class RunFolder implements Closeable {
  static final String LATEST = "latest";

  /** Starts the name of everything in an output folder that is safe to delete. */
  static final String SCRATCH = ".docket-draft-";

  private final Output output;
  private final Path run;
  private final Path draft;
  private @Nullable OnSignal abandoner;

  private RunFolder(Output output, RunName name) {
    this.output = output;
    this.run = output.folder().resolve(name.toString());
    this.draft = scratch(name.toString());
  }

  static RunFolder begin(Output output, Instant started) throws IOException {
    Path latest = output.folder().resolve(LATEST);
    if (Files.exists(latest, LinkOption.NOFOLLOW_LINKS)
        && !Files.isSymbolicLink(latest)
        && OldRuns.madeBy(latest).isEmpty()) {
      throw new AbortException(JOB.get("latest-in-the-way", latest.normalize().toString()));
    }
    List<Path> existing = Folders.list(output.folder());
    for (Path path : existing) {
      if (String.valueOf(path.getFileName()).startsWith(SCRATCH)) {
        Folders.delete(path);
      }
    }
    RunFolder folder = new RunFolder(output, RunName.next(started, existing));
    folder.abandoner = new OnSignal(folder::abandon);
    try {
      folder.create(folder.draft);
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
    return folder;
  }

  /** Returns the folder that the reports are written in. */
  Path draft() {
    return draft;
  }

  /** Returns the names of the files written so far. */
  List<String> files() throws IOException {
    return Folders.list(draft).stream().map(file -> String.valueOf(file.getFileName())).toList();
  }

  /** Puts the files safely on disk, gives the folder its name, and makes it the latest. */
  Path publish() throws IOException {
    seal(draft);
    Path next = scratch(LATEST);
    try {
      Files.createSymbolicLink(next, run.getFileName());
    } catch (UnsupportedOperationException | FileSystemException e) {
      copyDraftTo(next);
    }
    Files.move(draft, run, StandardCopyOption.ATOMIC_MOVE);
    try {
      Folders.sync(output.folder());
      replaceLatestWith(next);
    } catch (IOException e) {
      Files.move(run, draft, StandardCopyOption.ATOMIC_MOVE);
      throw e;
    }
    Folders.sync(output.folder());
    return run;
  }

  /** Removes what was not published, and the copy that a new {@code latest} replaced. */
  @Override
  public void close() {
    if (abandoner != null) {
      abandoner.close();
    }
    for (Path path : List.of(draft, scratch(LATEST), scratch("replaced"))) {
      try {
        Folders.delete(path);
      } catch (IOException e) {
        // The run's outcome is settled either way, and the next run tries again.
      }
    }
  }

  /**
   * Renames the draft first, so that the run, which goes on meanwhile, cannot publish half of it.
   */
  private void abandon() {
    try {
      Folders.delete(Files.move(draft, scratch("abandoned"), StandardCopyOption.ATOMIC_MOVE));
    } catch (IOException e) {
      // It has just been published, or else the next run removes it.
    }
  }

  /** One rename replaces a link with a link. A folder must first be moved out of the way. */
  private void replaceLatestWith(Path next) throws IOException {
    Path latest = output.folder().resolve(LATEST);
    if (Files.exists(latest, LinkOption.NOFOLLOW_LINKS)
        && !(Files.isSymbolicLink(latest) && Files.isSymbolicLink(next))) {
      Files.move(latest, scratch("replaced"), StandardCopyOption.ATOMIC_MOVE);
    }
    Files.move(next, latest, StandardCopyOption.ATOMIC_MOVE);
  }

  private void copyDraftTo(Path copy) throws IOException {
    create(copy);
    for (Path file : Folders.list(draft)) {
      Files.copy(file, copy.resolve(file.getFileName()));
    }
    seal(copy);
  }

  private void create(Path folder) throws IOException {
    Files.createDirectory(folder);
    if (output.ownerOnly()) {
      OwnerOnly.restrict(folder);
    }
  }

  private void seal(Path folder) throws IOException {
    for (Path file : Folders.list(folder)) {
      if (output.ownerOnly()) {
        OwnerOnly.restrict(file);
      }
      try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
        channel.force(true);
      }
    }
    Folders.sync(folder);
  }

  private Path scratch(String name) {
    return output.folder().resolve(SCRATCH + name);
  }
}
