package dev.docket.weightgain;

import dev.docket.core.Decimal;

/** A closed interval: both ends are inside it. Ranges of gain are in kilograms. */
public record Interval(Decimal min, Decimal max) {
  /** The decimals of every gain and every range of gain, as compared and as printed. */
  static final int DECIMALS = 2;

  static Interval of(String min, String max) {
    return rounded(Decimal.parse(min), Decimal.parse(max));
  }

  static Interval rounded(Decimal min, Decimal max) {
    return new Interval(min.round(DECIMALS), max.round(DECIMALS));
  }

  boolean contains(Decimal value) {
    return !value.isLessThan(min) && !value.isGreaterThan(max);
  }
}
