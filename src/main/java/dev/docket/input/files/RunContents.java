package dev.docket.input.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** What a run folder holds, for when one is met among the inputs. It stands for its verdicts. */
final class RunContents {
  /** The formats that a run may write the same verdicts in. The first that it has is read. */
  private static final List<String> FORMATS = List.of(".csv", ".jsonl", ".json");

  /** These hold no verdicts, or else the same ones again for each group. */
  private static final List<String> NOTHING_NEW = List.of("summary.json", "rejected.csv", "groups");

  private RunContents() {}

  /** A run or a review is known by its summary, which names docket's version near its start. */
  static boolean isRun(Path folder) {
    Path summary = folder.resolve("summary.json");
    if (!Files.isRegularFile(summary)) {
      return false;
    } else if (Files.exists(folder.resolve("rejected.csv"))) {
      return true;
    }
    try (InputStream in = Files.newInputStream(summary)) {
      return new String(in.readNBytes(2048), StandardCharsets.UTF_8).contains("\"docket_version\"");
    } catch (IOException e) {
      return false; // It is then reported as a file that cannot be read.
    }
  }

  /** Returns the file that an evaluator's verdicts are read from, if the run has one. */
  static Optional<Path> verdicts(Path run, String evaluator) {
    return FORMATS.stream()
        .map(end -> run.resolve(evaluator + end))
        .filter(Files::exists)
        .findFirst();
  }

  /** Tells whether a file or folder of a run holds no case that another does not. */
  static boolean holdsNothingNew(Path run, String name) {
    String stem = FilenameUtils.removeExtension(name);
    return NOTHING_NEW.contains(name)
        || (FORMATS.contains(name.substring(stem.length()))
            && !verdicts(run, stem).orElse(run.resolve(name)).endsWith(name));
  }
}
