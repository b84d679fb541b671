package dev.docket.clinic.record.merge;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Precedence;
import dev.docket.clinic.record.Value;
import dev.docket.clinic.record.VoidedVisit;
import dev.docket.clinic.record.timeline.Pregnancies;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.core.Decimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Withdraws a visit at someone's request, and restores it. Her stored records do not change. */
public final class Voiding {
  private Voiding() {}

  /**
   * Returns the patient without that day's visit; empty if she has none then.
   *
   * @param lastRun the number of the history's last run
   */
  public static Optional<Patient> withdraw(Patient patient, LocalDate date, int lastRun) {
    Pregnancy pregnancy = Pregnancies.of(patient).on(date);
    List<Entry> ofDay =
        pregnancy == null
            ? List.of()
            : pregnancy.entries().stream()
                .filter(entry -> entry.isWeighing() && date.equals(entry.date()))
                .sorted(Precedence.bestFirst(Value.WEIGHT))
                .toList();
    if (ofDay.isEmpty() && (isVoided(patient, date) || !hasRejectedWeighing(patient, date))) {
      return Optional.empty();
    }
    List<Decimal> weights =
        ofDay.stream()
            .filter(entry -> Precedence.inConflict(entry, ofDay.get(0)))
            .map(entry -> requireNonNull(entry.visit().weight()).kg())
            .distinct()
            .toList();
    List<VoidedVisit> voided = new ArrayList<>(patient.voided());
    voided.add(new VoidedVisit(date, weights, lastRun));
    return Optional.of(patient.withVoided(voided));
  }

  /** Returns the patient with that day's visit back; empty if it was not withdrawn. */
  public static Optional<Patient> restore(Patient patient, LocalDate date) {
    List<VoidedVisit> others =
        patient.voided().stream().filter(visit -> !visit.date().equals(date)).toList();
    return isVoided(patient, date) ? Optional.of(patient.withVoided(others)) : Optional.empty();
  }

  public static boolean isVoided(Patient patient, LocalDate date) {
    return patient.voided().stream().anyMatch(visit -> visit.date().equals(date));
  }

  private static boolean hasRejectedWeighing(Patient patient, LocalDate date) {
    return patient.entries().stream()
        .map(entry -> entry.facts().fault())
        .anyMatch(fault -> fault != null && fault.isWeighing() && date.equals(fault.date()));
  }
}
