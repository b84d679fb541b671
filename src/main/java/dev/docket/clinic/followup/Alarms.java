package dev.docket.clinic.followup;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.core.Decimal;
import dev.docket.weightgain.Weight;
import java.math.RoundingMode;
import java.util.List;

/** The reasons to act that her weights give. They go by trusted weights alone. */
final class Alarms {
  private static final Decimal HUNDRED = Decimal.of(100);

  /** Enough decimals of a rate that rounding cannot carry it across a threshold. */
  private static final int RATE_DECIMALS = 12;

  private final Thresholds limits;

  Alarms(Thresholds limits) {
    this.limits = limits;
  }

  /** Adds the alarms of her last trusted visit, which may be earlier than her latest. */
  void add(Weighing latest, List<Reason> reasons) {
    Weighing trusted = latest.trust() == Weighing.Trust.TRUSTED ? latest : latest.previous();
    if (trusted != null) {
      weightLoss(trusted, reasons);
      if (trusted.day() > limits.rapidGainAfterDay) {
        rapidGain(trusted, reasons);
      }
      if (trusted.day() > limits.fallAfterDay) {
        fallingWeight(trusted, reasons);
      }
    }
  }

  private void weightLoss(Weighing visit, List<Reason> reasons) {
    Weight before = visit.visit().preWeight();
    if (before == null) {
      return;
    }
    Decimal lost = before.kg().minus(kg(visit));
    if (lost.times(HUNDRED).isGreaterThan(before.kg().times(limits.lossPercent))) {
      Decimal percent = lost.times(HUNDRED).dividedBy(before.kg(), 1, RoundingMode.HALF_UP);
      Decimal kg = lost.round(2).stripZeros();
      reasons.add(Reason.Kind.WEIGHT_LOSS.because(kg.toDouble(), kg, percent));
    }
  }

  /** A small rise is no alarm however fast: two scales differ by more than a week's gain. */
  private void rapidGain(Weighing visit, List<Reason> reasons) {
    Decimal fastest = null;
    boolean nearest = true;
    for (Weighing earlier = visit.previous(); earlier != null; earlier = earlier.previous()) {
      int days = Days.between(earlier.date(), visit.date());
      if (days < limits.rapidGainDays) {
        continue;
      } else if (!nearest && days > limits.trendToDays) {
        break;
      }
      if ((nearest || days >= limits.trendFromDays)
          && !kg(visit).minus(kg(earlier)).isLessThan(limits.rapidGainKg)) {
        Decimal rate = requireNonNull(visit.kgPerWeekSince(earlier, RATE_DECIMALS));
        fastest = fastest == null || rate.isGreaterThan(fastest) ? rate : fastest;
      }
      nearest = false;
    }
    if (fastest != null && fastest.isGreaterThan(limits.rapidGainPerWeek)) {
      Decimal rate = fastest.round(2);
      reasons.add(Reason.Kind.RAPID_GAIN.because(rate.toDouble(), rate.stripZeros()));
    }
  }

  private void fallingWeight(Weighing visit, List<Reason> reasons) {
    Weighing heaviest = visit.previous();
    if (heaviest == null) {
      return;
    }
    for (Weighing earlier = heaviest.previous(); earlier != null; earlier = earlier.previous()) {
      int days = Days.between(earlier.date(), visit.date());
      if (days > limits.trendToDays) {
        break;
      } else if (days >= limits.trendFromDays && kg(earlier).isGreaterThan(kg(heaviest))) {
        heaviest = earlier;
      }
    }
    Decimal fall = kg(heaviest).minus(kg(visit));
    if (fall.signum() > 0 && !fall.isLessThan(limits.fallKg)) {
      Decimal kg = fall.round(2).stripZeros();
      reasons.add(Reason.Kind.FALLING_WEIGHT.because(kg.toDouble(), kg, heaviest.date()));
    }
  }

  private static Decimal kg(Weighing trusted) {
    return requireNonNull(trusted.kg());
  }
}
