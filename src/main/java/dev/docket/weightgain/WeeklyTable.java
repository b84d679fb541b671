package dev.docket.weightgain;

import dev.docket.core.Decimal;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.NumberOrText;
import dev.docket.core.SetupException;
import dev.docket.core.Table;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A range for each week and BMI class: the Brazilian Ministry of Health's, or a clinic's own. */
final class WeeklyTable extends Standard {
  private static final int TERM_WEEK = 40;
  private static final Interval WEEKS = Interval.of("0", "45");
  private static final Interval GAINS_KG = Interval.of("-50", "100");

  private final Message method;
  private final int firstWeek;
  private final List<Map<BmiClass, Interval>> weeks = new ArrayList<>();

  /**
   * Checks a table and takes its ranges.
   *
   * @throws SetupException naming the line, if the table has a gap or a wrong value
   */
  private WeeklyTable(Table table, Message method) {
    this.method = method;
    if (table.rows().isEmpty()) {
      throw new SetupException(GainMessages.get("table-empty", table.name()));
    }
    firstWeek = week(table, table.rows().get(0));
    for (Table.Row row : table.rows()) {
      int week = week(table, row);
      if (week != firstWeek + weeks.size()) {
        throw wrong("table-gap", table, row, week, firstWeek + weeks.size());
      }
      Map<BmiClass, Interval> ranges = new EnumMap<>(BmiClass.class);
      for (BmiClass bmiClass : BmiClass.values()) {
        ranges.put(bmiClass, rangeIn(table, row, bmiClass));
      }
      weeks.add(ranges);
    }
  }

  static WeeklyTable brazil2022() {
    return new WeeklyTable(
        ReferenceTables.load("brazil-2022-weekly.csv"), GainMessages.get("method-brazil-2022"));
  }

  static WeeklyTable ofClinic(Table table) {
    return new WeeklyTable(table, GainMessages.get("method-own-table", table.name()));
  }

  @Override
  Message method() {
    return method;
  }

  @Override
  @Nullable Interval range(Baseline baseline, int day) {
    int week = weekOfRange(day);
    return week < firstWeek || week > lastWeek()
        ? null
        : weeks.get(week - firstWeek).get(baseline.bmiClass());
  }

  /** The last row serves after term, but a table that stops early is not stretched. */
  @Override
  int weekOfRange(int day) {
    return Math.min(Gestation.nearestWeek(day), Math.max(lastWeek(), TERM_WEEK));
  }

  private int lastWeek() {
    return firstWeek + weeks.size() - 1;
  }

  private static int week(Table table, Table.Row row) {
    Decimal week = number(table, row, "week", WEEKS);
    if (!week.isWhole()) {
      throw wrong("table-week", table, row, week);
    }
    return week.intValueExact();
  }

  private static Interval rangeIn(Table table, Table.Row row, BmiClass bmiClass) {
    String minColumn = bmiClass.word() + "_min_kg";
    String maxColumn = bmiClass.word() + "_max_kg";
    Decimal min = number(table, row, minColumn, GAINS_KG);
    Decimal max = number(table, row, maxColumn, GAINS_KG);
    if (min.isGreaterThan(max)) {
      throw wrong("table-order", table, row, minColumn, min, maxColumn, max);
    }
    return Interval.rounded(min, max);
  }

  private static Decimal number(Table table, Table.Row row, String column, Interval possible) {
    NumberOrText cell = row.cells().get(indexOf(table, column));
    Decimal number = cell.number();
    if (number == null || !possible.contains(number)) {
      Object min = possible.min().stripZeros();
      Object max = possible.max().stripZeros();
      throw wrong("table-number", table, row, column, Messages.excerpt(cell.text()), min, max);
    }
    return number;
  }

  private static int indexOf(Table table, String column) {
    int found = -1;
    for (int i = 0; i < table.header().size(); i++) {
      if (table.header().get(i).strip().equalsIgnoreCase(column)) {
        if (found >= 0) {
          throw new SetupException(GainMessages.get("table-column-twice", table.name(), column));
        }
        found = i;
      }
    }
    if (found < 0) {
      throw new SetupException(GainMessages.get("table-column", table.name(), column));
    }
    return found;
  }

  private static SetupException wrong(String code, Table table, Table.Row row, Object... details) {
    return new SetupException(
        GainMessages.get("table-line", table.name(), row.line(), GainMessages.get(code, details)));
  }
}
