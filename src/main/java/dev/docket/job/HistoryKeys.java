package dev.docket.job;

import static dev.docket.job.JobMessages.JOB;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a job says about its memory of earlier runs.
 *
 * @param patientKey the columns that identify a patient
 */
public record HistoryKeys(
    Path file, List<String> patientKey, Optional<LocalDate> asOf, OptionalInt staleAfter) {
  private static final int MOST_DAYS = 100_000;

  static HistoryKeys of(Setting file, Settings settings, Output output) {
    Path latest = output.folder().resolve(RunFolder.LATEST);
    if (file.path().toAbsolutePath().normalize().startsWith(latest.toAbsolutePath().normalize())) {
      throw file.wrong(JOB.get("history-in-latest"));
    }
    return new HistoryKeys(
        file.path(),
        patientKey(settings),
        settings.get(JobKey.AS_OF).map(Setting::date),
        settings.count(JobKey.STALE_AFTER, MOST_DAYS));
  }

  private static List<String> patientKey(Settings settings) {
    Optional<Setting> given = settings.get(JobKey.PATIENT_KEY);
    if (given.isPresent() && given.get().texts().isEmpty()) {
      throw given.get().wrong(JOB.get("expected-something"));
    }
    return given.map(Setting::distinct).orElse(List.of("id"));
  }
}
