package dev.docket.clinic.record.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.timeline.Pregnancies;
import dev.docket.clinic.record.timeline.Pregnancy;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives each record that has no date a pregnancy, once. */
public final class UndatedRecords {
  private final Pregnancies pregnancies;
  private final Run run;

  /** The day that counts as now. It is never before a date of hers, whatever {@code asOf} says. */
  private final LocalDate today;

  private UndatedRecords(Patient patient, Run run) {
    this.pregnancies = Pregnancies.of(patient);
    this.run = run;
    LocalDate latest = run.asOf();
    for (Entry entry : patient.entries()) {
      latest = Days.later(latest, entry.date() != null ? entry.date() : entry.start());
    }
    today = latest;
  }

  /** Returns the patient with each such record placed, if there is a pregnancy for it by now. */
  public static Optional<Patient> place(Patient patient, Run run) {
    UndatedRecords undated = null;
    List<Entry> placed = null;
    for (int i = 0; i < patient.entries().size(); i++) {
      Entry entry = patient.entries().get(i);
      if (entry.isUnplaced()) {
        undated = undated == null ? new UndatedRecords(patient, run) : undated;
        Pregnancy pregnancy =
            entry.facts().outcome() != null ? undated.ofOutcome(entry) : undated.ofBaseline(entry);
        if (pregnancy != null) {
          placed = placed == null ? new ArrayList<>(patient.entries()) : placed;
          placed.set(i, entry.placed(pregnancy.landmark()));
        }
      }
    }
    return placed == null ? Optional.empty() : Optional.of(patient.withEntries(placed));
  }

  /** An outcome is of the pregnancy that was open when it was noted, and never of her next one. */
  private @Nullable Pregnancy ofOutcome(Entry outcome) {
    boolean fresh = outcome.firstRun().equals(run);
    LocalDate noted =
        requireNonNullElse(outcome.facts().statedOn(), fresh ? today : outcome.firstRun().asOf());
    Pregnancy open = pregnancies.within(noted, Pregnancies.LATEST_END_DAYS);
    if (open == null && !fresh) {
      // The night on which it was first read may have had the wrong day.
      open = pregnancies.within(today, Pregnancies.LATEST_END_DAYS);
    }
    if (open == null || !open.firstRun().isAfter(outcome.firstRun())) {
      return open;
    }
    // The history heard of this pregnancy later. It was the open one if all its visits came before.
    boolean visited = !open.landmark().equals(open.opened());
    return visited && !open.landmark().isAfter(noted) ? open : null;
  }

  /**
   * A baseline is of the pregnancy of her latest visit in the run that brought it, else of the one
   * under way, else of the next one recorded.
   */
  private @Nullable Pregnancy ofBaseline(Entry baseline) {
    LocalDate stated = baseline.facts().statedOn();
    Pregnancy found =
        stated == null ? null : pregnancies.within(stated, Pregnancies.LATEST_END_DAYS);
    if (found == null) {
      found = baseline.firstRun().equals(run) ? ofLatestVisitInRun() : lastRecordedAfter(baseline);
    }
    if (found != null) {
      return found;
    }
    Pregnancy current = pregnancies.holding(today);
    return current == null || current.hasEndedBy(today) ? null : current;
  }

  private @Nullable Pregnancy ofLatestVisitInRun() {
    LocalDate latest = null;
    for (Pregnancy pregnancy : pregnancies.all()) {
      for (Entry entry : pregnancy.entries()) {
        if (entry.isWeighing() && entry.read().run().equals(run)) {
          latest = Days.later(requireNonNull(entry.date()), latest);
        }
      }
    }
    return latest == null ? null : pregnancies.on(latest);
  }

  private @Nullable Pregnancy lastRecordedAfter(Entry baseline) {
    Pregnancy last = null;
    for (Pregnancy pregnancy : pregnancies.all()) {
      last = pregnancy.firstRun().isAfter(baseline.firstRun()) ? pregnancy : last;
    }
    return last;
  }
}
