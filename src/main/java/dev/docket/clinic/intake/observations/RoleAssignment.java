package dev.docket.clinic.intake.observations;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.timeline.Pregnancies;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Gives each of one woman's observations its role, and makes it a record such as a table with one
 * visit a row would have. Which record then lends what is for the clinic's rules to say. The result
 * does not depend on the order of the observations.
 */
public final class RoleAssignment {
  /** Someone whose latest observation was made before this age is a child. */
  private static final int CHILD_YEARS = 8;

  private static final Comparator<Observed> BY_DAY =
      Comparator.comparing(each -> each.day, Comparator.nullsFirst(Comparator.naturalOrder()));

  private final List<Observed> observations;
  private final List<Entry> known;
  private final Run run;
  private final boolean allPregnant;

  private RoleAssignment(
      List<Observed> observations, List<Entry> known, Run run, boolean allPregnant) {
    this.allPregnant = allPregnant;
    this.observations = observations;
    this.known = known;
    this.run = run;
  }

  /**
   * Gives the roles.
   *
   * @param known her other records: the run's plain rows, and what a history holds
   * @param onTwoServers whether her id is from two FHIR servers, and so may be two people's
   * @param allPregnant whether a last period needs no other sign of a pregnancy
   * @return how many weighings are in a pregnancy that only a diagnosis shows
   */
  public static long assign(
      List<Observed> observations,
      List<Entry> known,
      Run run,
      boolean onTwoServers,
      boolean allPregnant) {
    RoleAssignment roles = new RoleAssignment(observations, known, run, allPregnant);
    List<LocalDate> births =
        observations.stream()
            .map(each -> each.visit.birthDate())
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    if (roles.has(Concept.EXCLUDED_PERSON) || roles.isChild(births)) {
      Role role = roles.has(Concept.EXCLUDED_PERSON) ? Role.FILTERED_OUT : Role.CHILD;
      observations.forEach(each -> each.role = role);
      return 0;
    }
    roles.place();
    if (known.isEmpty() && observations.stream().allMatch(roles::tellsNothingOfToday)) {
      observations.forEach(each -> each.role = Role.NO_PREGNANCY);
    }
    for (Observed each : observations) {
      if ((births.size() > 1 || onTwoServers)
          && (each.role == Role.WEIGHING || each.role == Role.RECORD)) {
        each.role = each.role == Role.WEIGHING ? Role.TWO_PEOPLE : Role.LENDS;
      } else if (births.size() == 1) {
        each.visit = each.visit.withBirthDate(births.get(0));
      }
    }
    return roles.isDated() || !roles.has(Concept.PREGNANT)
        ? 0
        : observations.stream().filter(each -> each.role == Role.WEIGHING).count();
  }

  /** A birth or a loss of over a year ago does not by itself make her a patient of the clinic. */
  private boolean tellsNothingOfToday(Observed each) {
    LocalDate end = each.visit.endDate();
    return (each.concept.isEnding() && end != null)
        ? Days.between(end, run.asOf()) > Pregnancies.LATEST_END_DAYS
        : each.role == Role.NO_PREGNANCY
            || each.role == Role.OUTSIDE_PREGNANCY
            || each.role == Role.LENDS;
  }

  private boolean isDated() {
    return known.stream().anyMatch(entry -> entry.start() != null)
        || observations.stream().anyMatch(each -> Facts.of(each.visit).start() != null);
  }

  private boolean has(Concept concept) {
    return observations.stream().anyMatch(each -> each.concept == concept);
  }

  /**
   * A birth record gives the gestational age as the child's. So where no birth date says whose it
   * is, an age alone shows a pregnancy only beside a weight that a woman could have.
   */
  private boolean isChild(List<LocalDate> births) {
    Set<LocalDate> days = daysOf(each -> true);
    if (births.size() == 1 && !days.isEmpty()) {
      return days.stream().allMatch(births.get(0).plusYears(CHILD_YEARS)::isAfter);
    }
    return known.isEmpty()
        && observations.stream().anyMatch(Observed::isAge)
        && observations.stream().allMatch(RoleAssignment::couldBeANewborns);
  }

