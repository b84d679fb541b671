package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;

/**
 * What a job's {@code review} asks for.
 *
 * @param folder where its run folders go
 */
public record ReviewKeys(Optional<LocalDate> from, Optional<LocalDate> to, Path folder) {
  /** Among the job's nightly runs, a review would take their {@code latest}, and prune them. */
  static ReviewKeys of(Settings settings) {
    Path output = settings.get(JobKeys.OUTPUT);
    Path folder = settings.find(JobKeys.REVIEW_OUTPUT).orElse(output.resolve("review"));
    if (settings.has(JobKeys.REVIEW_OUTPUT)
        && settings.has(JobKeys.INPUTS)
        && isSameFolder(folder, output)) {
      throw settings.wrong(
          JobKeys.REVIEW_OUTPUT, JOB.get("review-in-output", output.normalize().toString()));
    }
    return new ReviewKeys(settings.find(JobKeys.FROM), settings.find(JobKeys.TO), folder);
  }

  private static boolean isSameFolder(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException notBothThere) {
      return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
  }
}
