package dev.docket.clinic.review;

import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.RosterCheck;
import dev.docket.clinic.record.Teams;
import dev.docket.clinic.record.timeline.PatientTimeline;
import dev.docket.clinic.record.timeline.WeighingRules;
import dev.docket.clinic.store.Patients;
import dev.docket.core.Carried;
import dev.docket.core.Listing;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A review of one period. Each of its tables goes through the patients anew, one at a time, so its
 * memory does not grow with the history.
 *
 * @param carried the job's {@code keep} and {@code groupBy}
 * @param newestRosters each team's newest roster
 * @param lastNight the latest {@code asOf} of the history's runs
 * @param isAlarm tells whether a reason's code is one that makes her {@code act}
 */
public record Review(
    ReviewPeriod period,
    Carried carried,
    WeighingRules rules,
    StoredPatients patients,
    Teams teams,
    List<RosterCheck> newestRosters,
    LocalDate lastNight,
    Predicate<String> isAlarm) {

  /** What exports write for no team, and what would be taken for all of them. */
  private static final Set<String> NO_GROUP = Set.of("-", GroupFigures.ALL);

  /** Gives every patient, as often as it is asked. */
  public interface StoredPatients {
    void forEach(Consumer<Patients.Stored> action);
  }

  /** Returns every visit in the period, with its verdict. */
  public Listing visits() {
    return VisitTable.of(this);
  }

  /** Returns each pregnancy that was under way at some time in the period. */
  public Listing pregnancies() {
    return PregnancyTable.of(this);
  }

  /**
   * Counts the indicators.
   *
   * @throws dev.docket.core.SetupException if there are too many groups for them to be teams
   */
  public Figures figures() {
    Census census = new Census(this);
    patients.forEach(stored -> census.count(stored.patient(), stored.states()));
    return census.figures();
  }

  List<ReviewedPregnancy> pregnanciesOf(Patient patient) {
    return ReviewedPregnancy.allOf(new PatientTimeline(patient, rules), teams);
  }

  /** Returns her team at the end of a day's month, or else her first known one; empty for none. */
  String groupOf(Patient patient, LocalDate day) {
    if (carried.groupBy().isEmpty()) {
      return "";
    }
    String group = patient.labels().groupOn(carried.groupBy().get(), period.lastDayInMonthOf(day));
    return NO_GROUP.contains(group) ? "" : group;
  }
}
