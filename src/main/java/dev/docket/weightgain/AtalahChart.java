package dev.docket.weightgain;

import dev.docket.core.Decimal;
import dev.docket.core.Table;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Atalah's 1997 chart, which classes a woman by her current BMI and her week. */
final class AtalahChart {
  private static final int FIRST_WEEK = 6;
  private static final List<Week> WEEKS = load();

  private record Week(Decimal adequateFrom, Decimal overweightFrom, Decimal obeseFrom) {}

  private AtalahChart() {}

  /** Returns the class; null outside weeks 6 to 42. */
  static @Nullable String classify(Decimal weightKg, Decimal heightSquared, int day) {
    int row = Gestation.nearestWeek(day) - FIRST_WEEK;
    if (row < 0 || row >= WEEKS.size()) {
      return null;
    }
    Week week = WEEKS.get(row);
    Decimal bmi = weightKg.dividedBy(heightSquared, 1, RoundingMode.HALF_UP);
    if (bmi.isLessThan(week.overweightFrom())) {
      return bmi.isLessThan(week.adequateFrom()) ? "underweight" : "adequate";
    }
    return bmi.isLessThan(week.obeseFrom()) ? "overweight" : "obese";
  }

  private static List<Week> load() {
    Table table = ReferenceTables.load("atalah.csv");
    List<Week> weeks = new ArrayList<>();
    for (Table.Row row : table.rows()) {
      weeks.add(
          new Week(
              ReferenceTables.number(table, row, "adequate_min"),
              ReferenceTables.number(table, row, "overweight_min"),
              ReferenceTables.number(table, row, "obese_min")));
    }
    return weeks;
  }
}
