package dev.docket.clinic.followup;

import static dev.docket.messages.Bundles.FOLLOW_UP;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.followup.Reason.Kind;
import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Enrolment;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Teams;
import dev.docket.clinic.record.timeline.Ending;
import dev.docket.clinic.record.timeline.PatientTimeline;
import dev.docket.clinic.record.timeline.Pregnancies;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.clinic.record.timeline.WeightTrust;
import dev.docket.core.Decimal;
import dev.docket.core.Message;
import dev.docket.weightgain.Assessment;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Rating;
import dev.docket.weightgain.Warning;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides whether a patient belongs on the follow-up list on a day, and why. */
final class Triage {
  /** A loss from this gestational age on is a birth too. */
  private static final int STILLBIRTH_DAY = 20 * 7;

  private final Thresholds limits;
  private final Alarms alarms;
  private final Teams teams;

  Triage(Thresholds limits, Teams teams) {
    this.limits = limits;
    this.alarms = new Alarms(limits);
    this.teams = teams;
  }

  Standing standing(PatientTimeline timeline, LocalDate asOf) {
    Enrolment enrolment = teams.enrolment(timeline.patient(), asOf);
    Pregnancy current = timeline.pregnancies().latest(asOf);
    Standing standing = new Review(timeline, current, enrolment, asOf).standing();
    if (current == null || current.hasEndedBy(asOf)) {
      return standing;
    }
    // An old or mistyped last period must not hide her latest visit.
    Pregnancy misdated = timeline.pregnancies().misdated(current, asOf);
    Standing astray =
        misdated == null ? standing : new Review(timeline, misdated, enrolment, asOf).standing();
    return place(astray) < place(standing) ? astray : standing;
  }

  /** Ranks a standing by its first reason. All whose first is not pressing rank alike. */
  private static int place(Standing standing) {
    return standing.reasons().stream()
        .limit(1)
        .filter(Reason::isPressing)
        .mapToInt(reason -> reason.priority().place())
        .findFirst()
        .orElse(Integer.MAX_VALUE);
  }

  /** The review of one pregnancy on one day. */
  private final class Review {
    private final PatientTimeline timeline;
    private final @Nullable Pregnancy pregnancy;
    private final @Nullable Enrolment enrolment;
    private final LocalDate asOf;
    private final List<Weighing> weighings;
    private final @Nullable Weighing latest;
    private final List<Reason> reasons = new ArrayList<>();
    private boolean isUnderCare;

    /** The last day of which her records can tell: her roster's day, if a team has her. */
    private final LocalDate knownUpTo;

    Review(
        PatientTimeline timeline,
        @Nullable Pregnancy pregnancy,
        @Nullable Enrolment enrolment,
        LocalDate asOf) {
      this.timeline = timeline;
      this.pregnancy = pregnancy;
      this.enrolment = enrolment;
      this.asOf = asOf;
      weighings = pregnancy == null ? List.of() : timeline.weighings(pregnancy, asOf);
      latest = weighings.isEmpty() ? null : weighings.get(weighings.size() - 1);
      knownUpTo = enrolment != null && enrolment.leftOn() == null ? enrolment.roster().day() : asOf;
    }

    Standing standing() {
      Message otherwise = findReasons();
      Patient patient = timeline.patient();
      Pressures counted = new Pressures(limits, patient, pressuresCountFrom(), asOf);
      counted.add(reasons);
      BloodPressure shown = counted.latest();
      if (shown == null) {
        shown = new Pressures(limits, patient, LocalDate.MIN, asOf).latest();
      }
      return new Standing(
          timeline,
          pregnancy,
          weighings,
          enrolment,
          shown,
          reasons,
          reasons.isEmpty() ? otherwise : null);
    }

    /**
     * Returns the first day whose pressure can list her. Where nobody knows whether she is still
     * pregnant, only a recent one can.
     */
    private LocalDate pressuresCountFrom() {
      LocalDate recently = asOf.minusDays(limits.pressurePostnatalDays);
      if (pregnancy == null) {
        return recently;
      }
      // With no dating, she was pregnant for some time before her first visit.
      LocalDate start =
          pregnancy.isDated() ? pregnancy.opened() : asOf.minusDays(Gestation.BEYOND_TERM);
      Ending ending = pregnancy.ending();
      if (isUnderCare
          || reasons.stream().anyMatch(one -> one.priority() == Priority.CONFIRM_OUTCOME)) {
        return start;
      } else if (ending == null || !pregnancy.hasEndedBy(asOf)) {
        return Days.later(start, recently);
      }
      boolean birth =
          ending.outcome() == null
              || ending.outcome() == PregnancyOutcome.BIRTH
              || ending.outcome() == PregnancyOutcome.UNKNOWN
              || (ending.outcome() == PregnancyOutcome.LOSS
                  && (!pregnancy.isDated() || pregnancy.dayOn(ending.day()) >= STILLBIRTH_DAY));
      boolean died =
          anyRecord(facts -> facts.outcome() == PregnancyOutcome.DEATH)
              && !anyRecord(facts -> facts.outcome() == PregnancyOutcome.ONGOING);
      return birth && !died && !ending.day().isBefore(recently) ? start : LocalDate.MAX;
    }

