package dev.docket.weightgain;

import dev.docket.core.Message;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A published or local rule for how much a woman should have gained by each day. */
public abstract sealed class Standard permits IomStandard, WeeklyTable, ContestTable {
  Standard() {}

  /** Returns the range of gain on a day of pregnancy; empty where the standard has none. */
  public final Optional<Interval> band(Baseline baseline, int day) {
    boolean covered = day >= 0 && day < Gestation.BEYOND_TERM && refusal(baseline) == null;
    return covered ? Optional.ofNullable(range(baseline, day)) : Optional.empty();
  }

  /** Names the standard and says how its ranges are drawn. */
  abstract Message method();

  /** Says what a reader must know to understand a share of women above or below the range. */
  public Optional<Message> caveat() {
    return method().code().equals("method-brazil-2022")
        ? Optional.of(GainMessages.get("about.standard.brazil-2022"))
        : Optional.empty();
  }

  /** Returns the range for a baseline that it does not refuse; null on a day that it lacks. */
  abstract @Nullable Interval range(Baseline baseline, int day);

  /** Returns the week whose range serves on a day; {@link Gestation#UNKNOWN} for the total. */
  int weekOfRange(int day) {
    return dependsOnWeek() ? day / 7 : Gestation.UNKNOWN;
  }

  boolean coversTwins() {
    return false;
  }

  boolean dependsOnWeek() {
    return true;
  }

  /** Returns why the standard has no range for such a pregnancy; null if it has. */
  final @Nullable Warning refusal(Baseline baseline) {
    if (baseline.fetuses() == 1) {
      return null;
    } else if (!baseline.twins()) {
      return Warning.TRIPLETS;
    } else if (!coversTwins()) {
      return Warning.TWINS_NOT_COVERED;
    }
    return baseline.bmiClass() == BmiClass.UNDERWEIGHT ? Warning.UNDERWEIGHT_TWINS : null;
  }
}
