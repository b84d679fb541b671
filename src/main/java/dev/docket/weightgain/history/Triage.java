package dev.docket.weightgain.history;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Decimal;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.weightgain.Assessment;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Rating;
import dev.docket.weightgain.Warning;
import dev.docket.weightgain.Weight;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides whether a patient belongs on the follow-up list, and why. */
final class Triage {
  private static final Option OUTCOME_WEEK = whole("confirm_outcome_week", 42);
  private static final Option OUTCOME_DAYS = whole("confirm_outcome_days", 30);
  private static final Option LOSS = Option.of("act_loss_percent", Option.Type.DECIMAL, "5");
  private static final Option RAPID = Option.of("rapid_gain_kg_per_week", Option.Type.DECIMAL, "1");
  private static final Option RAPID_WEEK = whole("rapid_gain_after_week", 20);
  private static final Option RAPID_DAYS = whole("rapid_gain_days", 7);
  private static final Option CHECK_DAYS = whole("check_record_days", 30);
  private static final Option OVERDUE = whole("overdue_weeks", 6);
  private static final Option OVERDUE_FROM_28 = whole("overdue_weeks_from_28", 3);
  private static final Option OVERDUE_FROM_36 = whole("overdue_weeks_from_36", 2);

  static final List<Option> OPTIONS =
      List.of(
          OUTCOME_WEEK,
          OUTCOME_DAYS,
          LOSS,
          RAPID,
          RAPID_WEEK,
          RAPID_DAYS,
          CHECK_DAYS,
          OVERDUE,
          OVERDUE_FROM_28,
          OVERDUE_FROM_36);

  private static final Decimal HUNDRED = Decimal.of(100);

  /** Enough decimals of a rate that rounding cannot carry it across a threshold. */
  private static final int RATE_DECIMALS = 12;

  private final Options options;

  Triage(Options options) {
    this.options = options;
  }

  /** Returns how many days after her last date of any kind a patient can still be listed. */
  long reach() {
    return Math.max(
        Math.max(Gestation.BEYOND_TERM, leavingDay()), options.integer(CHECK_DAYS) + 1L);
  }

  /**
   * Sums up a pregnancy; null if it is over.
   *
   * @param weighings its visits up to {@code asOf}, in order
   * @param firstRecorded gives the day on which the history first heard of it
   */
  @Nullable Standing standing(
      Pregnancy pregnancy,
      List<Weighing> weighings,
      LocalDate asOf,
      Supplier<LocalDate> firstRecorded) {
    int dayNow = pregnancy.dayOn(asOf);
    if (pregnancy.hasEndedBy(asOf)
        || (dayNow == Gestation.UNKNOWN
            && Days.between(pregnancy.opened(), asOf) >= Gestation.BEYOND_TERM)) {
      return null;
    }
    if (weighings.isEmpty()) {
      return new Standing(null, dayNow, Days.between(firstRecorded.get(), asOf), null);
    }
    Weighing latest = weighings.get(weighings.size() - 1);
    return new Standing(latest, dayNow, Days.between(latest.date(), asOf), rapidGain(weighings));
  }

  /**
   * Returns every reason that fits, in the order of their priorities; none if she is not listed.
   */
  List<Reason> reasons(Standing standing) {
    List<Reason> reasons = new ArrayList<>();
    Weighing latest = standing.latest();
    int dayNow = standing.dayNow();
    if (dayNow >= leavingDay()) {
      // A visit this late means a wrong date, which must not take her off the list in silence.
      if (latest != null && latest.assessment().day() >= leavingDay()) {
        checkRecord(latest, standing.daysUnweighed(), reasons);
      }
      return reasons;
    }
    if (dayNow >= days(OUTCOME_WEEK)) {
      reasons.add(Reason.of(Priority.CONFIRM_OUTCOME, dayNow, "past-due", dayNow / 7, dayNow % 7));
    }
    if (latest != null) {
      act(latest, standing.rapidGain(), reasons);
      checkRecord(latest, standing.daysUnweighed(), reasons);
    }
    long late = standing.daysUnweighed() - days(intervalOn(dayNow));
    if (late > 0) {
      String code = latest == null ? "never-weighed" : "not-weighed";
      reasons.add(Reason.of(Priority.OVERDUE, (double) late, code, standing.daysUnweighed()));
    }
    if (latest != null) {
      nextVisit(latest.assessment(), reasons);
    }
    return reasons;
  }

