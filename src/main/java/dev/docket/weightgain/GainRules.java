package dev.docket.weightgain;

import dev.docket.core.Decimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares a visit with a standard. The arithmetic is exact. */
public final class GainRules {
  private static final Interval USUAL_HEIGHT_M = Interval.of("1.30", "2.00");
  static final Interval USUAL_WEIGHT_KG = Interval.of("30", "180");
  static final Interval USUAL_GAIN_KG = Interval.of("-10", "30");
  private static final Decimal LOSS_BELOW = Decimal.parse("0.95");
  private static final int DATING_MAY_DIFFER_DAYS = 14;

  private final Standard standard;

  GainRules(Standard standard) {
    this.standard = standard;
  }

  public static boolean isUsualHeight(Decimal metres) {
    return USUAL_HEIGHT_M.contains(metres);
  }

  /** Assesses a visit. One that lacks a measurement is unrated, and says what it can. */
  public Assessment assess(Visit visit) {
    Decimal height = visit.heightM();
    Weight before = visit.preWeight();
    Weight now = visit.weight();
    int day = visit.day();
    Decimal gain =
        before == null || now == null ? null : now.kg().minus(before.kg()).round(Interval.DECIMALS);
    int week = day == Gestation.UNKNOWN ? day : standard.weekOfRange(day);
    List<Warning> warnings = new ArrayList<>();
    warnOfMeasurements(visit, gain, warnings);
    warnOfDating(visit, day, warnings);
    if (height == null || before == null || now == null || gain == null) {
      addIf(visit.isAfterEnd(), Warning.AFTER_END_DATE, warnings);
      addIf(day == Gestation.UNKNOWN, Warning.NO_GESTATIONAL_AGE, warnings);
      addIf(day >= Gestation.BEYOND_TERM && !visit.isAfterEnd(), Warning.BEYOND_TERM, warnings);
      addIf(isDisputed(visit), Warning.CONFLICTING_DATING, warnings);
      addIf(height == null, Warning.NO_HEIGHT, warnings);
      addIf(before == null, Warning.NO_PRE_WEIGHT, warnings);
      return new Assessment(
          visit, Rating.UNRATED, null, null, gain, null, day, week, null, null, warnings);
    }

    // Cutting, unlike rounding, leaves the BMI in the class of its exact value.
    Decimal heightSquared = height.times(height);
    Decimal bmi = before.kg().dividedBy(heightSquared, 2, RoundingMode.DOWN);
    Baseline baseline =
        new Baseline(
            BmiClass.of(bmi),
            before.kg(),
            before.inPounds() && now.inPounds(),
            visit.fetuses() == null ? 1 : visit.fetuses());
    Interval range = rangeFor(visit, baseline, gain, day, warnings);
    boolean charted = day != Gestation.UNKNOWN && !visit.isAfterEnd() && !isDisputed(visit);
    return new Assessment(
        visit,
        range == null ? Rating.UNRATED : Rating.of(gain, range),
        bmi,
        baseline,
        gain,
        range,
        day,
        week,
        charted ? AtalahChart.classify(now.kg(), heightSquared, day) : null,
        charted ? Intergrowth.zScore(baseline, gain, day) : null,
        warnings);
  }

  /** Returns the range that the gain is judged by; else null, after adding the reason. */
  private @Nullable Interval rangeFor(
      Visit visit, Baseline baseline, Decimal gain, int day, List<Warning> warnings) {
    Warning refusal;
    if (visit.isAfterEnd()) {
      refusal = Warning.AFTER_END_DATE;
    } else if (isDisputed(visit) && standard.dependsOnWeek()) {
      refusal = Warning.CONFLICTING_DATING;
    } else if (day >= Gestation.BEYOND_TERM) {
      refusal = Warning.BEYOND_TERM;
    } else {
      refusal = standard.refusal(baseline);
    }
    if (refusal != null) {
      warnings.add(refusal);
      return null;
    }
    Interval range = standard.range(baseline, day == Gestation.UNKNOWN ? Gestation.TERM : day);
    if (day == Gestation.UNKNOWN && visit.dating() != null && standard.dependsOnWeek()) {
      // The total misleads in mid-pregnancy, unless she is already above it.
      warnings.add(Warning.NO_GESTATIONAL_AGE);
      return range != null && gain.isGreaterThan(range.max()) ? range : null;
    }
    addIf(range == null, Warning.OUTSIDE_TABLE, warnings);
    Dating dating = visit.dating();
    if (range != null && dating != null && dating.ambiguous() && !dating.isByDates()) {
      // 24.3 may be decimal weeks or 24w3d. A verdict stands only if both readings give it.
      Interval other = standard.band(baseline, day + dating.typedSpread()).orElse(null);
      return other != null && Rating.of(gain, other) == Rating.of(gain, range) ? range : null;
    }
    return range;
  }

  private static boolean isDisputed(Visit visit) {
    return visit.dating() != null && visit.dating().disputed();
  }

  private static void warnOfMeasurements(
      Visit visit, @Nullable Decimal gain, List<Warning> warnings) {
    Weight before = visit.preWeight();
    Weight now = visit.weight();
    addIf(isOutside(USUAL_HEIGHT_M, visit.heightM()), Warning.UNUSUAL_HEIGHT, warnings);
    addIf(isUnusual(before) || isUnusual(now), Warning.UNUSUAL_WEIGHT, warnings);
    addIf(isOutside(USUAL_GAIN_KG, gain), Warning.UNUSUAL_GAIN, warnings);
    if (before != null && now != null && now.kg().isLessThan(before.kg().times(LOSS_BELOW))) {
      warnings.add(Warning.WEIGHT_LOSS);
    }
    addIf(visit.isAdolescent(), Warning.ADOLESCENT, warnings);
  }

  private static void warnOfDating(Visit visit, int day, List<Warning> warnings) {
    Dating dating = visit.dating();
    if (dating != null && dating.typedDay() != Gestation.UNKNOWN) {
      addIf(dating.ambiguous() && !dating.isByDates(), Warning.AMBIGUOUS_WEEKS, warnings);
      int difference = Math.abs(dating.typedDay() - day);
      addIf(difference > DATING_MAY_DIFFER_DAYS, Warning.DATING_DIFFERS, warnings);
    }
  }

  private static boolean isUnusual(@Nullable Weight weight) {
    return weight != null && !USUAL_WEIGHT_KG.contains(weight.kg());
  }

  private static boolean isOutside(Interval usual, @Nullable Decimal value) {
    return value != null && !usual.contains(value);
  }

  private static void addIf(boolean applies, Warning warning, List<Warning> warnings) {
    if (applies) {
      warnings.add(warning);
    }
  }
}
