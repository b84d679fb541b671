package dev.docket.clinic.record.timeline;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Days;
import dev.docket.core.Decimal;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a pregnancy's weights to believe. A weight is doubted when it is too far from
 * the expected one: the last trusted weight, plus the usual gain since. Her next weighing settles
 * the doubt.
 *
 * @param gainPerWeek the gain in kg that is expected for each week past {@code gainAfterWeek}
 * @param toleranceKg how far from the expected weight one on the same day may be
 * @param tolerancePerWeek how many kg further it may be for each week between the two weighings
 */
public record WeightTrust(
    Decimal gainPerWeek, int gainAfterWeek, Decimal toleranceKg, Decimal tolerancePerWeek) {

  private static final Option GAIN =
      Option.of("expected_gain_kg_per_week", Option.Type.DECIMAL, "0.4");
  private static final Option GAIN_WEEK =
      Option.of("expected_gain_after_week", Option.Type.INTEGER, "13");
  private static final Option TOLERANCE = Option.of("doubt_kg", Option.Type.DECIMAL, "5");
  private static final Option WEEKLY = Option.of("doubt_kg_per_week", Option.Type.DECIMAL, "0.3");

  public static final List<Option> OPTIONS = List.of(GAIN, GAIN_WEEK, TOLERANCE, WEEKLY);

  private static final Decimal DAYS_A_WEEK = Decimal.of(7);

  /**
   * Why a weight is doubted.
   *
   * @param trustedKg the last trusted weight, which may be her weight before the pregnancy
   * @param trustedOn its day; null for her weight before the pregnancy
   * @param likelyKg what was probably meant, such as 69 for 96; null if no common slip explains it
   */
  public record Doubt(
      Decimal trustedKg, @Nullable LocalDate trustedOn, @Nullable Decimal likelyKg) {}

  /** A weight, on a day counted from the opening of the pregnancy. */
  private record Point(Decimal kg, int day, @Nullable LocalDate date) {}

  public static WeightTrust of(Options options) {
    return new WeightTrust(
        options.decimal(GAIN),
        options.integer(GAIN_WEEK),
        options.decimal(TOLERANCE),
        options.decimal(WEEKLY));
  }

  public static WeightTrust defaults() {
    return of(new Options(OPTIONS, Map.of(), path -> Optional.empty()));
  }

  /** Gives each weighing, in order of date, its trust and the last trusted one before it. */
  void settle(List<Weighing> weighings, Pregnancy pregnancy, @Nullable Weight before) {
    // With no dating, every week is taken to be one in which she gains.
    long gainFrom = pregnancy.isDated() ? 7L * gainAfterWeek : 0;
    Point trusted = before != null && pregnancy.isDated() ? new Point(before.kg(), 0, null) : null;
    Weighing odd = null;
    // Her first weighing, while it is trusted only for want of anything to compare it with.
    Weighing unproven = null;
    for (Weighing weighing : weighings) {
      LocalDate end = weighing.visit().endDate();
      if (end != null && weighing.date().isAfter(end)) {
        weighing.trust(Weighing.Trust.POSTNATAL);
        weighing.ruleOut(kg -> true);
        continue;
      } else if (weighing.kg() == null) {
        weighing.trust(Weighing.Trust.CONFLICTING);
        ruleOutSwaps(weighing, pregnancy, trusted, gainFrom);
        continue;
      }
      Point point = point(weighing, pregnancy);
      boolean fits = trusted == null || fits(point, trusted, gainFrom);
      if (odd != null) {
        Point oddPoint = point(odd, pregnancy);
        if (!fits && fits(point, oddPoint, gainFrom)) {
          fits = true;
          if (unproven != null) {
            passOverIfMistyped(unproven, point(unproven, pregnancy), oddPoint, gainFrom);
          }
        } else {
          odd.doubt(Weighing.Trust.PASSED_OVER, doubt(oddPoint, requireNonNull(trusted), gainFrom));
        }
      }
      fits |= weighing.isConfirmed();
      if (fits) {
        unproven = trusted == null && !weighing.isConfirmed() ? weighing : null;
        trusted = point;
      } else {
        ruleOutSwaps(weighing, pregnancy, trusted, gainFrom);
      }
      odd = fits ? null : weighing;
    }
    if (odd != null) {
      Point oddPoint = point(odd, pregnancy);
      odd.doubt(Weighing.Trust.DOUBTED, doubt(oddPoint, requireNonNull(trusted), gainFrom));
    }
    Weighing previous = null;
    for (Weighing weighing : weighings) {
      weighing.follow(previous);
      previous = weighing.trust() == Weighing.Trust.TRUSTED ? weighing : previous;
    }
  }

  /**
   * Two weighings agree against her first. If a common slip explains that one, it is the odd one.
   */
  private void passOverIfMistyped(Weighing first, Point typed, Point next, long gainFrom) {
    for (Decimal meant : Slips.behind(typed.kg())) {
      if (fits(next, new Point(meant, typed.day(), typed.date()), gainFrom)) {
        first.doubt(Weighing.Trust.PASSED_OVER, new Doubt(next.kg(), next.date(), meant));
        return;
      }
    }
  }

  /** Rules out a weight that does not fit, but would with its tens and units swapped. */
  private void ruleOutSwaps(
      Weighing weighing, Pregnancy pregnancy, @Nullable Point trusted, long gainFrom) {
    int day = Days.between(pregnancy.opened(), weighing.date());
    Predicate<Decimal> fits =
        kg -> trusted == null || fits(new Point(kg, day, null), trusted, gainFrom);
    weighing.ruleOut(kg -> !fits.test(kg) && fits.test(Slips.swapped(kg, 0)));
  }

  private static Point point(Weighing weighing, Pregnancy pregnancy) {
    int day = Days.between(pregnancy.opened(), weighing.date());
    return new Point(requireNonNull(weighing.kg()), day, weighing.date());
  }

  /** Both sides are seven times their value in kg, which keeps the weeks' fractions exact. */
  private boolean fits(Point point, Point trusted, long gainFrom) {
    Decimal days = Decimal.of(Math.abs(point.day() - trusted.day()));
    Decimal tolerance = toleranceKg.times(DAYS_A_WEEK).plus(tolerancePerWeek.times(days));
    return !distance(point, trusted, gainFrom).isGreaterThan(tolerance);
  }

  /** Returns seven times the distance of a weight from the expected one. */
  private Decimal distance(Point point, Point trusted, long gainFrom) {
    long gainingDays = Math.max(0, point.day() - Math.max(trusted.day(), gainFrom));
    Decimal change = point.kg().minus(trusted.kg()).times(DAYS_A_WEEK);
    return change.minus(gainPerWeek.times(Decimal.of(gainingDays))).abs();
  }

  private Doubt doubt(Point odd, Point trusted, long gainFrom) {
    Decimal likely =
        Slips.behind(odd.kg()).stream()
            .map(kg -> new Point(kg, odd.day(), odd.date()))
            .filter(meant -> fits(meant, trusted, gainFrom))
            .min(Comparator.comparing(meant -> distance(meant, trusted, gainFrom)))
            .map(Point::kg)
            .orElse(null);
    return new Doubt(trusted.kg(), trusted.date(), likely);
  }
}
