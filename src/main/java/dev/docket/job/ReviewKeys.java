package dev.docket.job;

import static dev.docket.job.JobMessages.JOB;

import dev.docket.core.Suggestions;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
    Path folder =
        given.containsKey(OUTPUT)
            ? given.get(OUTPUT).path()
            : settings.get(JobKey.OUTPUT).orElseThrow().path().resolve("review");
    return new ReviewKeys(
        Optional.ofNullable(given.get("from")).map(Setting::date),
        Optional.ofNullable(given.get("to")).map(Setting::date),
        folder);
  }
}
