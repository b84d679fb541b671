package dev.docket.weightgain;

import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Quantity;
import dev.docket.core.Question;
import dev.docket.core.Sample;
import dev.docket.core.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Settles the units of a table's heights and weights. It takes the only reading that gives usual
 * values, and asks where there are two.
 */
final class UnitEvidence {
  private static final List<Unit> WEIGHT_UNITS =
      List.of(Fields.KILOGRAM, Fields.POUND, Fields.STONE);

  private UnitEvidence() {}

  static void examine(Sample sample) {
    if (mayLackUnit(sample, Fields.HEIGHT)) {
      settleHeight(sample);
    }
    if (Measurements.WEIGHTS.stream().anyMatch(field -> mayLackUnit(sample, field))) {
      settleWeights(sample);
    }
    askAboutPoint(sample, Fields.HEIGHT, Fields.FOOT, Fields.FOOT_AND_INCH);
    for (Field<Quantity> field : Measurements.WEIGHTS) {
      askAboutPoint(sample, field, Fields.STONE, Fields.STONE_AND_POUND);
    }
  }

  private static boolean mayLackUnit(Sample sample, Field<Quantity> field) {
    return sample.has(field) && sample.unit(field).isEmpty();
  }

  /** No usual height in inches or feet is a possible one in centimetres or metres. */
  private static void settleHeight(Sample sample) {
    List<Quantity> bare =
        values(sample, Fields.HEIGHT).stream().filter(UnitEvidence::isBare).toList();
    for (Unit unit : List.of(Fields.INCH, Fields.FOOT)) {
      if (mostly(bare, height -> GainRules.isUsualHeight(height.amount().times(unit.inBase())))) {
        sample.assume(Fields.HEIGHT, unit);
      }
    }
  }

  /** Weights with no unit are kilograms, unless the table's other measurements are imperial. */
  private static void settleWeights(Sample sample) {
    List<Case> rows =
        sample.cases().stream()
            .filter(row -> isBare(row.find(Fields.PRE_WEIGHT)) || isBare(row.find(Fields.WEIGHT)))
            .toList();
    if (rows.isEmpty() || !isImperial(sample.cases())) {
      return;
    }
    List<Field<Quantity>> bare =
        Measurements.WEIGHTS.stream()
            .filter(field -> rows.stream().anyMatch(row -> isBare(row.find(field))))
            .toList();
    List<Unit> readings = readings(rows);
    if (readings.size() == 1) {
      bare.forEach(field -> sample.assume(field, readings.get(0)));
    } else if (readings.size() > 1) {
      // Once one weight has its unit, the gain settles the other's.
      ask(sample, bare.get(0), "ask-weight-unit", readings);
    }
  }

  private static boolean isImperial(List<Case> rows) {
    return Stream.of(Fields.HEIGHT, Fields.PRE_WEIGHT, Fields.WEIGHT)
        .anyMatch(field -> mostly(values(rows, field), Measurements::isImperial));
  }

  /**
   * Returns the units that give usual values about as often as the best does. One row, or a tenth
   * of them, may be mistyped, and so rules no unit out.
   */
  private static List<Unit> readings(List<Case> rows) {
    Map<Unit, Long> usual = new HashMap<>();
    for (Unit unit : WEIGHT_UNITS) {
      usual.put(unit, rows.stream().filter(row -> isUsualIn(unit, row)).count());
    }
    long enough = Math.max(1, Collections.max(usual.values()) - Math.max(1, rows.size() / 10));
    return WEIGHT_UNITS.stream().filter(unit -> usual.getOrDefault(unit, 0L) >= enough).toList();
  }

  private static boolean isUsualIn(Unit unit, Case row) {
    List<Decimal> kg = new ArrayList<>();
    for (Field<Quantity> field : Measurements.WEIGHTS) {
      Quantity given = row.find(field);
      if (given != null) {
        kg.add(Measurements.kilograms(isBare(given) ? new Quantity(given.amount(), unit) : given));
      }
    }
    return kg.stream().allMatch(GainRules.USUAL_WEIGHT_KG::contains)
        && (kg.size() < 2 || GainRules.USUAL_GAIN_KG.contains(kg.get(1).minus(kg.get(0))));
  }

  /** Asks whether 5.10 feet is 5 ft 10 in, unless most values are like 5.25, which cannot be so. */
  private static void askAboutPoint(
      Sample sample, Field<Quantity> field, Unit decimal, Unit twoParts) {
    if (!sample.has(field)
        || sample.isMapped(field)
        || sample.unit(field).filter(unit -> !unit.name().equals(decimal.name())).isPresent()) {
      return;
    }
    List<Case> rows =
        sample.cases().stream().filter(row -> hasFraction(row.find(field), decimal)).toList();
    if (!mostly(rows, row -> Measurements.inTwoParts(row.get(field).amount(), field) == null)
        && rows.stream().anyMatch(row -> pointMatters(row, field))) {
      ask(sample, field, "ask-point-" + decimal.name(), List.of(twoParts, decimal));
    }
  }

  private static boolean hasFraction(@Nullable Quantity given, Unit unit) {
    return given != null && Measurements.isIn(given, unit) && !given.amount().isWhole();
  }

  /** The two readings of a height such as 5.5 are close, and matter only to her BMI class. */
  private static boolean pointMatters(Case row, Field<Quantity> field) {
    Quantity given = row.get(field);
    Quantity other = Measurements.inTwoParts(given.amount(), field);
    if (other == null || !field.equals(Fields.HEIGHT)) {
      return other != null;
    }
    Quantity before = row.find(Fields.PRE_WEIGHT);
    return before == null
        || !Measurements.isPossibleHeight(given)
        || Measurements.digitsAfterPoint(given.amount()).startsWith("1")
        || Measurements.bmiClass(before, given) != Measurements.bmiClass(before, other);
  }

  private static void ask(Sample sample, Field<Quantity> field, String code, List<Unit> units) {
    String header = sample.header(field);
    List<Question.Answer> answers = new ArrayList<>();
    for (Unit unit : units) {
      answers.add(
          Question.Answer.mapping(
              GainMessages.get("answer-" + unit.name()), field.nameIn(unit), header));
    }
    sample.ask(field, GainMessages.get(code, header), answers);
  }

  private static boolean isBare(@Nullable Quantity given) {
    return given != null && given.unit() == null;
  }

  static <T> List<T> values(Sample sample, Field<T> field) {
    return values(sample.cases(), field);
  }

  private static <T> List<T> values(List<Case> rows, Field<T> field) {
    return rows.stream().map(row -> row.find(field)).filter(Objects::nonNull).toList();
  }

  /** Tells whether over half of the values pass. */
  static <T> boolean mostly(List<T> values, Predicate<T> test) {
    return 2 * values.stream().filter(test).count() > values.size();
  }
}
