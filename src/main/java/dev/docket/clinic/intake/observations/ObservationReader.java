package dev.docket.clinic.intake.observations;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.record.Facts;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.clinic.shape.observations.Observation;
import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Quantity;
import dev.docket.core.Rejection;
import dev.docket.weightgain.BadValueException;
import dev.docket.weightgain.Fields;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.VisitReader;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks the case of one observation. Both readings of the files ask, and get the same answer. */
record ObservationReader(VisitReader visits) {
  /** No woman weighs less, and every newborn does. */
  private static final Decimal INFANT_KG = Decimal.of(15);

  /** An observation's values, or why they cannot be used. */
  record Checked(Visit visit, @Nullable Rejection fault) {}

  Checked check(Case subject, Observation observation) {
    Concept concept = observation.concept();
    LocalDate day = subject.find(Fields.VISIT_DATE);
    Rejection fault = observation.fault();
    if (fault == null && day == null && concept.needsDay()) {
      fault =
          Rejection.of(
              subject, "visit_date", "", CLINIC.get("undated-observation", concept.field()));
    }
    Visit dayAlone = concept.needsDay() ? Facts.NO_VISIT.with(Span.on(day)) : Facts.NO_VISIT;
    if (fault != null) {
      return new Checked(dayAlone, fault);
    }
    try {
      boolean dayMatters = concept.needsDay() || concept == Concept.PREGNANT;
      Visit visit = visits.read(dayMatters ? subject : subject.with(Fields.VISIT_DATE, null));
      return new Checked(concept == Concept.DELIVERY_WEIGHT ? visit.withEnd(day) : visit, null);
    } catch (BadValueException e) {
      return new Checked(dayAlone, e.rejecting(subject));
    }
  }

  Observed read(Case subject, Observation observation) {
    Checked checked = check(subject, observation);
    Observed.Soundness soundness =
        checked.fault == null
            ? Observed.Soundness.SOUND
            : isInfants(subject.find(Fields.WEIGHT))
                ? Observed.Soundness.INFANT
                : Observed.Soundness.FAULTY;
    Observed observed =
        new Observed(
            observation.concept(), subject.find(Fields.VISIT_DATE), soundness, checked.visit);
    Integer days = subject.find(Fields.DAYS);
    if (days != null && observed.isSound()) {
      // Alone, a few odd days are no age. They are kept to be added to the same day's weeks.
      observed.placeOn(observed.day, days, false);
    }
    observed.height = observed.isSound() ? subject.find(Fields.HEIGHT) : null;
    return observed;
  }

  /** Tells one observation from another that a changed file has put in its place. */
  static int fingerprint(Case subject) {
    return Objects.hash(
        subject.id(), subject.find(Fields.VISIT_DATE), String.valueOf(subject.find(Fields.WEIGHT)));
  }

  private static boolean isInfants(@Nullable Quantity weight) {
    if (weight == null) {
      return false;
    }
    Decimal inKg = weight.unit() == null ? Decimal.ONE : weight.unit().inBase();
    return weight.amount().times(inKg).isLessThan(INFANT_KG);
  }
}