  private static boolean couldBeANewborns(Observed each) {
    return switch (each.concept) {
      case WEIGHT -> each.soundness == Observed.Soundness.INFANT;
      case HEIGHT -> !each.isSound();
      case WEEKS, DAYS, FETUSES, PERSON -> true;
      default -> false;
    };
  }

  private void place() {
    Map<LocalDate, Dating> ages = joinAges();
    Set<LocalDate> notPregnant = daysOf(each -> each.concept == Concept.NOT_PREGNANT);
    LastPeriods periods = new LastPeriods(observations, known);
    boolean anySign = !known.isEmpty() || observations.stream().anyMatch(Observed::isSign);
    for (Observed each : observations) {
      LocalDate lmp = each.dating().lmp();
      boolean began =
          (lmp == null ? anySign : periods.beganPregnancy(lmp))
              || (allPregnant && !notPregnant.contains(each.day));
      if (each.concept == Concept.LMP ? began : placesPregnancy(each)) {
        each.use();
      }
    }
    Pregnancies pregnancies = pregnancies();
    if (replaceDates(pregnancies)) {
      pregnancies = pregnancies();
    }
    if (observations.stream().anyMatch(each -> each.concept.isEnding())) {
      new ObservedEndings(observations, new Spans(pregnancies, observations), run.asOf()).place();
      pregnancies = pregnancies();
    }
    Spans spans = new Spans(pregnancies, observations);
    if (spans.isEmpty()) {
      observations.stream()
          .filter(
              each ->
                  each.role != Role.FAULTY
                      && !(each.concept.isEnding() && each.role == Role.RECORD))
          .forEach(each -> each.role = Role.NO_PREGNANCY);
      return;
    }
    for (Observed each : observations) {
      if (each.concept.isWeighing() && !notPregnant.contains(each.day)) {
        placeWeighing(each, ages, spans);
      } else if (each.concept == Concept.PREGNANT && each.isSound()) {
        placeDiagnosis(each, spans);
      } else if (each.concept == Concept.PERSON) {
        each.role = each.isSound() ? Role.LENDS : Role.FAULTY;
      }
    }
    Set<LocalDate> weighed = daysOf(each -> each.role == Role.WEIGHING);
    for (Observed each : observations) {
      if (each.isAge() && each.role == Role.RECORD && weighed.contains(each.day)) {
        each.role = Role.LENDS;
      }
    }
    new LastingValues(observations, spans, run.asOf()).place();
  }

  private static boolean placesPregnancy(Observed each) {
    return switch (each.concept) {
      case DUE_DATE, ULTRASOUND_DUE_DATE, PERIOD_DUE_DATE, END_DATE, PREGNANT, DELIVERY_WEIGHT ->
          true;
      case BIRTH, LOSS -> ObservedEndings.isEvent(each);
      case WEEKS, DAYS -> each.role != Role.LENDS;
      default -> false;
    };
  }

  /** Adds odd days to the same day's whole weeks, and returns each day's gestational age. */
  private Map<LocalDate, Dating> joinAges() {
    Map<LocalDate, Integer> oddDays = new HashMap<>();
    for (Observed each : observations) {
      if (each.concept == Concept.DAYS && each.isSound() && each.dating().typedDay() < 7) {
        oddDays.merge(each.day, each.dating().typedDay(), Math::max);
        each.role = Role.LENDS;
      }
    }
    Map<LocalDate, Dating> ages = new HashMap<>();
    for (Observed each : observations) {
      if (each.isAge() && each.isSound() && each.role != Role.LENDS) {
        int age = each.dating().typedDay();
        int odd = age % 7 == 0 ? oddDays.getOrDefault(each.day, 0) : 0;
        each.placeOn(each.day, age + odd, each.dating().ambiguous());
        ages.merge(each.day, each.dating(), (a, b) -> a.typedDay() >= b.typedDay() ? a : b);
      }
    }
    return ages;
  }

