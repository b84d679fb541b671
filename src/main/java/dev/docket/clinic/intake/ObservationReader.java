package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.intake.observations.Observed;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.clinic.shape.observations.Observation;
import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Quantity;
import dev.docket.core.Rejection;
import dev.docket.weightgain.BadValueException;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Fields;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Measurements;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.VisitReader;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Makes the record of one observation. Threads may share it. */
record ObservationReader(VisitReader visits, RecordReader rows) {
  /** No woman weighs less, and every newborn does. */
  private static final Decimal INFANT_KG = Decimal.of(15);

  ClinicRecord.Measured read(
      Case subject, Observation observation, long position, @Nullable Rejection keyFault) {
    Concept concept = observation.concept();
    LocalDate day = subject.find(Fields.VISIT_DATE);
    Rejection fault = observation.fault();
    if (fault == null && day == null && concept.needsDay()) {
      fault =
          Rejection.of(
              subject, "visit_date", "", CLINIC.get("undated-observation", concept.field()));
    }
    Visit visit = concept.needsDay() ? Facts.NO_VISIT.with(Dating.on(day)) : Facts.NO_VISIT;
    if (fault == null) {
      try {
        boolean dayMatters = concept.needsDay() || concept == Concept.PREGNANT;
        visit = visits.read(dayMatters ? subject : subject.with(Fields.VISIT_DATE, null));
        visit = concept == Concept.DELIVERY_WEIGHT ? visit.withEnd(day) : visit;
      } catch (BadValueException e) {
        fault = e.rejecting(subject);
      }
    }
    Observed observed = new Observed(concept, day, soundness(subject, fault), visit);
    Integer days = subject.find(Fields.DAYS);
    if (days != null && fault == null) {
      // Alone, a few odd days are no age. They are kept to be added to the same day's weeks.
      observed.placeOn(day, days, false);
    }
    LocalDate due = subject.find(Fields.DUE_DATE);
    if (concept == Concept.PERIOD_DUE_DATE && due != null && fault == null) {
      // It says no more than the last period does, and so ranks as one, on later nights too.
      observed.visit =
          visit.with(
              new Dating(null, null, due.minusDays(Gestation.TERM), Gestation.UNKNOWN, false));
    } else if (concept.isDueDate() && fault == null) {
      // An observed due date may be an ultrasound's, so its row's last period does not dispute it.
      observed.placeOn(visit.date(), Gestation.UNKNOWN, false);
    }
    observed.height = fault == null ? subject.find(Fields.HEIGHT) : null;
    observed.mayBePounds = fault == null && Measurements.mayBePounds(subject) != null;
    Facts facts =
        new Facts(
            observed.visit,
            null,
            null,
            null,
            fault == null ? null : rows.faultOf(subject, fault, false),
            0,
            null);
    ClinicRecord.Row row =
        new ClinicRecord.Row(
            position,
            0,
            subject.origin(),
            rows.texts(subject),
            subject.warnings(),
            facts,
            null,
            Pressures.read(observation, day),
            fault,
            null);
    return new ClinicRecord.Measured(row, observed, observation.provenance(), keyFault);
  }

  private static Observed.Soundness soundness(Case subject, @Nullable Rejection fault) {
    Quantity weight = subject.find(Fields.WEIGHT);
    if (fault == null || weight == null) {
      return fault == null ? Observed.Soundness.SOUND : Observed.Soundness.FAULTY;
    }
    Decimal inKg = weight.unit() == null ? Decimal.ONE : weight.unit().inBase();
    return weight.amount().times(inKg).isLessThan(INFANT_KG)
        ? Observed.Soundness.INFANT
        : Observed.Soundness.FAULTY;
  }
}
