package dev.docket.cli.init;

import dev.docket.job.JobKey;
import dev.docket.job.JobKeys;
import dev.docket.job.Setting;
import dev.docket.job.Settings;
import dev.docket.report.AnswerText;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Writes settings as a job file: a key or an entry on each line, and paths relative to the file.
 */
final class JobWriter {
  private static final Set<JobKey<?>> PATHS =
      Set.of(JobKeys.INPUTS, JobKeys.OUTPUT, JobKeys.HISTORY, JobKeys.TEAMS, JobKeys.ROSTERS);

  private final Path folder;

  private JobWriter(Path folder) {
    this.folder = folder;
  }

  /** Writes a new file, with no {@code asOf}. The settings' paths start from the current folder. */
  static void write(Settings settings, Path file) throws IOException {
    PathUtils.createParentDirectories(file.toAbsolutePath(), (LinkOption) null);
    JobWriter writer = new JobWriter(file.toAbsolutePath().resolveSibling(".").toRealPath());
    StringJoiner text = new StringJoiner(",\n  ", "{\n  ", "\n}\n");
    for (JobKey<?> key : JobKeys.top()) {
      Setting value = settings.typed(key).orElse(null);
      if (value != null
          && !key.equals(JobKeys.AS_OF)
          && !(value.texts().isEmpty() && value.objects().isEmpty())) {
        text.add(AnswerText.json(key.name()) + ": " + writer.json(key, value));
      }
    }
    Files.writeString(file, text.toString(), StandardOpenOption.CREATE_NEW);
  }

  private String json(JobKey<?> key, Setting value) {
    if (value.objects().isEmpty()) {
      return json(value.texts().stream().map(text -> PATHS.contains(key) ? moved(text) : text));
    }
    StringJoiner entries = new StringJoiner(",\n    ", "{\n    ", "\n  }");
    for (Map.Entry<String, Setting> entry : value.objects().get(0).entrySet()) {
      boolean mayBeTable = key.equals(JobKeys.OPTIONS) && entry.getKey().equals("standard");
      Stream<String> texts =
          entry.getValue().texts().stream()
              .filter(text -> !text.isEmpty() || !key.equals(JobKeys.COLUMNS))
              .map(text -> mayBeTable && new File(text).isFile() ? moved(text) : text);
      entries.add(AnswerText.json(entry.getKey()) + ": " + json(texts));
    }
    return entries.toString();
  }

  private static String json(Stream<String> texts) {
    List<String> items =
        texts
            .map(text -> text.matches("true|false|[1-9]\\d{0,8}") ? text : AnswerText.json(text))
            .toList();
    return items.size() == 1 ? items.get(0) : items.toString();
  }

  /**
   * Returns a path or a glob as seen from the job's folder. It is absolute if the two have only the
   * root in common, since they will not be moved together.
   */
  private String moved(String typed) {
    File start = new File(typed).getAbsoluteFile();
    Deque<String> names = new ArrayDeque<>();
    // The last name may be a link that is pointed at each new export, so it is not followed.
    while (start.getParentFile() != null
        && (!start.isDirectory() || (names.isEmpty() && Files.isSymbolicLink(start.toPath())))) {
      names.push(start.getName());
      start = start.getParentFile();
    }
    Path real;
    try {
      real = start.toPath().toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    boolean near =
        real.startsWith(folder)
            || (real.getNameCount() > 0
                && folder.startsWith(real.getRoot().resolve(real.getName(0))));
    String head = (near ? folder.relativize(real) : real).toString();
    if (!head.isEmpty()) {
      names.push(StringUtils.stripEnd(head.replace(File.separatorChar, '/'), "/"));
    }
    String path = String.join("/", names);
    // A job refuses a first name that looks as if it were meant for a shell.
    return path.isEmpty() ? "." : path.matches("[~$%].*") ? "./" + path : path;
  }
}
