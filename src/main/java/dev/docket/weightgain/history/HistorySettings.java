package dev.docket.weightgain.history;

import dev.docket.core.Carried;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.OptionalInt;

/**
 * How a job uses its history.
 *
 * @param carried its {@link Carried#key()} columns identify a patient
 * @param asOf the day that counts as now
 * @param staleAfter how many days without a new visit make the run fail
 */
public record HistorySettings(
    Path database, Carried carried, LocalDate asOf, OptionalInt staleAfter) {}
