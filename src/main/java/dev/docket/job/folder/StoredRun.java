package dev.docket.job.folder;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.docket.report.SummaryJson;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A folder that docket published.
 *
 * @param outputs the files that its summary lists
 * @param manifest empty in a run of release 1.0.0
 */
record StoredRun(Path folder, String jobName, Set<String> outputs, Optional<Manifest> manifest) {
  /** What file managers and office programs leave in a folder that someone has only looked at. */
  private static final Pattern LEFT_BY_VIEWERS =
      Pattern.compile(
          "(.*/)?(\\.DS_Store|\\._[^/]*|\\.directory|(eh)?thumbs\\.db|desktop\\.ini"
              + "|~\\$[^/]*|\\.~lock\\.[^/]*#)",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern WORKSHEET = Pattern.compile("(?i)(groups/[^/]+/)?worksheet[^/]*");

  /** The files of a folder that was copied may get their new times in any order. */
  private static final Duration COPYING_TIME = Duration.ofSeconds(2);

  /** Returns the run in a folder. It is empty unless the folder has a summary that docket wrote. */
  static Optional<StoredRun> read(Path folder) {
    if (!Folders.isFolder(folder)) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(folder.resolve(SummaryJson.FILE));
        JsonParser json = new JsonFactory().createParser(in)) {
      // The summary may be large, and all that is needed comes at its start.
      Map<String, String> head = new HashMap<>();
      json.nextToken();
      while (json.nextFieldName() != null && json.nextToken().isScalarValue()) {
        head.put(json.currentName(), json.getText());
      }
      String jobName = head.get("job");
      if (jobName == null
          || !head.containsKey("docket_version")
          || !"outputs".equals(json.currentName())) {
        return Optional.empty();
      }
      Set<String> outputs = new HashSet<>(Set.of(SummaryJson.FILE));
      while (json.nextToken() == JsonToken.VALUE_STRING) {
        outputs.add(json.getText());
      }
      Optional<Manifest> manifest =
          Files.exists(folder.resolve(Manifest.FILE))
              ? Optional.of(Manifest.read(folder))
              : Optional.empty();
      return Optional.of(new StoredRun(folder, jobName, outputs, manifest));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  static boolean isLeftByViewer(String file) {
    return LEFT_BY_VIEWERS.matcher(file).matches();
  }

  /** A run without a manifest tells only its job's name. */
  boolean isOf(String name, String jobPlace) {
    return jobName.equals(name)
        && (manifest.isEmpty() || manifest.get().jobPlace().equals(jobPlace));
  }

  /** Tells whether someone has added or changed a file here, or may have for all one can read. */
  boolean holdsSomeonesWork() {
    try {
      for (String file : Folders.files(folder)) {
        if (!file.equals(Manifest.FILE) && !isLeftByViewer(file) && !isAsWritten(file)) {
          return true;
        }
      }
      return false;
    } catch (IOException e) {
      return true;
    }
  }

  /** Returns the worksheets that were changed here, or saved beside one under a like name. */
  List<Path> editedWorksheets() throws IOException {
    List<Path> edited = new ArrayList<>();
    for (String file : Folders.files(folder)) {
      if (WORKSHEET.matcher(file).matches()
          && !(Files.isReadable(folder.resolve(file)) && isAsWritten(file))) {
        edited.add(folder.resolve(file));
      }
    }
    return edited;
  }

  /** Without checksums, an edit shows as a file that is newer than the summary, which came last. */
  private boolean isAsWritten(String file) throws IOException {
    if (manifest.isPresent()) {
      return manifest.get().matches(folder, file);
    }
    return outputs.contains(file)
        && !modified(file).isAfter(modified(SummaryJson.FILE).plus(COPYING_TIME));
  }

  private Instant modified(String file) throws IOException {
    return Files.getLastModifiedTime(folder.resolve(file)).toInstant();
  }

  String name() {
    return String.valueOf(folder.getFileName());
  }
}
