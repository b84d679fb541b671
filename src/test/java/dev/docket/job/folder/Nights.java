package dev.docket.job.folder;

import dev.docket.cli.Invocation;
import dev.docket.core.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Publishes small runs of one job, one for each day of January 2027. */
record Nights(RunStore store) {
  private static final Instant FIRST = Instant.parse("2027-01-01T02:00:00Z");

  /** A published run, with its notices and warnings in English. */
  record Night(Path folder, Path latest, List<String> notices, List<String> warnings) {}

  /** Returns a job in {@code jobFolder} that keeps one run in {@code out}. */
  static Nights of(Path jobFolder, Path out) throws IOException {
    Path file = Invocation.write(jobFolder.resolve("nightly.json"), "{}");
    Files.createDirectories(out);
    return new Nights(
        new RunStore(out, "nightly", Optional.of(file), Optional.empty(), OptionalInt.of(1)));
  }

  static String name(int day) {
    return "2027-01-%02dT020000Z".formatted(day);
  }

  Night run(int day) throws IOException {
    return run(day, new Latest(store));
  }

  Night run(int day, Latest latest) throws IOException {
    try (RunFolder folder = RunFolder.begin(store, FIRST.plus(Duration.ofDays(day - 1)), latest)) {
      List<String> notices = words(folder.notices());
      Invocation.write(folder.draft().resolve("report.html"), "day " + day);
      Invocation.write(folder.draft().resolve("groups/north/report.html"), "north, day " + day);
      Invocation.write(folder.draft().resolve("summary.json"), summary(folder.files()));
      RunFolder.Published run = folder.publish(false);
      return new Night(run.folder(), run.latest(), notices, words(run.warnings()));
    }
  }

  /** Lays out a run as release 1.0.0 did: with no manifest and no subfolder. */
  Path runAsReleased(int day) throws IOException {
    Path run = store.folder().resolve(name(day));
    Invocation.write(run.resolve("report.html"), "day " + day);
    Invocation.write(run.resolve("summary.json"), summary(List.of("report.html")));
    return run;
  }

  private static String summary(List<String> outputs) {
    return """
        {"format": 1, "job": "nightly", "docket_version": "1.0.0", "outputs": ["%s"]}
        """
        .formatted(String.join("\", \"", outputs));
  }

  private static List<String> words(List<Message> messages) {
    return messages.stream().map(Message::toString).toList();
  }
}
