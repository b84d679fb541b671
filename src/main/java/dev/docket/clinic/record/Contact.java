package dev.docket.clinic.record;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A call to a patient, or an attempt at one. She has one a day.
 *
 * @param callAgain the day that the caller named; null if none
 * @param outcome what the caller learned; null if nothing
 * @param inWorksheet whether it was recorded in a worksheet, beside an earlier night's list
 * @param firstRun the run that first read a call of that day
 */
public record Contact(
    LocalDate date,
    boolean reached,
    String note,
    @Nullable LocalDate callAgain,
    @Nullable PregnancyOutcome outcome,
    boolean inWorksheet,
    Run firstRun,
    RecordOrigin read) {}
