package dev.docket.clinic.review;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Enrolment;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PracticeCounts;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.Teams;
import dev.docket.clinic.record.timeline.Ending;
import dev.docket.clinic.record.timeline.PatientTimeline;
import dev.docket.clinic.record.timeline.Pregnancies;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.weightgain.BmiClass;
import dev.docket.weightgain.Gestation;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One pregnancy as a review counts it: when she was in care, and when and how that ended. */
final class ReviewedPregnancy {
  /** The day on which the Ministry's indicator C3 closes a pregnancy that has no outcome. */
  static final int LAST_DAY = 294;

  private static final int EARLIEST_BIRTH_DAY = 22 * 7;
  private static final int LAST_EARLY_DAY = 12 * 7 + 6;
  private static final int ENOUGH_WEIGHINGS = 7;
  private static final int FINAL_WEIGHING_DAYS = 4 * 7;

  private final Patient patient;
  private final Pregnancy pregnancy;
  private final Teams teams;
  private final List<Weighing> visits;
  private final List<Weighing> prenatal = new ArrayList<>();
  private final @Nullable LocalDate firstRosterDay;
  private final @Nullable LocalDate inCareFrom;

  /** Day 294, or the eve of her next pregnancy if that began sooner. */
  private final LocalDate limit;

  private final @Nullable Ending ending;
  private final @Nullable LocalDate nextOpened;

  /** Takes the day on which her next pregnancy opened; null if she has had no other since. */
  private ReviewedPregnancy(
      PatientTimeline timeline, Pregnancy pregnancy, @Nullable LocalDate next, Teams teams) {
    this.patient = timeline.patient();
    this.pregnancy = pregnancy;
    this.teams = teams;
    ending = pregnancy.ending();
    nextOpened = next;
    visits = timeline.weighings(pregnancy);
    for (Weighing visit : visits) {
      if (visit.trust() != Weighing.Trust.POSTNATAL
          && Days.between(pregnancy.opened(), visit.date()) < Gestation.BEYOND_TERM) {
        prenatal.add(visit);
      }
    }
    // If she was still weighed in this one, the next is likelier to be a mistyped last period.
    limit =
        next != null && !wasWeighedBetween(next, LocalDate.MAX)
            ? Days.earlier(day294(), next.minusDays(1))
            : day294();
    firstRosterDay = firstRosterDay();
    inCareFrom =
        prenatal.isEmpty() ? firstRosterDay : Days.earlier(prenatal.get(0).date(), firstRosterDay);
  }

