package dev.docket.job.folder;

import static dev.docket.messages.Bundles.JOB;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.docket.core.AbortException;
import dev.docket.core.IoFaults;
import dev.docket.core.Message;
import dev.docket.system.OnSignal;
import dev.docket.system.OwnerOnly;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * A run's folder, which is built under a hidden name and appears only when whole. Every step that
 * others can see is one rename, so a kill at any moment leaves at worst a hidden draft, which the
 * next run removes. The caller holds the output folder's {@link RunLock}.
 *
 * <p>The draft lies inside a private cover, since only at the end is it known whether the run holds
 * anything personal. If it does not, it leaves the cover with the access that it was made with.
 */
public final class RunFolder implements AutoCloseable {
  /**
   * Where a run was published.
   *
   * @param latest the output's {@code latest}, or the run's own folder if that could not be moved
   * @param warnings what went wrong without harming the run
   */
  public record Published(Path folder, Path latest, List<Message> warnings) {}

  private final RunStore store;
  private final Latest latest;
  private final OldRuns oldRuns;

  private final Path run;
  private final Path cover;
  private final Path draft;
  private final OnSignal onSignal;
  private FolderSeal seal;
  private boolean abandoned;

  private RunFolder(RunStore store, Latest latest, OldRuns oldRuns, RunName name) {
    this.store = store;
    this.latest = latest;
    this.oldRuns = oldRuns;
    this.seal = new FolderSeal(store, store.ownerOnly().orElse(false));
    this.run = store.folder().resolve(name.toString());
    this.cover = store.scratch(name.toString());
    this.draft = cover.resolve("run");
    this.onSignal = new OnSignal(this::abandon);
  }

  /**
   * Clears away what killed runs left, and makes an empty draft.
   *
   * @throws AbortException if the run could never be published
   */
  public static RunFolder begin(RunStore store, Instant started) throws IOException {
    return begin(store, started, new Latest(store));
  }

  static RunFolder begin(RunStore store, Instant started, Latest latest) throws IOException {
    latest.requireReplaceable();
    removeScratch(store);
    // A draft that could not be removed still takes up its name.
    List<String> taken = new ArrayList<>();
    for (String name : Folders.names(store.folder())) {
      taken.add(name.replace(RunStore.SCRATCH, ""));
    }
    RunFolder folder =
        new RunFolder(store, latest, OldRuns.of(store), RunName.next(started, taken));
    try {
      OwnerOnly.createCover(folder.cover);
      folder.seal.create(folder.draft);
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
    return folder;
  }

  /** Returns the folder that the reports are written in. */
  public Path draft() {
    return draft;
  }

  /** Returns the files written so far, as paths such as {@code groups/a/report.html}. */
  public List<String> files() throws IOException {
    return Folders.files(draft);
  }

  /** Returns what the run's own reports should say about its folder and the older ones. */
  public List<Message> notices() {
    List<Message> notices = new ArrayList<>(privacyWarning());
    oldRuns.notice().ifPresent(notices::add);
    return notices;
  }

  /**
   * Puts the files safely on disk and gives the folder its name. From then on the run stands: a
   * failure to move {@code latest}, to prune or to clean up is only a warning.
   *
   * @param personal whether the run may hold something about a person
   */
  public Published publish(boolean personal) throws IOException {
    Manifest.write(draft, store.jobPlace());
    boolean ownerOnly = store.ownerOnly().orElse(personal);
    seal = new FolderSeal(store, ownerOnly);
    if (ownerOnly || OwnerOnly.hasModes(draft)) {
      seal.finish(draft);
      name(draft);
    } else {
      // On Windows the files have inherited the cover's ACL. A copy inherits the output folder's.
      Path open = cover.resolveSibling(cover.getFileName() + "-open");
      seal.copy(draft, open);
      name(open);
    }
    Folders.sync(store.folder());

    List<Message> warnings = new ArrayList<>(privacyWarning());
    Path shown = store.latest();
    try {
      latest.show(run, seal).ifPresent(warnings::add);
    } catch (IOException e) {
      warnings.add(JOB.get("latest-not-moved", run.normalize().toString(), IoFaults.explain(e)));
      shown = run;
    }
    Folders.sync(store.folder());
    warnings.addAll(oldRuns.prune());
    warnings.addAll(removeScratch(store));
    return new Published(run, shown, warnings);
  }

  /** Removes the draft, if it was not published. */
  @Override
  public void close() {
    onSignal.close();
    if (!Files.exists(run)) {
      removeScratch(store);
    }
  }

  private List<Message> privacyWarning() {
    return seal.isExposed() ? List.of(JOB.get("not-private")) : List.of();
  }

  private synchronized void name(Path finished) throws IOException {
    if (abandoned) {
      throw new NoSuchFileException(draft.toString());
    }
    Folders.rename(finished, run);
  }

  /** The run goes on writing meanwhile, so the draft is moved out of its way and then deleted. */
  synchronized void abandon() {
    abandoned = true;
    try {
      Path aside = cover.resolveSibling(cover.getFileName() + "-abandoned");
      PathUtils.delete(Files.move(cover, aside, ATOMIC_MOVE));
    } catch (IOException e) {
      // It has just been published, or else the next run removes it.
    }
  }

  /** Deletes drafts and replaced copies, and returns a warning for each that stays. */
  private static List<Message> removeScratch(RunStore store) {
    List<Message> warnings = new ArrayList<>();
    List<String> names = List.of();
    try {
      names = Folders.names(store.folder());
    } catch (IOException e) {
      warnings.add(JOB.get("not-cleaned", store.folder().toString(), IoFaults.explain(e)));
    }
    for (String name : names) {
      if (name.startsWith(RunStore.SCRATCH)) {
        Path scratch = store.folder().resolve(name);
        try {
          PathUtils.delete(scratch);
        } catch (IOException e) {
          warnings.add(JOB.get("not-cleaned", scratch.normalize().toString(), IoFaults.explain(e)));
        }
      }
    }
    return warnings;
  }
}
