package dev.docket.weightgain;

import dev.docket.core.Decimal;
import org.jspecify.annotations.Nullable;

/**
 * The INTERGROWTH-21st model of gain for women of normal BMI with one fetus (Cheikh Ismail and
 * others, BMJ 2016;352:i555). StrictMath keeps its output the same on every machine.
 */
final class Intergrowth {
  private static final int FIRST_DAY = 14 * 7;
  private static final double SHIFT_KG = 8.75;
  private static final double[] MEAN = new double[Gestation.TERM + 1];
  private static final double[] DEVIATION = new double[Gestation.TERM + 1];

  static {
    for (int day = FIRST_DAY; day <= Gestation.TERM; day++) {
      double g = day / 7.0;
      MEAN[day] = 1.382972 - 56.14743 / (g * g) + 0.2787683 * StrictMath.sqrt(g);
      DEVIATION[day] = 0.2501993731 + (142.4297879 - 61.45345 * StrictMath.log(g)) / (g * g);
    }
  }

  private Intergrowth() {}

  /** Returns the z-score to two decimals; null where the model does not apply. */
  static @Nullable Decimal zScore(Baseline baseline, Decimal gainKg, int day) {
    if (baseline.bmiClass() != BmiClass.NORMAL
        || baseline.fetuses() != 1
        || day < FIRST_DAY
        || day > Gestation.TERM
        || gainKg.toDouble() <= -SHIFT_KG) {
      return null;
    }
    return Decimal.of(Math.round(100 * z(gainKg.toDouble(), day)), 2);
  }

  static double z(double gainKg, int day) {
    return (StrictMath.log(gainKg + SHIFT_KG) - MEAN[day]) / DEVIATION[day];
  }
}
