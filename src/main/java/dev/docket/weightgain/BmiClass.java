package dev.docket.weightgain;

import dev.docket.core.Decimal;

/** A class of body mass index. A BMI on a boundary belongs to the higher class. */
public enum BmiClass {
  UNDERWEIGHT("underweight", Decimal.ZERO),
  NORMAL("normal", Decimal.of(1850, 2)),
  OVERWEIGHT("overweight", Decimal.of(2500, 2)),
  OBESE("obese", Decimal.of(3000, 2));

  private final String word;

  @SuppressWarnings("ImmutableEnumChecker") // A Decimal is immutable.
  private final Decimal lowestBmi;

  BmiClass(String word, Decimal lowestBmi) {
    this.word = word;
    this.lowestBmi = lowestBmi;
  }

  static BmiClass of(Decimal bmi) {
    if (bmi.isLessThan(OVERWEIGHT.lowestBmi)) {
      return bmi.isLessThan(NORMAL.lowestBmi) ? UNDERWEIGHT : NORMAL;
    }
    return bmi.isLessThan(OBESE.lowestBmi) ? OVERWEIGHT : OBESE;
  }

  /** Returns its name in the output; its label is the message {@code bmi_class.WORD}. */
  public String word() {
    return word;
  }

  /** Returns the lowest BMI that is in this class. */
  public Decimal lowestBmi() {
    return lowestBmi;
  }
}
