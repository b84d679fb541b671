package dev.docket.job.folder;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.AbortException;
import dev.docket.system.OwnerOnly;
import dev.docket.system.Ownership;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Gives a run's folder, or a copy of it, the right owner and permissions, and flushes it to disk.
 */
final class FolderSeal {
  private final RunStore store;
  private final boolean ownerOnly;
  private boolean exposed;

  FolderSeal(RunStore store, boolean ownerOnly) {
    this.ownerOnly = ownerOnly;
    this.store = store;
  }

  /** Creates an empty folder. A private one is closed to others before anything is in it. */
  void create(Path folder) throws IOException {
    Files.createDirectory(folder);
    setAccess(folder);
  }

  /** Makes a finished copy of a folder, as private as this seal says. */
  void copy(Path folder, Path copy) throws IOException {
    create(copy);
    for (Path path : Folders.tree(folder)) {
      if (!path.equals(folder)) {
        Files.copy(path, copy.resolve(folder.relativize(path)));
      }
    }
    finish(copy);
  }

  /** Deals with all that has been written in the folder. */
  void finish(Path folder) throws IOException {
    for (Path path : Folders.tree(folder)) {
      if (Folders.isFolder(path)) {
        Folders.sync(path);
      } else {
        try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
          file.force(true);
        }
      }
      setAccess(path);
    }
  }

  /** Tells whether the run is private, but Windows did not confirm that others are kept out. */
  boolean isExposed() {
    return exposed;
  }

  /** A POSIX mode that did not take is certain, and stops the run. An ACL is harder to judge. */
  private void setAccess(Path path) {
    if (ownerOnly && OwnerOnly.restrict(path).isPresent()) {
      if (OwnerOnly.hasModes(path)) {
        throw new AbortException(JOB.get("cannot-be-private", store.folder().toString()));
      }
      exposed = true;
    }
    Ownership.giveToOwnerOf(store.folder(), path);
  }
}
