package dev.docket.clinic.followup;

import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.ListState;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.timeline.PatientTimeline;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.clinic.record.timeline.WeighingRules;
import java.time.LocalDate;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides whether a call that reached a patient lets her wait. */
final class Calls {
  /** The reasons that a new weighing raises anew, though she had them on the day of the call. */
  private static final Set<Reason.Kind> RAISED_BY_A_WEIGHING =
      EnumSet.of(
          Reason.Kind.WEIGHT_LOSS,
          Reason.Kind.RAPID_GAIN,
          Reason.Kind.FALLING_WEIGHT,
          Reason.Kind.DOUBTED_WEIGHT,
          Reason.Kind.NOT_WEIGHED);

  private static final Set<Reason.Kind> RAISED_BY_A_PRESSURE =
      EnumSet.of(Reason.Kind.SEVERE_PRESSURE, Reason.Kind.HIGH_PRESSURE);

  private final Thresholds limits;
  private final Triage triage;
  private final WeighingRules rules;

  Calls(Thresholds limits, Triage triage, WeighingRules rules) {
    this.limits = limits;
    this.triage = triage;
    this.rules = rules;
  }

  /** Returns her latest contact in this pregnancy that passes a test; null if she has none. */
  static @Nullable Contact latest(Standing standing, LocalDate asOf, Predicate<Contact> wanted) {
    Pregnancy pregnancy = standing.pregnancy();
    Contact latest = null;
    for (Contact contact : standing.timeline().patient().contacts()) {
      boolean earlierPregnancy = pregnancy != null && contact.date().isBefore(pregnancy.opened());
      if (!contact.date().isAfter(asOf) && !earlierPregnancy && wanted.test(contact)) {
        latest = contact;
      }
    }
    return latest;
  }

  /** Returns the day on which the wait after a call ends. */
  LocalDate returnsOn(Contact call, Standing now) {
    LocalDate named =
        requireNonNullElse(call.callAgain(), call.date().plusDays(limits.callAgainDays));
    boolean severe = Reason.kinds(now.reasons()).contains(Reason.Kind.SEVERE_PRESSURE);
    return Days.earlier(
        named, call.date().plusDays(severe ? limits.severeWaitDays : limits.callAgainMostDays));
  }

  /**
   * Returns the day until which she waits; null if she does not.
   *
   * @param states her earlier places on the list
   */
  @Nullable LocalDate waitsUntil(Standing now, LocalDate asOf, List<ListState> states) {
    Contact call = latest(now, asOf, Contact::reached);
    if (call == null
        || call.outcome() == PregnancyOutcome.MOVED // Her new team has not called her.
        || !asOf.isBefore(returnsOn(call, now))
        || wasOnlyPlanned(call, now.timeline().patient())) {
      return null;
    }
    Patient known =
        knownAt(call, now.timeline().patient(), Stay.on(call.date(), states).isListed());
    Standing then = triage.standing(new PatientTimeline(known, rules), call.date());
    Set<Reason.Kind> reasons = Reason.kinds(now.reasons());
    boolean newReason = !Reason.kinds(then.reasons()).containsAll(reasons);
    boolean newAlarm =
        !Collections.disjoint(reasons, RAISED_BY_A_WEIGHING)
            && !isSame(now.latest(), then.latest());
    boolean newPressure =
        !Collections.disjoint(reasons, RAISED_BY_A_PRESSURE)
            && !Objects.equals(now.pressure(), then.pressure());
    return newReason || newAlarm || newPressure || wasUntold(call, now, states)
        ? null
        : returnsOn(call, now);
  }

  /**
   * Returns a patient without the records that the caller cannot have seen, whatever their dates. A
   * record that arrives along with the call counts as seen only if nothing else explains the call.
   */
  private static Patient knownAt(Contact call, Patient patient, boolean wasListed) {
    Run run = call.firstRun();
    Predicate<Run> seen =
        arrived ->
            !arrived.isAfter(run)
                && !(wasListed && arrived.asOf().isAfter(call.date()))
                && !(wasListed && call.inWorksheet() && arrived.equals(run));
    return patient
        .withEntries(patient.entries().stream().filter(one -> seen.test(one.firstRun())).toList())
        .withPressures(
            patient.pressures().stream().filter(one -> seen.test(one.firstRun())).toList());
  }

  /** A pressure that was stored but not yet judged high, as under other options, was on no list. */
  private static boolean wasUntold(Contact call, Standing now, List<ListState> states) {
    Reason first = now.reasons().get(0);
    return RAISED_BY_A_PRESSURE.contains(first.kind())
        && !Stay.on(call.date(), states).reasons().contains(first.message().code())
        && now.timeline().patient().pressures().stream()
            .anyMatch(
                one ->
                    one.reading().equals(now.pressure())
                        && one.firstRun().asOf().isBefore(call.date()));
  }

  /** A row that was written before its own day tells of no call, though that day has since come. */
  private static boolean wasOnlyPlanned(Contact call, Patient patient) {
    for (Entry entry : patient.entries()) {
      RecordFault fault = entry.facts().fault();
      if (fault != null
          && call.date().equals(fault.date())
          && call.date().isAfter(entry.firstRun().asOf())
          && call.read().source().equals(entry.read().source())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSame(@Nullable Weighing one, @Nullable Weighing other) {
    if (one == null || other == null) {
      return one == null && other == null;
    }
    return one.date().equals(other.date()) && one.weightsKg().equals(other.weightsKg());
  }
}
