package dev.docket.weightgain;

import dev.docket.core.Message;

/** The table of the Interfatecs 2014 problem "Cegonha", which takes no account of the week. */
public final class ContestTable extends Standard {
  private static final Interval UNDERWEIGHT = Interval.of("12.5", "18");
  private static final Interval NORMAL = Interval.of("11", "16");
  private static final Interval OVERWEIGHT = Interval.of("7", "11.5");
  private static final Interval OBESE = Interval.of("5", "9");

  ContestTable() {}

  public static Interval rangeOf(BmiClass bmiClass) {
    return switch (bmiClass) {
      case UNDERWEIGHT -> UNDERWEIGHT;
      case NORMAL -> NORMAL;
      case OVERWEIGHT -> OVERWEIGHT;
      case OBESE -> OBESE;
    };
  }

  @Override
  Message method() {
    return GainMessages.get("method-interfatecs-2014");
  }

  @Override
  Interval range(Baseline baseline, int day) {
    return rangeOf(baseline.bmiClass());
  }

  @Override
  boolean dependsOnWeek() {
    return false;
  }
}
