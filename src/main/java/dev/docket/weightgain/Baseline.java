package dev.docket.weightgain;

import dev.docket.core.Decimal;

/**
 * What picks a woman's range of gain, apart from the day.
 *
 * @param preWeightKg her weight before the pregnancy
 * @param inPounds whether both of her weights were given in pounds
 */
public record Baseline(BmiClass bmiClass, Decimal preWeightKg, boolean inPounds, int fetuses) {
  /** Returns a woman of 1.60 m well inside a class, with one fetus, to draw the class's band. */
  public static Baseline typical(BmiClass bmiClass) {
    int kg =
        switch (bmiClass) {
          case UNDERWEIGHT -> 45;
          case NORMAL -> 56;
          case OVERWEIGHT -> 70;
          case OBESE -> 85;
        };
    return new Baseline(bmiClass, Decimal.of(kg), false, 1);
  }

  public boolean twins() {
    return fetuses == 2;
  }
}
