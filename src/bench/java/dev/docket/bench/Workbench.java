package dev.docket.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A scratch folder, and a stopwatch for whole processes that run in it. */
public record Workbench(Path folder, Path launcher) {
  /** Times docket through its launcher, in seconds. Its stdout is left in {@link #output()}. */
  public double docket(String javaOptions, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(launcher.toString()));
    command.addAll(List.of(arguments));
    return time(command, Map.of("JAVA_OPTS", javaOptions));
  }

  /** Times any command, in seconds. It must exit with 0. */
  public double time(List<String> command, Map<String, String> environment)
      throws IOException, InterruptedException {
    Path errors = folder.resolve("stderr.log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(output().toFile())
            .redirectError(errors.toFile());
    builder.environment().putAll(environment);
    long start = System.nanoTime();
    int status = builder.start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (status != 0) {
      throw new IOException(command + " exited with " + status + ": " + Files.readString(errors));
    }
    return seconds;
  }

  /** Returns the file that holds the last command's standard output. */
  public Path output() {
    return folder.resolve("stdout.log");
  }

  /** Finds a peer's program on the PATH, or in Debian's folder for games. */
  public static Optional<Path> program(String name) {
    return Stream.concat(
            Pattern.compile(File.pathSeparator).splitAsStream(System.getenv("PATH")),
            Stream.of("/usr/games"))
        .map(directory -> Path.of(directory, name))
        .filter(Files::isExecutable)
        .findFirst();
  }

  /** Returns the least of several timings, the one that other work disturbed least. */
  public static double best(int tries, Timing timing) throws IOException, InterruptedException {
    return bestOfEach(tries, timing)[0];
  }

  /** Returns each one's least timing. They take turns, so that a slow spell slows them all. */
  public static double[] bestOfEach(int tries, Timing... timings)
      throws IOException, InterruptedException {
    double[] best = new double[timings.length];
    Arrays.fill(best, Double.MAX_VALUE);
    for (int i = 0; i < tries; i++) {
      for (int each = 0; each < timings.length; each++) {
        best[each] = Math.min(best[each], timings[each].seconds());
      }
    }
    return best;
  }

  /** One timed try. */
  public interface Timing {
    double seconds() throws IOException, InterruptedException;
  }
}