  /** Returns a woman's pregnancies, the earliest first. */
  static List<ReviewedPregnancy> allOf(PatientTimeline timeline, Teams teams) {
    List<Pregnancy> all = List.copyOf(timeline.pregnancies().all());
    List<ReviewedPregnancy> reviewed = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      LocalDate next = i + 1 < all.size() ? all.get(i + 1).opened() : null;
      reviewed.add(new ReviewedPregnancy(timeline, all.get(i), next, teams));
    }
    return reviewed;
  }

  Patient patient() {
    return patient;
  }

  /** Returns the day of 0w0d; null if nothing dates the pregnancy. */
  @Nullable LocalDate lastPeriod() {
    return pregnancy.isDated() ? pregnancy.opened() : null;
  }

  /** Returns all its weighings in order, the postnatal ones too. */
  List<Weighing> visits() {
    return visits;
  }

  /** Returns its weighings while she was pregnant, in order, whether trusted or not. */
  List<Weighing> prenatal() {
    return prenatal;
  }

  /** Returns her earliest weighing or roster day; null if she had neither while pregnant. */
  @Nullable LocalDate inCareFrom() {
    return wasEverInCare() ? inCareFrom : null;
  }

  @Nullable Ending ending() {
    return ending;
  }

  /** Returns the outcome on record. An end with none is a birth from 22w0d, and a loss before. */
  @Nullable PregnancyOutcome outcome() {
    if (ending == null || ending.outcome() != null) {
      return ending == null ? null : ending.outcome();
    }
    if (Days.between(pregnancy.opened(), ending.day()) >= EARLIEST_BIRTH_DAY) {
      return PregnancyOutcome.BIRTH;
    }
    // With no dating, her first visit may have been in any week.
    return pregnancy.isDated() ? PregnancyOutcome.LOSS : null;
  }

  /** Returns the day of the first roster to lack her, if she left while pregnant, for good. */
  @Nullable LocalDate leftRoster() {
    return leftBy(ending == null ? limit : Days.earlier(limit, ending.day()));
  }

  /** Returns the day on which it is counted as ended or as excluded. */
  LocalDate closedOn() {
    return ending != null ? Days.earlier(limit, ending.day()) : Days.earlier(limit, leftRoster());
  }

  boolean isUnderWayIn(ReviewPeriod period) {
    boolean exact = ending != null && ending.basis() == Ending.Basis.END_DATE;
    return period.overlaps(pregnancy.opened(), ending != null && exact ? ending.day() : closedOn());
  }

  boolean isInCareIn(ReviewPeriod month) {
    if (inCareFrom == null || !month.overlaps(inCareFrom, limit) || !wasEverInCare()) {
      return false;
    }
    // She may be off the rosters for whole months, and then come back.
    LocalDate left = leftBy(Days.earlier(month.to(), closedOn()));
    return !Days.earlier(closedOn(), left).isBefore(month.from());
  }

  /** Returns the indicators that count it in the month of {@link #closedOn}. */
  List<Indicator> closing() {
    if (outcome() != PregnancyOutcome.BIRTH && !reachedDay294InCare()) {
      return ending != null || wasEverInCare() ? List.of(Indicator.EXCLUDED) : List.of();
    }
    List<Indicator> counted = new ArrayList<>(List.of(Indicator.ENDED));
    PracticeCounts practices = practices();
    Integer earlyVisits = practices.earlyVisits();
    Integer measurements = practices.measurements();
    if (earlyVisits != null ? earlyVisits > 0 : wasWeighedEarly()) {
      counted.add(Indicator.EARLY_START);
    }
    if (measurements != null ? measurements >= ENOUGH_WEIGHINGS : wasWeighedEnough()) {
      counted.add(Indicator.SEVEN_WEIGHINGS);
    }
    if (earlyVisits != null) {
      counted.add(Indicator.EARLY_START_FROM_ESUS);
    }
    if (measurements != null) {
      counted.add(Indicator.SEVEN_WEIGHINGS_FROM_ESUS);
    }
    return counted;
  }

  /** Returns the newest counts that e-SUS gave for it; each is null if it gave none. */
  PracticeCounts practices() {
    LocalDate opened = pregnancy.opened();
    PracticeCounts newest = new PracticeCounts(null, opened, null, null);
    for (PracticeCounts counts : patient.practices()) {
      LocalDate start = counts.start();
      LocalDate within = start != null ? start : counts.day();
      // A row with no dating may be one of the weeks for which she stays listed after the birth.
      LocalDate last =
          start != null
              ? closedOn()
              : Days.earlier(closedOn().plusDays(Pregnancies.POSTNATAL_DAYS), nextOpened);
      if ((start != null && Pregnancies.isNear(start, opened))
          || (!within.isBefore(opened) && within.isBefore(last))) {
        newest = newest.updatedBy(counts);
      }
    }
    return newest;
  }

  /** Returns her last trusted weighing, if it was within four weeks before a birth; else null. */
  @Nullable Weighing finalWeighing() {
    if (ending == null || outcome() != PregnancyOutcome.BIRTH) {
      return null;
    }
    return lastTrustedIn(
        new ReviewPeriod(ending.day().minusDays(FINAL_WEIGHING_DAYS), ending.day()));
  }

  @Nullable Weighing lastTrustedIn(ReviewPeriod days) {
    Weighing last = null;
    for (Weighing weighing : prenatal) {
      if (weighing.trust() == Weighing.Trust.TRUSTED && days.contains(weighing.date())) {
        last = weighing;
      }
    }
    return last;
  }

  boolean wasWeighedBetween(LocalDate first, LocalDate last) {
    for (Weighing weighing : prenatal) {
      if (!weighing.date().isBefore(first) && !weighing.date().isAfter(last)) {
        return true;
      }
    }
    return false;
  }

  /** Returns her class before the pregnancy, by the last weighing that gives one. */
  @Nullable BmiClass bmiClass() {
    BmiClass found = null;
    for (int i = visits.size() - 1; i >= 0 && found == null; i--) {
      found = visits.get(i).assessment().bmiClass();
    }
    return found;
  }

  /**
   * Returns the day from which the history can have seen her weighings. That is the night on which
   * it first recorded her, unless it was then given older rosters or several past visits. One past
   * weighing shows nothing, since an export gives a woman's latest, however old.
   */
  LocalDate seenFrom() {
    LocalDate recorded = Days.earlier(pregnancy.firstRun().asOf(), firstRosterDay);
    boolean pastVisits = prenatal.size() > 1 && !prenatal.get(1).date().isAfter(recorded);
    return pastVisits && prenatal.get(0).entry().roster() == null
        ? prenatal.get(0).date()
        : recorded;
  }

  private boolean wasWeighedEarly() {
    return pregnancy.isDated()
        && wasWeighedBetween(pregnancy.opened(), pregnancy.opened().plusDays(LAST_EARLY_DAY));
  }

  private boolean wasWeighedEnough() {
    return prenatal.size() >= ENOUGH_WEIGHINGS
        && !prenatal.get(ENOUGH_WEIGHINGS - 1).date().isAfter(closedOn());
  }

  private boolean wasEverInCare() {
    return inCareFrom != null && !inCareFrom.isAfter(closedOn());
  }

  /** An outcome with no date of its own may have come before day 294, whenever it was noted. */
  private boolean reachedDay294InCare() {
    boolean overSooner =
        ending != null
            && (ending.basis() != Ending.Basis.END_DATE || !ending.day().isAfter(day294()));
    return pregnancy.isDated()
        && limit.equals(day294())
        && !overSooner
        && wasEverInCare()
        && leftRoster() == null;
  }

  private LocalDate day294() {
    return pregnancy.opened().plusDays(LAST_DAY);
  }

  /**
   * Returns the day on which she left the rosters, if by a day none or no weighing has her back.
   */
  private @Nullable LocalDate leftBy(LocalDate day) {
    Enrolment enrolment = firstRosterDay == null ? null : teams.enrolment(patient, day);
    LocalDate left = enrolment == null ? null : enrolment.leftOn();
    return left == null || wasWeighedBetween(left.plusDays(1), day) ? null : left;
  }

  /** A roster keeps her for some weeks after a birth, in a row that dates the earlier pregnancy. */
  private @Nullable LocalDate firstRosterDay() {
    LocalDate opened = pregnancy.opened();
    LocalDate first = null;
    for (Entry entry : patient.entries()) {
      LocalDate start = entry.rosters().isEmpty() ? null : entry.start();
      if (start == null || start.isAfter(opened) || Pregnancies.isNear(start, opened)) {
        for (Roster roster : entry.rosters()) {
          if (!roster.day().isBefore(opened) && !roster.day().isAfter(limit)) {
            first = Days.earlier(roster.day(), first);
          }
        }
      }
    }
    return first;
  }
}
