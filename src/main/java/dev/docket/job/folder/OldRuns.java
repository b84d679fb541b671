package dev.docket.job.folder;

import static dev.docket.messages.Bundles.JOB;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.docket.core.IoFaults;
import dev.docket.core.Message;
import dev.docket.report.SummaryJson;
import dev.docket.system.OwnerOnly;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;

/** The runs of a job that one more run will put past its {@code keepRuns}. */
record OldRuns(RunStore store, List<StoredRun> runs) {
  static OldRuns of(RunStore store) throws IOException {
    return new OldRuns(
        store,
        store.keepRuns().isEmpty()
            ? List.of()
            : store.runs().stream().skip(store.keepRuns().getAsInt() - 1).toList());
  }

  /** Names the runs that will stay all the same. */
  Optional<Message> notice() {
    List<String> staying = new ArrayList<>();
    for (StoredRun run : runs) {
      if (run.holdsSomeonesWork() || !looksDeletable(run)) {
        staying.add(run.name());
      }
    }
    return staying.isEmpty()
        ? Optional.empty()
        : Optional.of(JOB.get("runs-kept", staying.size(), String.join(", ", staying)));
  }

  /**
   * Deletes the runs that hold nothing but what docket wrote.
   *
   * @return a warning for each that could not be deleted
   */
  List<Message> prune() {
    List<Message> warnings = new ArrayList<>();
    for (StoredRun run : runs) {
      try {
        if (!isStillLatest(run) && !run.holdsSomeonesWork()) {
          delete(run);
        }
      } catch (IOException e) {
        warnings.add(JOB.get("not-pruned", run.name(), IoFaults.explain(e)));
      }
    }
    return warnings;
  }

  /** This happens when {@code latest} could not be moved to the new run. */
  private boolean isStillLatest(StoredRun run) throws IOException {
    return Files.exists(store.latest()) && Files.isSameFile(store.latest(), run.folder());
  }

  /** The run is renamed first, so that a kill cannot leave half of it under a run's name. */
  private void delete(StoredRun run) throws IOException {
    requireDeletable(run);
    Path hidden = Files.move(run.folder(), store.scratch(run.name()), ATOMIC_MOVE);
    try {
      // The two files that identify the run go last, so that a later run can try again.
      for (String name : Folders.names(hidden)) {
        if (!name.equals(SummaryJson.FILE) && !name.equals(Manifest.FILE)) {
          PathUtils.delete(hidden.resolve(name));
        }
      }
      PathUtils.delete(hidden);
    } catch (IOException e) {
      Files.move(hidden, run.folder(), ATOMIC_MOVE);
      throw e;
    }
  }

  private static boolean looksDeletable(StoredRun run) {
    try {
      requireDeletable(run);
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  /**
   * Keeps a run that is partly read-only from being partly deleted. POSIX asks that each folder be
   * writable, and Windows each file too.
   */
  private static void requireDeletable(StoredRun run) throws IOException {
    for (Path path : Folders.tree(run.folder())) {
      if ((Folders.isFolder(path) || !OwnerOnly.hasModes(path)) && !Files.isWritable(path)) {
        throw new AccessDeniedException(path.normalize().toString());
      }
    }
  }
}
