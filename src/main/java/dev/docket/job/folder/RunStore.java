package dev.docket.job.folder;

import dev.docket.report.SummaryJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One job's runs in an output folder, which other jobs may share.
 *
 * @param jobFile what tells two jobs of one name apart; empty for a job that was made from flags
 * @param ownerOnly whether other users are kept out of each run; empty if that depends on what the
 *     run holds
 * @param keepRuns how many runs to keep; empty to delete none
 */
public record RunStore(
    Path folder,
    String jobName,
    Optional<Path> jobFile,
    Optional<Boolean> ownerOnly,
    OptionalInt keepRuns) {
  /** The name under which an output folder shows its newest run. */
  public static final String LATEST = "latest";

  /** Starts the name of everything in an output folder that is safe to delete. */
  static final String SCRATCH = ".docket-draft-";

  /** Returns the {@code summary.json} of this job's newest run, if it has had one. */
  public Optional<Path> lastSummary() throws IOException {
    if (!Files.isDirectory(folder)) {
      return Optional.empty();
    }
    List<Path> candidates = runFoldersNewestFirst();
    candidates.add(latest());
    String place = jobPlace();
    for (Path candidate : candidates) {
      Optional<StoredRun> run = StoredRun.read(candidate);
      if (run.isPresent() && run.get().isOf(jobName, place)) {
        return Optional.of(candidate.resolve(SummaryJson.FILE));
      }
    }
    return Optional.empty();
  }

  /** Returns the worksheets that someone filled in inside this job's runs, or a copy of one. */
  public List<Path> editedWorksheets() throws IOException {
    List<Path> edited = new ArrayList<>();
    for (String name : Files.isDirectory(folder) ? Folders.names(folder) : List.<String>of()) {
      if (RunName.parse(name).isPresent() || name.startsWith(LATEST)) {
        Optional<StoredRun> run = StoredRun.read(folder.resolve(name));
        if (run.isPresent() && run.get().isOf(jobName, jobPlace())) {
          edited.addAll(run.get().editedWorksheets());
        }
      }
    }
    return edited;
  }

  /** Returns this job's runs, newest first. */
  List<StoredRun> runs() throws IOException {
    String place = jobPlace();
    return runFoldersNewestFirst().stream()
        .flatMap(run -> StoredRun.read(run).stream())
        .filter(run -> run.isOf(jobName, place))
        .toList();
  }

  /**
   * Returns the way from the output folder to the job's file, such as {@code ../nightly.json}. It
   * stays the same when the two are moved together.
   */
  String jobPlace() throws IOException {
    if (jobFile.isEmpty()) {
      return "";
    }
    Path file = jobFile.get().toAbsolutePath();
    Path to = file.resolveSibling(".").toRealPath().resolve(file.getFileName());
    Path from = folder.toRealPath();
    boolean sameDrive = String.valueOf(from.getRoot()).equals(String.valueOf(to.getRoot()));
    return Folders.withSlashes(sameDrive ? from.relativize(to) : to);
  }

  Path latest() {
    return folder.resolve(LATEST);
  }

  Path scratch(String name) {
    return folder.resolve(SCRATCH + name);
  }

  private List<Path> runFoldersNewestFirst() throws IOException {
    List<Path> runs = new ArrayList<>();
    Folders.names(folder).stream()
        .flatMap(name -> RunName.parse(name).stream())
        .sorted(Comparator.reverseOrder())
        .forEachOrdered(name -> runs.add(folder.resolve(name.toString())));
    return runs;
  }
}
