package dev.docket.weightgain;

import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Quantity;
import dev.docket.core.Unit;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a case's height and weights into metres and kilograms, and refuses impossible ones. */
public final class Measurements {
  private static final Interval POSSIBLE_HEIGHT_M = Interval.of("0.9", "2.3");
  private static final Interval POSSIBLE_WEIGHT_KG = Interval.of("20", "350");

  /** A height with no unit is in metres below this, and in centimetres from it on. */
  private static final Decimal FEWEST_CENTIMETRES = Decimal.of(10);

  private static final Decimal TEN_HUNDREDTHS = Decimal.of(10, 2);
  private static final Decimal ELEVEN_HUNDREDTHS = Decimal.of(11, 2);

  private Measurements() {}

  static boolean isPossibleHeight(Quantity given) {
    return POSSIBLE_HEIGHT_M.contains(metres(given));
  }

  static boolean isPossibleWeight(Quantity given) {
    return POSSIBLE_WEIGHT_KG.contains(kilograms(given));
  }

  static @Nullable Decimal height(Case subject) throws BadValueException {
    Quantity given = subject.find(Fields.HEIGHT);
    if (given == null) {
      return null;
    }
    Decimal metres = metres(given);
    if (!POSSIBLE_HEIGHT_M.contains(metres)) {
      throw impossible("impossible-height", Fields.HEIGHT, given, heightUnit(given));
    }
    return metres;
  }

  static @Nullable Weight weight(Case subject, Field<Quantity> field) throws BadValueException {
    Quantity given = subject.find(field);
    if (given == null) {
      return null;
    }
    Decimal kg = kilograms(given);
    if (!POSSIBLE_WEIGHT_KG.contains(kg)) {
      Unit unit = given.unit() == null ? Fields.KILOGRAM : given.unit();
      throw impossible("impossible-weight", field, given, unit);
    }
    return new Weight(kg, isIn(given, Fields.POUND) || isIn(given, Fields.STONE));
  }

  /** Adds a case's {@link #doubts} to its assessment. */
  public static Assessment withDoubts(Assessment assessment, Case subject) {
    Assessment warned = assessment;
    for (Warning doubt : doubts(subject)) {
      warned = warned.with(doubt);
    }
    return warned;
  }

  /** Returns the warnings about measurements that may not mean what they were taken to. */
  public static List<Warning> doubts(Case subject) {
    Quantity before = subject.find(Fields.PRE_WEIGHT);
    return doubts(
        subject.find(Fields.HEIGHT),
        before == null ? null : new Weight(kilograms(before), false),
        lacksUnit(subject));
  }

  /** Tells whether a case has a weight with no unit. */
  public static boolean lacksUnit(Case subject) {
    return lacksUnit(subject.find(Fields.PRE_WEIGHT)) || lacksUnit(subject.find(Fields.WEIGHT));
  }

  /** Returns those warnings for a height as it was typed. */
  public static List<Warning> doubts(
      @Nullable Quantity height, @Nullable Weight before, boolean weightLacksUnit) {
    if (height == null || !(isIn(height, Fields.FOOT) || isIn(height, Fields.INCH))) {
      return List.of();
    }
    List<Warning> doubts = new ArrayList<>();
    if (weightLacksUnit) {
      doubts.add(Warning.MAYBE_POUNDS);
    }
    if (isIn(height, Fields.FOOT) && mayBeFeetAndInches(height, before)) {
      doubts.add(Warning.AMBIGUOUS_HEIGHT);
    }
    return doubts;
  }

  /**
   * 5.10 and 5.11 feet are surely meant as feet and inches, and a spreadsheet saves the first as
   * 5.1. With any other one digit, as in 5.5, the two readings are close. They count as a doubt
   * only if they put her in different BMI classes.
   */
  private static boolean mayBeFeetAndInches(Quantity height, @Nullable Weight before) {
    Decimal feet = height.amount().dividedBy(Decimal.ONE, 0, RoundingMode.DOWN);
    Decimal fraction = height.amount().minus(feet);
    if (fraction.equals(TEN_HUNDREDTHS) || fraction.equals(ELEVEN_HUNDREDTHS)) {
      return true;
    }
    Decimal digit = fraction.times(Decimal.of(10));
    if (before == null || !digit.isWhole() || feet.signum() <= 0) {
      return false;
    }
    Quantity inches = new Quantity(feet.times(Decimal.of(12)).plus(digit), Fields.INCH);
    return bmiClass(before, height) != bmiClass(before, inches);
  }

  private static BmiClass bmiClass(Weight weight, Quantity height) {
    Decimal squared = metres(height).times(metres(height));
    return BmiClass.of(weight.kg().dividedBy(squared, 2, RoundingMode.DOWN));
  }

  private static Decimal metres(Quantity height) {
    return height.amount().times(heightUnit(height).inBase());
  }

  private static Unit heightUnit(Quantity height) {
    if (height.unit() != null) {
      return height.unit();
    }
    return height.amount().isLessThan(FEWEST_CENTIMETRES) ? Fields.METRE : Fields.CENTIMETRE;
  }

  private static Decimal kilograms(Quantity weight) {
    return weight.unit() == null || isIn(weight, Fields.KILOGRAM)
        ? weight.amount()
        : weight.amount().times(weight.unit().inBase());
  }

  private static boolean lacksUnit(@Nullable Quantity weight) {
    return weight != null && weight.unit() == null;
  }

  private static boolean isIn(Quantity given, Unit unit) {
    return given.unit() != null && given.unit().name().equals(unit.name());
  }

  private static BadValueException impossible(
      String code, Field<?> field, Quantity given, Unit unit) {
    return new BadValueException(
        GainMessages.BUNDLE, code, field.nameIn(unit), given.amount(), unit.name());
  }
}
