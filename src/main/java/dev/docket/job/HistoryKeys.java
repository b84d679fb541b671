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

  static HistoryKeys of(Path file, Settings settings, Path output) {
    Path latest = output.resolve(RunStore.LATEST);
    if (whole(file).startsWith(whole(latest))) {
      throw settings.wrong(JobKeys.HISTORY, JOB.get("history-in-latest"));
    }
    for (Path teams : settings.find(JobKeys.TEAMS).map(HistoryKeys::whole).stream().toList()) {
      if (whole(file).startsWith(teams)
          || whole(output).startsWith(teams)
          || teams.startsWith(whole(latest))) {
        throw settings.wrong(JobKeys.TEAMS, JOB.get("teams-not-apart"));
      }
    }
    return new HistoryKeys(
        file,
        settings.get(JobKeys.PATIENT_KEY),
        settings.find(JobKeys.AS_OF),
        settings.find(JobKeys.STALE_AFTER).map(OptionalInt::of).orElse(OptionalInt.empty()),
        settings.get(JobKeys.RETIRED_TEAMS),
        settings.get(JobKeys.ONLY_NEW));
  }

  private static Path whole(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
