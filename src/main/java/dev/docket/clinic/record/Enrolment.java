package dev.docket.clinic.record;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Where a woman stands with the teams' rosters on one day.
 *
 * @param roster the newest roster that has her, among those of the teams that still do; if none
 *     does, the last one that had her
 * @param leftOn the day of the first roster to lack her; null while a team has her
 */
public record Enrolment(Roster roster, @Nullable LocalDate leftOn) {}
