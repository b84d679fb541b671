package dev.docket.weightgain;

import dev.docket.core.Decimal;
import dev.docket.core.Message;
import dev.docket.core.Table;
import dev.docket.core.Unit;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * The Institute of Medicine's 2009 guideline. It gives totals and weekly rates but no weekly table,
 * so the ranges by day are docket's own convention.
 */
final class IomStandard extends Standard {
  /** How the range grows after the first trimester. */
  enum Method {
    /** In straight lines to the totals. */
    TOTALS,
    /** By the lowest and highest weekly rates, which do not end on the totals. */
    RATES
  }

  private static final int EARLY_UNTIL = 13 * 7;
  private static final int TWIN_TERM = 37 * 7;
  private static final Interval AT_WEEK_13 = Interval.of("0.5", "2");
  private static final Decimal EARLY_LOSS = Decimal.parse("-0.05");

  private final Method method;

  /** Ranges by class, twins, unit and day. Threads may fill a slot twice, with equal values. */
  private final @Nullable Interval[][][][] known = new Interval[4][2][2][Gestation.TERM + 1];

  IomStandard(Method method) {
    this.method = method;
  }

  @Override
  Message method() {
    return GainMessages.get(method == Method.TOTALS ? "method-iom-2009" : "method-iom-2009-rates");
  }

  @Override
  boolean coversTwins() {
    return method == Method.TOTALS;
  }

  @Override
  @SuppressWarnings("EnumOrdinal") // An EnumMap of arrays would only hide the same index.
  Interval range(Baseline baseline, int day) {
    if (day <= EARLY_UNTIL) {
      return Interval.rounded(baseline.preWeightKg().times(EARLY_LOSS), AT_WEEK_13.max());
    }
    int until = Math.min(day, baseline.twins() ? TWIN_TERM : Gestation.TERM);
    @Nullable Interval[] byDay =
        known[baseline.bmiClass().ordinal()][baseline.twins() ? 1 : 0][baseline.inPounds() ? 1 : 0];
    Interval range = byDay[until];
    if (range == null) {
      range =
          new Interval(
              bound(baseline, "min", AT_WEEK_13.min(), until),
              bound(baseline, "max", AT_WEEK_13.max(), until));
      byDay[until] = range;
    }
    return range;
  }

  /** Returns one end of the range on a day after week 13, rounded once. */
  private Decimal bound(Baseline baseline, String end, Decimal atWeek13, int day) {
    Decimal rise;
    int overDays;
    if (method == Method.RATES) {
      rise = Published.figure(baseline, "rate_" + end + "_kg_wk");
      overDays = 7;
    } else {
      Unit unit = baseline.inPounds() ? Fields.POUND : Fields.KILOGRAM;
      String column = (baseline.twins() ? "twin_" : "total_") + end + "_" + unit.name();
      rise = Published.figure(baseline, column).times(unit.inBase()).minus(atWeek13);
      overDays = (baseline.twins() ? TWIN_TERM : Gestation.TERM) - EARLY_UNTIL;
    }
    Decimal span = Decimal.of(overDays);
    return atWeek13
        .times(span)
        .plus(rise.times(Decimal.of(day - EARLY_UNTIL)))
        .dividedBy(span, Interval.DECIMALS, RoundingMode.HALF_UP);
  }

  /** The guideline's figures, read when first needed. */
  private static final class Published {
    private static final Table TABLE = ReferenceTables.load("iom-2009.csv");

    static Decimal figure(Baseline baseline, String column) {
      for (Table.Row row : TABLE.rows()) {
        if (row.cells().get(0).text().equals(baseline.bmiClass().word())) {
          return ReferenceTables.number(TABLE, row, column);
        }
      }
      throw new IllegalStateException(TABLE.name() + " has no row for " + baseline.bmiClass());
    }
  }
}
