package dev.docket.job.folder;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.IoFaults;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.input.files.TeamFolder;
import dev.docket.report.Summary;
import dev.docket.system.OwnerOnly;
import dev.docket.system.Ownership;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.function.IOConsumer;

/** The teams' lasting folders, for one run. A fault in one of them does not hold up the others. */
public final class TeamFolders {
  private final Path root;
  private final Language language;
  private final Map<TeamFolder, TeamDesk> desks = new LinkedHashMap<>();
  private final List<Message> failures = new ArrayList<>();

  /** For each group, the name of its folder in the run's {@code groups}. */
  private Map<String, String> groups = Map.of();

  public TeamFolders(Path root, Language language) {
    this.root = root;
    this.language = language;
  }

  /** Returns the teams that have a folder, but are none of these groups. */
  public List<String> besides(Set<String> known) throws IOException {
    return existing().stream()
        .filter(team -> known.stream().noneMatch(team::isOf))
        .map(TeamFolder::group)
        .toList();
  }

  private List<TeamFolder> existing() throws IOException {
    Ownership.createFolders(root);
    return Folders.names(root).stream()
        .filter(name -> !name.startsWith(".") && Files.isDirectory(root.resolve(name)))
        .map(TeamFolder::new)
        .toList();
  }

  /** Keeps a copy of each worksheet in the run's draft, once the history has stored the night. */
  public void collect(Summary run, Path draft, Map<String, String> groupFolders)
      throws IOException {
    groups = groupFolders;
    for (TeamFolder team : existing()) {
      String name = team.name();
      desks.put(team, new TeamDesk(root.resolve(name)));
      attempt(team, desk -> desk.keepWorksheets(run, draft.resolve("worksheets").resolve(name)));
    }
  }

  /** Gives each team its page and worksheet from the published run, and returns what failed. */
  public List<Message> deliver(Path run) {

    groups.forEach(
        (group, reports) -> {
          List<TeamFolder> own = desks.keySet().stream().filter(team -> team.isOf(group)).toList();
          for (TeamFolder team : own.isEmpty() ? List.of(TeamFolder.of(group)) : own) {

            attempt(
                team,
                desk -> {
                  create(root.resolve(team.name()));
                  desk.deliver(run.resolve("groups").resolve(reports), language);
                });
          }
        });

    return failures;
  }

  /**
   * A new folder gets its name only once it is closed to others. One that is there is left alone.
   */
  private void create(Path folder) throws IOException {
    if (Files.notExists(folder)) {
      Path draft = root.resolve(RunStore.SCRATCH + "team");
      Files.deleteIfExists(draft);
      Files.createDirectory(draft);
      OwnerOnly.restrict(draft)
          .ifPresent(exposed -> failures.add(JOB.get("team-not-private", folder.toString())));
      Ownership.giveToFolderOwner(draft);
      Folders.rename(draft, folder);
    }
  }

  private void attempt(TeamFolder team, IOConsumer<TeamDesk> work) {
    try {
      work.accept(desks.getOrDefault(team, new TeamDesk(root.resolve(team.name()))));
    } catch (IOException | InvalidPathException e) {
      failures.add(
          JOB.get(
              "team-not-served",
              team.name(),
              e instanceof IOException io ? IoFaults.explain(io) : String.valueOf(e.getMessage())));
    }
  }
}