    /** Adds her reasons, and returns what to say if there are none. */
    private Message findReasons() {
      if (pregnancy != null && pregnancy.hasEndedBy(asOf)) {
        return ended(requireNonNull(pregnancy.ending()));
      }
      LocalDate leftOn = enrolment == null ? null : enrolment.leftOn();
      if (enrolment != null && leftOn != null) {
        int days = Days.between(leftOn, asOf);
        boolean asking = days < limits.confirmOutcomeDays;
        if (asking) {
          reasons.add(Kind.LEFT_ROSTER.because(days, enrolment.roster().team(), leftOn));
        }
        if (asking || !isBackSince(leftOn)) {
          return FOLLOW_UP.get("unlisted.left", enrolment.roster().team(), leftOn);
        }
      }
      if (pregnancy == null) {
        recentRejection(LocalDate.MIN);
        return FOLLOW_UP.get("unlisted.no-pregnancy");
      }
      int age = Days.between(pregnancy.opened(), asOf);
      if (age >= (pregnancy.isDated() ? limits.leavingDay() : Gestation.BEYOND_TERM)) {
        recentRejection(LocalDate.MIN);
        // A visit this late means a wrong date, which must not take her off the list in silence.
        if (latest != null && latest.day() >= limits.leavingDay()) {
          checkVisit(latest);
        }
        return FOLLOW_UP.get("unlisted.too-long", age / 7);
      }
      underCare(pregnancy);
      return latest == null
          ? FOLLOW_UP.get("unlisted.not-yet-weighed")
          : FOLLOW_UP.get("unlisted.fine", latest.date(), latest.assessment().sentence());
    }

    private Message ended(Ending ending) {
      LocalDate weighed = ending.weighedSince();
      PregnancyOutcome outcome = ending.outcome();
      Message how = FOLLOW_UP.get("outcome." + (outcome == null ? "unknown" : outcome.word()));
      if (weighed != null
          && !weighed.isAfter(asOf)
          && Days.between(weighed, asOf) < limits.confirmOutcomeDays) {
        reasons.add(Kind.WEIGHED_AFTER_OUTCOME.because(0, weighed, how));
      } else {
        // A weighing this long after the end would be the first of her next pregnancy.
        recentRejection(ending.day().plusDays(Pregnancies.POSTNATAL_DAYS + 1));
      }
      return switch (ending.basis()) {
        case END_DATE -> FOLLOW_UP.get("unlisted.ended", ending.day(), how);
        case POSTNATAL_DATE -> FOLLOW_UP.get("unlisted.postnatal", ending.day());
        case NOTED -> FOLLOW_UP.get("unlisted.noted", ending.day(), how);
      };
    }

    private boolean isBackSince(LocalDate leftOn) {
      return (latest != null && !latest.date().isBefore(leftOn))
          || (pregnancy != null && !pregnancy.opened().isBefore(leftOn));
    }

    private void underCare(Pregnancy open) {
      isUnderCare = true;
      if (anyRecord(facts -> facts.hasEmpty(Facts.UNPLACED_ENDING))
          && !anyRecord(facts -> facts.outcome() == PregnancyOutcome.ONGOING)) {
        reasons.add(Kind.UNPLACED_ENDING.because(0));
      }
      int day = open.dayOn(asOf);
      if (day >= limits.pastDueDay) {
        reasons.add(Kind.PAST_DUE.because(day, day / 7, day % 7));
      }
      alarms.add(weighings, reasons);
      if (day >= limits.postTermDay && day < limits.pastDueDay) {
        reasons.add(Kind.POST_TERM.because(day % 7, day / 7, day % 7));
      }
      if (latest != null && latest.trust() == Weighing.Trust.DOUBTED) {
        reasons.add(doubted(latest));
      }
      rejection(entry -> true);
      Entry refused = timeline.refusedDating();
      if (refused != null) {
        reasons.add(
            Kind.CONFLICTING_DATING.because(0, requireNonNull(refused.start()), open.opened()));
      }
      if (latest != null) {
        checkVisit(latest);
      }
      overdue(open);
      if (latest != null) {
        nextVisit(latest.assessment());
      }
    }

