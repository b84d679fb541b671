package dev.docket.clinic.intake.observations;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.timeline.WeighingRules;
import dev.docket.core.Carried;
import dev.docket.weightgain.VisitReader;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What joining needs to know of a job.
 *
 * @param history gives the stored entries of the patient with a key. With a history, visits are
 *     handed on for it to complete; without one, they are completed here.
 */
public record JoinSettings(
    Carried carried,
    VisitReader reader,
    WeighingRules rules,
    LocalDate today,
    Optional<Function<String, List<Entry>>> history) {}
