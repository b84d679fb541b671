package dev.docket.clinic.followup;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.core.Decimal;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Weight;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The reasons to act that her weights give. A weight in doubt can raise one, and ends none. */
final class Alarms {
  private static final Decimal HUNDRED = Decimal.of(100);

  private static final Decimal DAYS_A_WEEK = Decimal.of(7);

  private final Thresholds limits;

  Alarms(Thresholds limits) {
    this.limits = limits;
  }

  /** Adds the alarms of her last trusted weight and of all since; of each kind, the newest. */
  void add(List<Weighing> weighings, List<Reason> reasons) {
    Map<Reason.Kind, Reason> found = new EnumMap<>(Reason.Kind.class);
    int from = weighings.size() - 1;
    while (from > 0 && weighings.get(from).trust() != Weighing.Trust.TRUSTED) {
      from--;
    }
    for (Weighing visit : weighings.subList(Math.max(0, from), weighings.size())) {
      for (Decimal kg : visit.possibleKg()) {
        Stream.of(weightLoss(visit, kg), rapidGain(visit, kg), fallingWeight(visit, kg))
            .flatMap(Optional::stream)
            .forEach(alarm -> found.put(alarm.kind(), alarm));
      }
    }
    reasons.addAll(found.values());
  }

  private Optional<Reason> weightLoss(Weighing visit, Decimal kg) {
    Weight before = visit.visit().preWeight();
    Decimal lost = before == null ? null : before.kg().minus(kg);
    if (before == null
        || lost == null
        || !lost.times(HUNDRED).isGreaterThan(before.kg().times(limits.lossPercent))) {
      return Optional.empty();
    }
    Decimal percent = lost.times(HUNDRED).dividedBy(before.kg(), 1, RoundingMode.HALF_UP);
    Decimal shown = lost.round(2).stripZeros();
    return Optional.of(Reason.Kind.WEIGHT_LOSS.because(shown.toDouble(), shown, percent));
  }

  /** A small rise is no alarm however fast: two scales differ by more than a week's gain. */
  private Optional<Reason> rapidGain(Weighing visit, Decimal kg) {
    List<Decimal> rates = new ArrayList<>();
    boolean near = true;
    for (Weighing earlier = visit.previous();
        earlier != null && mayBeFrom(visit, limits.rapidGainAfterDay + 1);
        earlier = earlier.previous()) {
      int days = Days.between(earlier.date(), visit.date());
      Decimal rise = kg.minus(kg(earlier));
      if ((near || (days >= limits.trendFromDays && days <= limits.trendToDays))
          && !rise.isLessThan(limits.rapidGainKg)
          && rise.times(DAYS_A_WEEK)
              .isGreaterThan(limits.rapidGainPerWeek.times(Decimal.of(days)))) {
        rates.add(rise.times(DAYS_A_WEEK).dividedBy(Decimal.of(days), 2, RoundingMode.HALF_UP));
      }
      near = days < limits.rapidGainDays;
    }
    return rates.stream()
        .max(Comparator.naturalOrder())
        .map(rate -> Reason.Kind.RAPID_GAIN.because(rate.toDouble(), rate.stripZeros()));
  }

  private Optional<Reason> fallingWeight(Weighing visit, Decimal kg) {
    Weighing heaviest = visit.previous();
    if (heaviest == null || !mayBeFrom(visit, limits.fallAfterDay + 1)) {
      return Optional.empty();
    }
    for (Weighing earlier = heaviest; earlier != null; earlier = earlier.previous()) {
      if (mayBeFrom(earlier, limits.fallAfterDay) && kg(earlier).isGreaterThan(kg(heaviest))) {
        heaviest = earlier;
      }
    }
    Decimal fall = kg(heaviest).minus(kg);
    Decimal shown = fall.round(2).stripZeros();
    return fall.signum() > 0 && !fall.isLessThan(limits.fallKg)
        ? Optional.of(Reason.Kind.FALLING_WEIGHT.because(shown.toDouble(), shown, heaviest.date()))
        : Optional.empty();
  }

  /** A visit that nothing dates may be of any week. */
  private static boolean mayBeFrom(Weighing visit, long day) {
    return visit.day() == Gestation.UNKNOWN || visit.day() >= day;
  }

  private static Decimal kg(Weighing trusted) {
    return requireNonNull(trusted.kg());
  }
}
