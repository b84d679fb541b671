package dev.docket.weightgain.view;

import dev.docket.core.Decimal;

/** Writes weights alike, whatever unit or precision they came in. */
public final class Kilograms {
  private Kilograms() {}

  /** Returns a weight with one decimal, as a scale shows it, or with two if it has them. */
  public static Decimal asWeighed(Decimal kg) {
    Decimal hundredths = kg.round(2).stripZeros();
    return hundredths.scale() == 2 ? hundredths : hundredths.round(1);
  }
}
