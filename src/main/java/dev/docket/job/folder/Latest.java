package dev.docket.job.folder;

import static dev.docket.messages.Bundles.JOB;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.docket.core.AbortException;
import dev.docket.core.Message;
import dev.docket.system.OwnerOnly;
import dev.docket.system.Ownership;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An output folder's {@code latest}: a symbolic link to the newest run, or a copy of that run where
 * links do not work. Tests override {@link #link} and {@link #rename} to fail as Windows does.
 */
class Latest {
  private final RunStore store;
  private final Path latest;

  Latest(RunStore store) {
    this.store = store;
    this.latest = store.latest();
  }

  /**
   * Makes sure that the name is free, or holds a link or a run.
   *
   * @throws AbortException if it holds something else
   */
  void requireReplaceable() throws IOException {
    // A folder that cannot be read is a private copy that root left. It is set aside later.
    if (Files.isReadable(latest)
        && !Files.isSymbolicLink(latest)
        && StoredRun.read(latest).isEmpty()
        && holdsSomeonesWork()) {
      throw new AbortException(JOB.get("latest-in-the-way", latest.normalize().toString()));
    }
  }

  /**
   * Makes {@code latest} show a published run.
   *
   * @return a warning, if the earlier copy held someone's work and was kept under another name
   * @throws IOException if it could not be done; {@code latest} is then as it was
   */
  Optional<Message> show(Path run, FolderSeal seal) throws IOException {
    String name = String.valueOf(run.getFileName());
    Path next = store.scratch(name + "-next");
    if (!linkWorks(next, run)) {
      Files.deleteIfExists(next);
      seal.copy(run, next);
    }
    if (isReplacedAtOnceBy(next)) {
      rename(next, latest);
      return Optional.empty();
    }
    boolean edited = !Files.isSymbolicLink(latest) && holdsSomeonesWork();
    Path aside =
        edited
            ? latest.resolveSibling(RunStore.LATEST + "-edited-" + name)
            : store.scratch(name + "-replaced");
    rename(latest, aside);
    try {
      rename(next, latest);
    } catch (IOException e) {
      rename(aside, latest);
      throw e;
    }
    return edited
        ? Optional.of(JOB.get("latest-edited", aside.normalize().toString()))
        : Optional.empty();
  }

  void link(Path link, Path target) throws IOException {
    Files.createSymbolicLink(link, target);
  }

  void rename(Path from, Path to) throws IOException {
    Folders.rename(from, to);
  }

  /**
   * Windows makes a link to a folder only if the folder is already there, and some systems report a
   * link that they did not make. So the link is made last, and then followed.
   */
  private boolean linkWorks(Path link, Path run) {
    try {
      link(link, run.getFileName());
      Ownership.giveToFolderOwner(link);
      return Folders.names(link).equals(Folders.names(run));
    } catch (UnsupportedOperationException | IOException e) {
      return false;
    }
  }

  /** One rename can take a free name, and on POSIX it can put a link in the place of a link. */
  private boolean isReplacedAtOnceBy(Path next) {
    return !Files.exists(latest, NOFOLLOW_LINKS)
        || (OwnerOnly.hasModes(latest)
            && Files.isSymbolicLink(latest)
            && Files.isSymbolicLink(next));
  }

  private boolean holdsSomeonesWork() throws IOException {
    Optional<StoredRun> run = StoredRun.read(latest);
    if (run.isPresent()) {
      return run.get().holdsSomeonesWork();
    }
    return !Folders.isFolder(latest)
        || !Files.isReadable(latest)
        || !Folders.files(latest).stream().allMatch(StoredRun::isLeftByViewer);
  }
}
