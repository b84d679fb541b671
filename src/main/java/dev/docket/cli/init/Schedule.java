package dev.docket.cli.init;

import static dev.docket.messages.Bundles.CLI;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.job.JobFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/**
 * The file, beside a job, that has this system run it every night: a cron line or a Windows task.
 *
 * @param launcher the words that start docket
 * @param job the job's absolute path
 */
public record Schedule(List<String> launcher, Path job, boolean windows) {
  public static final LocalTime TIME = LocalTime.of(2, 30);

  /** Returns the schedule of a job on this system. */
  public static Schedule of(Path job) {
    boolean windows = File.separatorChar == '\\';
    Path whole = job.toAbsolutePath();
    if (whole.toString().contains("\n")) {
      throw CLI.refusal("init-line-break", whole.toString());
    }
    Path java = Path.of(System.getProperty("java.home"));
    return new Schedule(
        launcher(System.getProperty("java.class.path"), java, windows), whole, windows);
  }

  /**
   * Finds the launcher from the jar's place in an archive or a checkout. Else Java itself serves.
   */
  static List<String> launcher(String classPath, Path java, boolean windows) {
    List<Path> jars =
        Stream.of(classPath.split(File.pathSeparator, -1))
            .map(entry -> Path.of(entry).toAbsolutePath().normalize())
            .toList();
    Path home = jars.get(0).resolveSibling("..").normalize();
    for (String name : windows ? List.of("bin/docket.cmd") : List.of("bin/docket", "docket")) {
      Path script = home.resolve(name);
      if (jars.size() == 1 && Files.isRegularFile(script)) {
        // cron's PATH is short, and it has none of the user's variables.
        boolean isUsual = java.startsWith("/usr/lib/jvm") && System.getenv("JAVA_HOME") == null;
        return windows || isUsual || java.startsWith(home)
            ? List.of(script.toString())
            : List.of("env", "JAVA_HOME=" + java, script.toString());
      }
    }
    String whole = StringUtils.join(jars, File.pathSeparator);
    List<String> direct =
        List.of(java.resolve("bin/java").toString(), "-cp", whole, "dev.docket.cli.Main");
    return windows
        ? direct
        : Stream.concat(Stream.of("env", "LC_ALL=C.UTF-8"), direct.stream()).toList();
  }

  Path file() {
    return beside(windows ? ".task" : ".cron");
  }

  public void write() throws IOException {
    Files.writeString(file(), windows ? "\uFEFF" + task() : cronLine(), windows ? UTF_16LE : UTF_8);
  }

  /** Returns the command that installs the file. To repeat it schedules nothing twice. */
  public String installCommand() {
    if (windows) {
      String name =
          "docket " + job.resolveSibling("").toFile().getName() + " " + JobFile.nameOf(job);
      return "schtasks /Create /TN " + cmdWord(name) + " /XML " + cmdWord(file().toString());
    }
    String file = shellWord(file().toString());
    return "(crontab -l 2>/dev/null | grep -vxFf " + file + "; cat " + file + ") | crontab -";
  }

  /**
   * cron ends a command at a bare percent sign, and some crons make one backslash of two. These
   * forms mean the same whether or not it takes a backslash away.
   */
  String cronLine() {
    StringJoiner line =
        new StringJoiner(" ", TIME.getMinute() + " " + TIME.getHour() + " * * * ", "\n");
    for (String word : command()) {
      line.add(shellWord(word).replaceAll("\\\\(?=\\\\)", "\\\\''").replace("%", "'\\%'"));
    }
    return line.toString();
  }

  /** A task has no mail, so what a night prints goes to a log beside the job. */
  String task() throws IOException {
    String words = command().stream().map(Schedule::cmdWord).collect(Collectors.joining(" "));
    String arguments =
        "/d /v:off /s /c \"" + words + " >>" + cmdWord(beside(".log").toString()) + " 2>&1\"";
    return IOUtils.resourceToString("/dev/docket/cli/task.xml", UTF_8)
        .formatted(TIME, StringEscapeUtils.escapeXml10(arguments));
  }

  private List<String> command() {
    return Stream.concat(launcher.stream(), Stream.of("run", job.toString(), "--quiet")).toList();
  }

  private Path beside(String extension) {
    return job.resolveSibling(JobFile.nameOf(job) + extension);
  }

  private static String shellWord(String word) {
    return word.matches("[\\w./=-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  /** Windows expands {@code %NAME%} even between quotes, so those two signs stand outside them. */
  private static String cmdWord(String word) {
    return word.matches("[\\w-]+")
        ? word
        : '"' + word.replaceAll("%(\\w+)%", "\"^%\"$1\"^%\"") + '"';
  }
}
