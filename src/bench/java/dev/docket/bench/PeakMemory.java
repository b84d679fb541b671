package dev.docket.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Measures the most memory that a process keeps resident, as Linux reports it. */
final class PeakMemory {
  private static final String HIGH_WATER_MARK = "VmHWM:";
  private static final int POLL_MILLISECONDS = 5;

  private PeakMemory() {}

  static boolean canBeMeasured() {
    return Files.exists(Path.of("/proc/self/status"));
  }

  /** Runs a command with no Java options, and returns its peak in MB. It must exit with 0. */
  static double of(Workbench bench, List<String> command) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(bench.folder().toFile())
            .redirectErrorStream(true)
            .redirectOutput(bench.output().toFile());
    builder.environment().remove("JAVA_OPTS");
    Process process = builder.start();
    long kilobytes = 0;
    while (!process.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS)) {
      kilobytes = Math.max(kilobytes, kilobytesSoFar(process));
    }
    if (process.exitValue() != 0) {
      throw new IOException(command + " exited with " + process.exitValue());
    }
    return kilobytes * 1024 / 1e6;
  }

  /** Returns 0 for a process that has just ended. */
  private static long kilobytesSoFar(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith(HIGH_WATER_MARK))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException e) {
      return 0;
    }
  }
}
