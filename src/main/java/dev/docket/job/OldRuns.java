package dev.docket.job;

import static dev.docket.job.JobMessages.JOB;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.docket.core.IoFaults;
import dev.docket.core.Message;
import dev.docket.report.SummaryJson;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Prunes a job's old run folders. It deletes only what that job itself wrote. */
final class OldRuns {
  private OldRuns() {}

  /**
   * Keeps {@code newest} and the runs before it, up to the job's {@code keepRuns}.
   *
   * @return what could not be deleted, and why; the new run stands all the same
   */
  static List<Message> prune(Job job, Path newest) {
    Output output = job.output().orElseThrow();
    if (output.keepRuns().isEmpty()) {
      return List.of();
    }
    try {
      SortedMap<RunName, Path> runs = new TreeMap<>(Comparator.<RunName>reverseOrder());
      for (Path folder : Folders.list(output.folder())) {
        Optional<RunName> name = RunName.parse(folder);
        if (name.isPresent()
            && !folder.equals(newest)
            && madeBy(folder).equals(Optional.of(job.name()))) {
          runs.put(name.get(), folder);
        }
      }
      for (Path old : runs.values().stream().skip(output.keepRuns().getAsInt() - 1).toList()) {
        // Renamed first, so that a kill cannot leave half a run under a run's name.
        Path doomed = old.resolveSibling(RunFolder.SCRATCH + old.getFileName());
        Folders.delete(Files.move(old, doomed, StandardCopyOption.ATOMIC_MOVE));
      }
      return List.of();
    } catch (IOException e) {
      return List.of(JOB.get("not-pruned", IoFaults.explain(e)));
    }
  }

  /**
   * Returns the job that wrote a folder. It is empty unless the folder has docket's summary and
   * nothing but the files that the summary lists: a person's notes there make it theirs.
   */
  static Optional<String> madeBy(Path folder) {
    if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(folder.resolve(SummaryJson.FILE));
        JsonParser json = new JsonFactory().createParser(in)) {
      Map<String, String> head = new HashMap<>();
      Set<String> outputs = new HashSet<>(Set.of(SummaryJson.FILE));
      json.nextToken();
      while (json.nextFieldName() != null && json.nextToken().isScalarValue()) {
        head.put(json.currentName(), json.getText());
      }
      if (!head.containsKey("docket_version") || !"outputs".equals(json.currentName())) {
        return Optional.empty();
      }
      while (json.nextToken() == JsonToken.VALUE_STRING) {
        outputs.add(json.getText());
      }
      boolean untouched =
          Folders.list(folder).stream()
              .allMatch(file -> outputs.contains(String.valueOf(file.getFileName())));
      return untouched ? Optional.ofNullable(head.get("job")) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
