package dev.docket.clinic.intake;

import dev.docket.clinic.followup.ListSettings;
import dev.docket.core.Carried;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * How a job uses its history.
 *
 * @param list its {@link Carried#key()} columns identify a patient
 * @param staleAfter how many days without a new roster, or with none a new visit, fail the run
 * @param retiredTeams the teams whose rosters are no longer expected
 * @param namesRosters whether the job names files as rosters, so that a file's name may matter
 * @param onlyNew whether to pass over the files whose content is already stored
 * @param reading a digest of the settings that bear on which records a file gives
 * @param lastSummary finds the {@code summary.json} of the job's last run
 */
public record HistorySettings(
    Path file,
    ListSettings list,
    OptionalInt staleAfter,
    List<String> retiredTeams,
    boolean namesRosters,
    boolean onlyNew,
    String reading,
    boolean hasJobFile,
    Supplier<Optional<Path>> lastSummary) {

  Carried carried() {
    return list.carried();
  }

  LocalDate asOf() {
    return list.asOf();
  }
}
