package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Suggestions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a job's {@code review} asks for.
 *
 * @param folder where its run folders go
 */
public record ReviewKeys(Optional<LocalDate> from, Optional<LocalDate> to, Path folder) {
  /** The keys inside {@code review} that are flags of their own. */
  public static final List<String> DATES = List.of("from", "to");

  /**
   * The key inside {@code review} that takes its run folders elsewhere than {@code OUTPUT/review}.
   */
  static final String OUTPUT = "output";

  static ReviewKeys of(Settings settings) {
    Map<String, Setting> given = settings.entries(JobKey.REVIEW);
    List<String> known = List.of("from", "to", OUTPUT);
    given.forEach(
        (name, value) -> {
          if (!known.contains(name)) {
            throw value.wrong(JOB.get("unknown-key", name, Suggestions.hint(name, known)));
          }
        });
    return new ReviewKeys(
        Optional.ofNullable(given.get("from")).map(Setting::date),
        Optional.ofNullable(given.get("to")).map(Setting::date),
        folder(given.get(OUTPUT), settings));
  }

  /** Among the job's nightly runs, a review would take their {@code latest}, and prune them. */
  private static Path folder(@Nullable Setting given, Settings settings) {
    Path output = settings.get(JobKey.OUTPUT).orElseThrow().path();
    if (given == null) {
      return output.resolve("review");
    }
    if (settings.has(JobKey.INPUTS) && isSameFolder(given.path(), output)) {
      throw given.wrong(JOB.get("review-in-output", output.normalize().toString()));
    }
    return given.path();
  }

  private static boolean isSameFolder(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException notBothThere) {
      return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
  }
}