    private Reason doubted(Weighing visit) {
      WeightTrust.Doubt doubt = requireNonNull(visit.doubt());
      Decimal kg = requireNonNull(visit.kg());
      Message trusted =
          doubt.trustedOn() == null
              ? FOLLOW_UP.get("weight-before", shown(doubt.trustedKg()))
              : FOLLOW_UP.get("weight-on", shown(doubt.trustedKg()), doubt.trustedOn());
      Object slip =
          doubt.likelyKg() == null ? "" : FOLLOW_UP.get("likely-slip", shown(doubt.likelyKg()));
      double urgency = kg.minus(doubt.trustedKg()).abs().toDouble();
      return Kind.DOUBTED_WEIGHT.because(urgency, shown(kg), trusted, slip);
    }

    /**
     * Outside a pregnancy under way, a rejected record lists her only while files still have it.
     */
    private void recentRejection(LocalDate datedFrom) {
      rejection(
          entry ->
              Days.between(entry.read().run().asOf(), asOf) <= limits.checkRecordDays
                  && !requireNonNullElse(fault(entry).date(), LocalDate.MIN).isBefore(datedFrom));
    }

    private void rejection(Predicate<Entry> counts) {
      for (Entry entry : timeline.openRejections()) {
        RecordFault fault = fault(entry);
        LocalDate day = Days.earlier(entry.firstRun().asOf(), fault.date());
        if (counts.test(entry) && (fault.date() == null || !day.isAfter(asOf))) {
          RecordOrigin read = entry.read();
          reasons.add(
              Kind.REJECTED_RECORD.because(
                  Days.between(day, asOf),
                  FaultWording.of(fault),
                  read.source().name(),
                  Long.toString(read.line())));
          return;
        }
      }
    }

    private void checkVisit(Weighing visit) {
      if (Days.between(visit.date(), knownUpTo) > limits.checkRecordDays) {
        return;
      }
      int daysAgo = Days.between(visit.date(), asOf);
      Assessment found = visit.assessment();
      if (found.rating() == Rating.UNRATED
          && found.warnings().stream().anyMatch(this::canBeMended)) {
        reasons.add(Kind.NOT_ASSESSED.because(daysAgo, found.sentence()));
      }
      if (visit.has(Warning.UNUSUAL_GAIN) && !visit.isConfirmed()) {
        reasons.add(new Reason(Kind.UNUSUAL_GAIN, Warning.UNUSUAL_GAIN.message(), daysAgo));
      }
      if (visit.has(Warning.UNUSUAL_HEIGHT)
          && !anyRecord(
              facts ->
                  facts.statedOn() != null
                      && Objects.equals(facts.visit().heightM(), visit.visit().heightM()))) {
        reasons.add(new Reason(Kind.UNUSUAL_HEIGHT, Warning.UNUSUAL_HEIGHT.message(), daysAgo));
      }
    }

    /** What the standard does not cover, or she does not know, is no fault in her record. */
    private boolean canBeMended(Warning cause) {
      return switch (cause) {
        case OUTSIDE_TABLE, TRIPLETS, UNDERWEIGHT_TWINS, TWINS_NOT_COVERED -> false;
        case NO_PRE_WEIGHT -> !anyRecord(facts -> facts.hasEmpty(Facts.UNKNOWN_PRE_WEIGHT));
        default -> cause.preventsRating();
      };
    }

    private boolean anyRecord(Predicate<Facts> test) {
      return pregnancy != null && pregnancy.entries().stream().map(Entry::facts).anyMatch(test);
    }

    /** It is judged as of her roster's day, so that a stalled export makes nobody overdue. */
    private void overdue(Pregnancy open) {
      LocalDate from =
          latest != null ? latest.date() : Days.later(open.firstRun().asOf(), open.opened());
      int days = Days.between(from, knownUpTo);
      long late = days - limits.daysBetweenWeighings(open.dayOn(knownUpTo));
      if (latest == null) {
        // With no dating, she is at least as far on as the time since her first visit.
        late =
            Math.max(
                late, Days.between(open.opened(), knownUpTo) + 1 - 7L * limits.neverWeighedWeek);
      }
      if (late > 0) {
        Kind kind = latest == null ? Kind.NEVER_WEIGHED : Kind.NOT_WEIGHED;
        reasons.add(kind.because((double) late, days));
      }
    }

    /** Some tables' ranges lie below zero early on, but no woman is asked to lose weight. */
    private void nextVisit(Assessment found) {
      boolean below = found.rating() == Rating.INSUFFICIENT;
      if (below
          || (found.rating() == Rating.EXCESSIVE && requireNonNull(found.gainKg()).signum() > 0)) {
        Kind kind = below ? Kind.BELOW_RANGE : Kind.ABOVE_RANGE;
        reasons.add(kind.because(found.kgOutside().toDouble(), found.sentence()));
      }
    }
  }

  private static RecordFault fault(Entry rejected) {
    return requireNonNull(rejected.facts().fault());
  }

  /** Returns a weight as typed, unless a conversion from pounds has given it a tail of digits. */
  static Decimal shown(Decimal kg) {
    return kg.scale() > 3 ? kg.round(2) : kg;
  }
}