  /** Sorts all that dates or ends a pregnancy, by the clinic's rules. */
  private Pregnancies pregnancies() {
    Set<Visit> dates = new HashSet<>();
    for (Observed each : observations) {
      boolean denied =
          (each.concept == Concept.LMP || each.concept.isEnding()) && each.role != Role.RECORD;
      if (!denied && each.role != Role.REPLACED) {
        dates.add(datesOf(each));
      }
    }
    List<Entry> entries = new ArrayList<>(known);
    for (Visit visit : dates) {
      Entry entry = Entry.of(visit, run);
      if (entry.start() != null || visit.endDate() != null) {
        entries.add(entry);
      }
    }
    return Pregnancies.of(Patient.of("", entries));
  }

  /** The day on which a value was recorded says nothing, unless the value is an age on that day. */
  private static Visit datesOf(Observed each) {
    Dating dating = each.dating();
    boolean isAge = each.isAge() && each.role == Role.RECORD;
    Dating kept =
        isAge ? dating : new Dating(null, dating.dueDate(), dating.lmp(), Gestation.UNKNOWN, false);
    return Facts.NO_VISIT.with(kept).withEnd(each.visit.endDate());
  }

  /** Keeps each pregnancy's latest last period and due date. Tells whether any other was there. */
  private boolean replaceDates(Pregnancies pregnancies) {
    boolean any = false;
    for (Pregnancy pregnancy : pregnancies.all()) {
      Set<Visit> dates = new HashSet<>();
      pregnancy.entries().forEach(entry -> dates.add(entry.visit()));
      List<Observed> periods = recordsOf(Concept.LMP, dates);
      List<Observed> dueDates = recordsOf(Concept.DUE_DATE, dates);
      List<Observed> scans = recordsOf(Concept.ULTRASOUND_DUE_DATE, dates);
      List<Observed> workedOut = recordsOf(Concept.PERIOD_DUE_DATE, dates);
      // A due date that only restates a last period gives way to any other.
      Set<LocalDate> starts = new HashSet<>();
      periods.forEach(period -> starts.add(period.dating().lmp()));
      for (Observed due : dueDates) {
        if (!scans.isEmpty() || starts.contains(due.dating().start())) {
          due.role = Role.REPLACED;
          any = true;
        }
      }
      dueDates.removeIf(due -> due.role == Role.REPLACED);
      periods.addAll(workedOut);
      any |= keepLatest(periods);
      any |= keepLatest(scans);
      any |= keepLatest(dueDates);
    }
    return any;
  }

  private List<Observed> recordsOf(Concept concept, Set<Visit> dates) {
    List<Observed> found = new ArrayList<>();
    for (Observed each : observations) {
      if (each.concept == concept && each.role == Role.RECORD && dates.contains(datesOf(each))) {
        found.add(each);
      }
    }
    return found;
  }

  private static boolean keepLatest(List<Observed> rivals) {
    rivals.sort(BY_DAY);
    boolean any = false;
    for (Observed each : rivals) {
      if (BY_DAY.compare(each, rivals.get(rivals.size() - 1)) < 0) {
        each.role = Role.REPLACED;
        any = true;
      }
    }
    return any;
  }

  private static void placeWeighing(Observed each, Map<LocalDate, Dating> ages, Spans spans) {
    Dating age = ages.get(each.day);
    if (each.day == null || age != null || spans.holding(each.day) != null) {
      each.use();
    }
    if (age != null) {
      each.placeOn(each.day, age.typedDay(), age.ambiguous());
    }
  }

  /** A diagnosis opens a pregnancy where nothing better does; otherwise it can only end one. */
  private static void placeDiagnosis(Observed each, Spans spans) {
    Span span = each.day == null ? null : spans.holding(each.day);
    if (span == null || !span.first().equals(span.anchor().visitDate())) {
      each.placeOn(null, Gestation.UNKNOWN, false);
      each.role = each.visit.endDate() == null ? Role.LENDS : Role.RECORD;
    }
  }

  private Set<LocalDate> daysOf(Predicate<Observed> wanted) {
    Set<LocalDate> days = new HashSet<>();
    for (Observed each : observations) {
      if (each.day != null && wanted.test(each)) {
        days.add(each.day);
      }
    }
    return days;
  }
}