  private @Nullable Decimal rapidGain(List<Weighing> weighings) {
    Weighing latest = weighings.get(weighings.size() - 1);
    if (latest.assessment().day() <= days(RAPID_WEEK)) {
      return null;
    }
    for (int i = weighings.size() - 2; i >= 0; i--) {
      Weighing earlier = weighings.get(i);
      Decimal rate = latest.kgPerWeekSince(earlier, RATE_DECIMALS);
      if (rate != null
          && Days.between(earlier.date(), latest.date()) >= options.integer(RAPID_DAYS)) {
        return rate.isGreaterThan(options.decimal(RAPID)) ? rate.round(2) : null;
      }
    }
    return null;
  }

  private void act(Weighing latest, @Nullable Decimal rapidGain, List<Reason> reasons) {
    Weight before = latest.visit().preWeight();
    Weight now = latest.visit().weight();
    if (before != null && now != null) {
      Decimal lost = before.kg().minus(now.kg());
      if (lost.times(HUNDRED).isGreaterThan(before.kg().times(options.decimal(LOSS)))) {
        Decimal percent = lost.times(HUNDRED).dividedBy(before.kg(), 1, RoundingMode.HALF_UP);
        Decimal kg = lost.round(2).stripZeros();
        reasons.add(Reason.of(Priority.ACT, kg.toDouble(), "weight-loss", kg, percent));
      }
    }
    if (rapidGain != null) {
      reasons.add(
          Reason.of(Priority.ACT, rapidGain.toDouble(), "rapid-gain", rapidGain.stripZeros()));
    }
  }

  private void checkRecord(Weighing latest, int daysAgo, List<Reason> reasons) {
    if (daysAgo > options.integer(CHECK_DAYS)) {
      return;
    }
    Assessment found = latest.assessment();
    if (found.rating() == Rating.UNRATED) {
      reasons.add(Reason.of(Priority.CHECK_RECORD, daysAgo, "not-assessed", found.sentence()));
    }
    for (Warning doubt : List.of(Warning.UNUSUAL_GAIN, Warning.UNUSUAL_HEIGHT)) {
      if (latest.has(doubt)) {
        reasons.add(new Reason(Priority.CHECK_RECORD, doubt.message(), daysAgo));
      }
    }
  }

  /** Some tables' ranges lie below zero early on, but no woman is asked to lose weight. */
  private static void nextVisit(Assessment found, List<Reason> reasons) {
    boolean below = found.rating() == Rating.INSUFFICIENT;
    if (below
        || (found.rating() == Rating.EXCESSIVE && requireNonNull(found.gainKg()).signum() > 0)) {
      String code = below ? "below-range" : "above-range";
      reasons.add(
          Reason.of(Priority.NEXT_VISIT, found.kgOutside().toDouble(), code, found.sentence()));
    }
  }

  private static Option intervalOn(int dayNow) {
    if (dayNow >= 36 * 7) {
      return OVERDUE_FROM_36;
    }
    return dayNow >= 28 * 7 ? OVERDUE_FROM_28 : OVERDUE;
  }

  private long leavingDay() {
    return days(OUTCOME_WEEK) + options.integer(OUTCOME_DAYS);
  }

  private long days(Option weeks) {
    return 7L * options.integer(weeks);
  }

  private static Option whole(String name, int byDefault) {
    return Option.of(name, Option.Type.INTEGER, Integer.toString(byDefault));
  }
}
