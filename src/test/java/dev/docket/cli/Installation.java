package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The release archive, unpacked outside the checkout, and run as a user's script would run it. */
record Installation(Path home, Path scratch, Map<String, String> environment) {
  private static final int PATIENCE_SECONDS = 120;

  static Installation unpack(Path folder) throws IOException, InterruptedException {
    String name = "docket-" + System.getProperty("docket.version");
    Path parent = Files.createDirectories(folder.resolve("Meus Programas"));
    Path archive = Path.of("target", name + ".tar.gz").toAbsolutePath();
    Installation installed = new Installation(parent.resolve(name), folder, Map.of());
    Invocation tar =
        installed.finish(
            new ProcessBuilder("tar", "-xzf", archive.toString(), "-C", parent.toString()));
    assertThat(tar.status()).as(tar.err()).isZero();
    return installed;
  }

  /** Suits many short runs: they share a class archive, and skip Java's slower compiler. */
  Installation forShortRuns() {
    return new Installation(
        home,
        scratch,
        Map.of(
            "XDG_CACHE_HOME",
            scratch.resolve("cache").toString(),
            "JAVA_OPTS",
            "-XX:TieredStopAtLevel=1"));
  }

  Path launcher() {
    return home.resolve("bin/docket");
  }

  Path jar() {
    return home.resolve("lib/docket.jar");
  }

  /** Prepares a run in an environment as bare as cron's: only where Java is. */
  ProcessBuilder command(Object... arguments) {
    List<String> command = new ArrayList<>(List.of(launcher().toString()));
    Stream.of(arguments).map(Object::toString).forEach(command::add);
    ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
    builder.environment().clear();
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().putAll(environment);
    return builder;
  }

  /** Runs a line of shell, in which {@code $0} is the launcher. */
  Invocation shell(String line) throws IOException, InterruptedException {
    return finish(command().command("/bin/sh", "-c", line, launcher().toString()));
  }

  Invocation run(Object... arguments) throws IOException, InterruptedException {
    return finish(command(arguments));
  }

  Invocation finish(ProcessBuilder builder) throws IOException, InterruptedException {
    Path out = Files.createTempFile(scratch, "stdout", ".log");
    Path err = Files.createTempFile(scratch, "stderr", ".log");
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    process.getOutputStream().close();
    try {
      assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).as("it ended").isTrue();
    } finally {
      process.destroyForcibly();
    }
    return new Invocation(process.exitValue(), Files.readString(out), Files.readString(err));
  }
}
