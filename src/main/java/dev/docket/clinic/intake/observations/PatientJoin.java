package dev.docket.clinic.intake.observations;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.timeline.CompletedVisit;
import dev.docket.clinic.record.timeline.PatientTimeline;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.weightgain.Visit;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides on all the observations that have one patient's key. */
final class PatientJoin {
  /** Someone whose latest observation was made before this age is a child. */
  private static final int CHILD_YEARS = 8;

  private static final int MOST_IN_MEMORY = 10 * Patient.MOST_RECORDS;

  /** What borrowing adds to a visit. To doubt a weight is a history's work. */
  private static final int BORROWING_MARKS =
      CompletedVisit.ESTIMATED_PRE_WEIGHT
          | CompletedVisit.STANDS_IN
          | CompletedVisit.CONFLICTING_HEIGHTS;

  private static final CompletedVisit NO_VISIT = new CompletedVisit(Facts.NO_VISIT, 0);

  private final String key;
  private final JoinSettings settings;
  private final Consumer<Decision> out;
  private final Run run;
  private final List<Gathered> rows = new ArrayList<>();
  private final List<Observed> observations = new ArrayList<>();
  private final List<Entry> known = new ArrayList<>();
  private final PatientLabels labels = new PatientLabels();

  PatientJoin(String key, JoinSettings settings, Consumer<Decision> out) {
    this.key = key;
    this.settings = settings;
    this.out = out;
    this.run = new Run(Integer.MAX_VALUE, settings.today());
  }

  String key() {
    return key;
  }

  void addPlainRow(Visit visit, List<String> texts) {
    if (known.size() < Patient.MOST_RECORDS) {
      known.add(Entry.of(visit, run));
      labels.addRow(texts);
    }
  }

  /** Rows past the limit are rejected as they come, so that memory stays bounded. */
  void add(Gathered row) {
    if (isFull()) {
      write(row, Role.TOO_MANY_OBSERVATIONS, NO_VISIT);
      return;
    }
    rows.add(row);
    if (row.observed().concept == Concept.PERSON) {
      labels.addPerson(row.labels());
    } else {
      labels.addRow(row.labels());
    }
  }

  void decide() {
    boolean overflowed = isFull();
    dropOldVersions();
    if (rows.isEmpty()) {
      return;
    }
    for (Gathered row : rows) {
      observations.add(row.observed());
    }
    settings.history().ifPresent(history -> known.addAll(history.apply(key)));
    List<LocalDate> births = distinct(row -> row.observed().visit.birthDate());
    if (rows.size() > Patient.MOST_RECORDS) {
      boolean onlyMeasured = known.isEmpty() && observations.stream().noneMatch(Observed::isSign);
      giveAll(onlyMeasured && !overflowed ? Role.NO_PREGNANCY : Role.TOO_MANY_OBSERVATIONS);
    } else if (has(Concept.EXCLUDED_PERSON)) {
      giveAll(Role.FILTERED_OUT);
    } else if (isChild(births)) {
      giveAll(Role.CHILD);
    } else {
      RoleAssignment.place(observations, known, run);
      boolean twoPeople = births.size() > 1 || isOnTwoServers();
      for (Observed each : observations) {
        if (twoPeople && (each.role == Role.WEIGHING || each.role == Role.RECORD)) {
          each.role = each.role == Role.WEIGHING ? Role.TWO_PEOPLE : Role.LENDS;
        } else if (births.size() == 1) {
          each.visit = VisitCopies.withBirthDate(each.visit, births.get(0));
        }
      }
    }
    if (settings.history().isPresent()) {
      rows.forEach(
          row -> write(row, row.observed().role, new CompletedVisit(row.observed().visit, 0)));
    } else {
      complete();
    }
  }

  /** Counts the weighings for which the summary should say why they have no gestational age. */
  long weighingsDatedOnlyByDiagnosis() {
    boolean dated =
        known.stream().anyMatch(entry -> entry.start() != null)
            || observations.stream().anyMatch(each -> Facts.of(each.visit).start() != null);
    return dated || !has(Concept.PREGNANT) ? 0 : count(Role.WEIGHING);
  }

