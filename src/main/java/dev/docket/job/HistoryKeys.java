package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.job.folder.RunStore;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a job says about its memory of earlier runs.
 *
 * @param patientKey the columns that identify a patient
 * @param retiredTeams the teams whose rosters are no longer expected
 * @param onlyNew whether to pass over the files whose content the history has stored
 */
public record HistoryKeys(
    Path file,
    List<String> patientKey,
    Optional<LocalDate> asOf,
    OptionalInt staleAfter,
    List<String> retiredTeams,
    boolean onlyNew) {
  private static final int MOST_DAYS = 100_000;

  static HistoryKeys of(Setting file, Settings settings, Output output) {
    Path latest = output.folder().resolve(RunStore.LATEST);
    if (file.path().toAbsolutePath().normalize().startsWith(latest.toAbsolutePath().normalize())) {
      throw file.wrong(JOB.get("history-in-latest"));
    }
    return new HistoryKeys(
        file.path(),
        patientKey(settings),
        settings.get(JobKey.AS_OF).map(Setting::date),
        settings.count(JobKey.STALE_AFTER, MOST_DAYS),
        settings.get(JobKey.RETIRED_TEAMS).map(Setting::distinct).orElse(List.of()),
        settings.isOn(JobKey.ONLY_NEW));
  }

  private static List<String> patientKey(Settings settings) {
    Optional<Setting> given = settings.get(JobKey.PATIENT_KEY);
    if (given.isPresent() && given.get().texts().isEmpty()) {
      throw given.get().wrong(JOB.get("expected-something"));
    }
    return given.map(Setting::distinct).orElse(List.of("id"));
  }
}
