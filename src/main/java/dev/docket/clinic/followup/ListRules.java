package dev.docket.clinic.followup;

import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.ListState;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Teams;
import dev.docket.clinic.record.timeline.PatientTimeline;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.clinic.record.timeline.WeighingRules;
import dev.docket.core.Message;
import dev.docket.weightgain.Gestation;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All the rules of one night's list, for one patient at a time. Threads may share it. */
final class ListRules {
  /**
   * What the night makes of a patient.
   *
   * @param line null if she is not listed
   * @param states her states on the list, with tonight's
   */
  record Decision(Standing standing, @Nullable Line line, List<ListState> states) {}

  private final WeighingRules rules;
  private final Thresholds limits;
  private final Triage triage;
  private final Calls calls;
  private final List<String> labelColumns;
  private final LocalDate asOf;
  private final @Nullable LocalDate nextNight;

  /** Takes the night's day, and the earliest later one that has already been run, if any. */
  ListRules(ListSettings settings, Teams teams, @Nullable LocalDate nextNight) {
    this.rules = settings.rules();
    this.limits = new Thresholds(settings.options());
    this.triage = new Triage(limits, teams);
    this.calls = new Calls(limits, triage, rules);
    this.labelColumns = settings.labelColumns();
    this.asOf = settings.asOf();
    this.nextNight = nextNight;
  }

  Thresholds limits() {
    return limits;
  }

  Standing standing(Patient patient) {
    return triage.standing(new PatientTimeline(patient, rules), asOf);
  }

  Decision decide(Patient patient, List<ListState> states) {
    Standing standing = standing(patient);
    if (standing.reasons().isEmpty()) {
      return new Decision(
          standing, null, Stay.of(states, asOf, null, List.of(), nextNight).states());
    }
    Priority own = standing.reasons().get(0).priority();
    LocalDate waitsUntil = calls.waitsUntil(standing, asOf, states);
    Priority priority = waitsUntil == null ? own : Priority.WAITING;
    Stay stay =
        Stay.of(states, asOf, priority, Reason.codes(Reason.kinds(standing.reasons())), nextNight);

    List<String> labels = new ArrayList<>();
    labelColumns.forEach(column -> labels.add(patient.labels().get(column, standing.enrolment())));
    List<Message> reasons = new ArrayList<>();
    standing.reasons().forEach(reason -> reasons.add(reason.message()));
    Pregnancy pregnancy = standing.pregnancy();
    Weighing latest = standing.latest();
    Contact call = Calls.latest(standing, asOf, contact -> true);
    Line line =
        new Line(
            patient.key(),
            patient.id(),
            labels,
            priority,
            own,
            reasons,
            stay.change(),
            stay.since(),
            pregnancy == null ? Gestation.UNKNOWN : pregnancy.dayOn(asOf),
            latest == null ? null : Line.Latest.of(latest),
            standing.pressure(),
            call == null ? null : new Line.Call(call.date(), call.reached(), call.note()),
            waitsUntil != null ? waitsUntil : callAgain(call, standing),
            pregnancy == null || pregnancy.preWeightFrom() == null,
            lacksHeight(patient),
            standing.years(asOf));
    return new Decision(standing, line, stay.states());
  }

  private @Nullable LocalDate callAgain(@Nullable Contact call, Standing standing) {
    if (call == null) {
      return null;
    }
    return call.reached() ? calls.returnsOn(call, standing) : call.callAgain();
  }

  private static boolean lacksHeight(Patient patient) {
    for (Entry entry : patient.entries()) {
      if (entry.visit().heightM() != null) {
        return false;
      }
    }
    return true;
  }
}