  /** Only the latest version of a FHIR resource counts, and not even that if it is withdrawn. */
  private void dropOldVersions() {
    Map<String, Long> latest = new HashMap<>();
    rows.forEach(row -> latest.merge(row.from().resource(), row.from().version(), Math::max));
    List<Gathered> all = List.copyOf(rows);
    rows.clear();
    for (Gathered row : all) {
      if (row.from().version() < latest.getOrDefault(row.from().resource(), 0L)) {
        write(row, Role.REPLACED, NO_VISIT);
      } else if (row.observed().concept == Concept.WITHDRAWN) {
        write(row, Role.WITHDRAWN, NO_VISIT);
      } else {
        rows.add(row);
      }
    }
  }

  /** Completes each weighing by the rules of a history that holds only this run's records. */
  private void complete() {
    Map<LocalDate, CompletedVisit> byDay = new HashMap<>();
    if (count(Role.WEIGHING) > 0) {
      List<Entry> entries = new ArrayList<>(known);
      for (Observed each : observations) {
        if (each.role == Role.WEIGHING || each.role == Role.RECORD) {
          entries.add(Entry.of(each.visit, run));
        }
      }
      PatientTimeline timeline = new PatientTimeline(Patient.of(key, entries), settings.rules());
      for (Pregnancy pregnancy : timeline.pregnancies().all()) {
        for (Weighing weighing : timeline.weighings(pregnancy)) {
          byDay.put(weighing.date(), weighing.completed());
        }
      }
    }
    for (Gathered row : rows) {
      Observed each = row.observed();
      if (each.role == Role.WEIGHING) {
        CompletedVisit day = byDay.getOrDefault(each.day, new CompletedVisit(each.visit, 0));
        Visit visit = VisitCopies.withWeight(day.visit(), each.visit.weight());
        write(row, each.role, new CompletedVisit(visit, day.marks() & BORROWING_MARKS));
      } else {
        write(row, each.role == Role.RECORD ? Role.LENDS : each.role, NO_VISIT);
      }
    }
  }

  /** Most people in an export have no pregnancy, so that role is not written down. */
  private void write(Gathered row, Role role, CompletedVisit visit) {
    if (role != Role.NO_PREGNANCY) {
      List<String> texts = labels.of(row.labels());
      out.accept(
          new Decision(row.place(), role, row.fingerprint(), visit, row.observed().height, texts));
    }
  }

  /**
   * A birth record gives the gestational age as the child's. So where no birth date says whose it
   * is, an age alone shows a pregnancy only beside a weight that a woman could have.
   */
  private boolean isChild(List<LocalDate> births) {
    if (births.size() == 1) {
      LocalDate grown = births.get(0).plusYears(CHILD_YEARS);
      List<LocalDate> days = distinct(row -> row.observed().day);
      if (!days.isEmpty()) {
        return days.stream().allMatch(grown::isAfter);
      }
    }
    return known.isEmpty()
        && observations.stream().anyMatch(Observed::isAge)
        && observations.stream().allMatch(PatientJoin::couldBeANewborns);
  }

  private static boolean couldBeANewborns(Observed each) {
    return switch (each.concept) {
      case WEIGHT -> each.soundness == Observed.Soundness.INFANT;
      case HEIGHT -> !each.isSound();
      case WEEKS, DAYS, FETUSES, PERSON -> true;
      default -> false;
    };
  }

  /** An id is unique on one server only. A {@code patientKey} such as a CPF is so everywhere. */
  private boolean isOnTwoServers() {
    return distinct(row -> row.from().server().isEmpty() ? null : row.from().server()).size() > 1
        && key.equals(labels.of(rows.get(0).labels()).get(0));
  }

  private boolean isFull() {
    return rows.size() >= MOST_IN_MEMORY;
  }

  private boolean has(Concept concept) {
    return observations.stream().anyMatch(each -> each.concept == concept);
  }

  private long count(Role role) {
    return observations.stream().filter(each -> each.role == role).count();
  }

  private void giveAll(Role role) {
    observations.forEach(each -> each.role = role);
  }

  private <T> List<T> distinct(Function<Gathered, @Nullable T> part) {
    return rows.stream().map(part).filter(Objects::nonNull).distinct().toList();
  }
}
