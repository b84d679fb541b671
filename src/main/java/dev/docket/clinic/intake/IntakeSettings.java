package dev.docket.clinic.intake;

import dev.docket.clinic.record.timeline.WeighingRules;
import dev.docket.clinic.shape.observations.Observation;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.weightgain.VisitReader;
import java.time.LocalDate;

/**
 * What any job must say for its records to be sorted by patient and completed.
 *
 * @param asOf a record of a later day is in the future
 * @param remembers whether the job has a history
 * @param allPregnant whether a last period needs no other sign of a pregnancy
 */
public record IntakeSettings(
    Carried carried,
    VisitReader reader,
    WeighingRules rules,
    LocalDate asOf,
    int threads,
    boolean remembers,
    boolean allPregnant) {
  /** Tells whether a case is judged just as it was read, and not completed from other records. */
  boolean passesOn(Case subject) {
    return remembers
        ? !HistoryEvaluator.takes(subject)
        : subject.attachment(Observation.class).isEmpty();
  }
}
