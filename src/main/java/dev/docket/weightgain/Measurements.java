package dev.docket.weightgain;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Quantity;
import dev.docket.core.Unit;
import java.math.RoundingMode;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Puts a case's height and weights into metres and kilograms, and refuses impossible ones. */
public final class Measurements {
  private static final Interval POSSIBLE_HEIGHT_M = Interval.of("0.9", "2.3");
  private static final Interval POSSIBLE_WEIGHT_KG = Interval.of("20", "350");

  /** A height with no unit is in metres below this, and in centimetres from it on. */
  private static final Decimal FEWEST_CENTIMETRES = Decimal.of(10);

  private static final Set<String> IMPERIAL = Set.of("in", "ft", "ft_in", "lb", "st", "st_lb");
  static final List<Field<Quantity>> WEIGHTS = List.of(Fields.PRE_WEIGHT, Fields.WEIGHT);

  private Measurements() {}

  static boolean isPossibleHeight(Quantity given) {
    return POSSIBLE_HEIGHT_M.contains(metres(given));
  }

  static boolean isPossibleWeight(Quantity given) {
    return POSSIBLE_WEIGHT_KG.contains(kilograms(given));
  }

  static @Nullable Decimal height(Case subject) throws BadValueException {
    Quantity given = inOneUnit(subject, Fields.HEIGHT);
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
    Quantity given = inOneUnit(subject, field);
    if (given == null) {
      return null;
    }
    Decimal kg = kilograms(given);
    if (!POSSIBLE_WEIGHT_KG.contains(kg)) {
      Unit unit = given.unit() == null ? Fields.KILOGRAM : given.unit();
      throw impossible("impossible-weight", field, given, unit);
    }
    return new Weight(kg, isImperial(given));
  }

  /**
   * Refuses a weight with no unit that may be in pounds, as another of its measurements is
   * imperial.
   */
  static void requireUnits(Case subject) throws BadValueException {
    Field<Quantity> bare = mayBePounds(subject);
    if (bare != null && hasImperial(subject)) {
      throw needsUnit(bare, subject.get(bare).amount());
    }
  }

  public static BadValueException needsUnit(Field<Quantity> field, Decimal amount) {
    return new BadValueException(GainMessages.BUNDLE, "weight-needs-unit", field.stem(), amount);
  }

  /** Returns the field of a weight that has no unit and would be usual in pounds; else null. */
  public static @Nullable Field<Quantity> mayBePounds(Case subject) {
    for (Field<Quantity> field : WEIGHTS) {
      Quantity given = subject.find(field);
      if (given != null
          && given.unit() == null
          && GainRules.USUAL_WEIGHT_KG.contains(given.amount().times(Fields.POUND.inBase()))) {
        return field;
      }
    }
    return null;
  }

  static boolean hasImperial(Case subject) {
    return isImperial(subject.find(Fields.HEIGHT))
        || isImperial(subject.find(Fields.PRE_WEIGHT))
        || isImperial(subject.find(Fields.WEIGHT));
  }

  public static boolean isImperial(@Nullable Quantity given) {
    return given != null && given.unit() != null && IMPERIAL.contains(given.unit().name());
  }

  /** Returns a measurement, with feet and inches as inches, and stones and pounds as pounds. */
  private static @Nullable Quantity inOneUnit(Case subject, Field<Quantity> field)
      throws BadValueException {
    Quantity given = subject.find(field);
    if (given == null
        || !(isIn(given, Fields.FOOT_AND_INCH) || isIn(given, Fields.STONE_AND_POUND))) {
      return given;
    }
    Quantity joined = inTwoParts(given.amount(), field);
    // A spreadsheet saves 5.10 as 5.1, so that may be one inch or ten.
    if (joined == null || digitsAfterPoint(given.amount()).equals("1")) {
      throw new BadValueException(
          GainMessages.BUNDLE,
          "not-two-parts",
          field.nameIn(requireNonNull(given.unit())),
          given.amount());
    }
    return joined;
  }

  /**
   * Reads a height of 5.10 as 5 ft 10 in, or a weight of 9.7 as 9 st 7 lb; null if it cannot be.
   */
  static @Nullable Quantity inTwoParts(Decimal amount, Field<Quantity> field) {
    boolean isHeight = field.equals(Fields.HEIGHT);
    Decimal ratio = Decimal.of(isHeight ? 12 : 14);
    Decimal small = Decimal.parse("0" + digitsAfterPoint(amount));
    Decimal large = amount.dividedBy(Decimal.ONE, 0, RoundingMode.DOWN);
    return small.isLessThan(ratio)
        ? new Quantity(large.times(ratio).plus(small), isHeight ? Fields.INCH : Fields.POUND)
        : null;
  }

  static String digitsAfterPoint(Decimal amount) {
    return StringUtils.substringAfter(amount.toString(), '.');
  }

  static BmiClass bmiClass(Quantity weight, Quantity height) {
    Decimal squared = metres(height).times(metres(height));
    return BmiClass.of(kilograms(weight).dividedBy(squared, 2, RoundingMode.DOWN));
  }

  static Decimal metres(Quantity height) {
    return height.amount().times(heightUnit(height).inBase());
  }

  private static Unit heightUnit(Quantity height) {
    if (height.unit() != null) {
      return height.unit();
    }
    return height.amount().isLessThan(FEWEST_CENTIMETRES) ? Fields.METRE : Fields.CENTIMETRE;
  }

  static Decimal kilograms(Quantity weight) {
    return weight.unit() == null || isIn(weight, Fields.KILOGRAM)
        ? weight.amount()
        : weight.amount().times(weight.unit().inBase());
  }

  static boolean isIn(Quantity given, Unit unit) {
    return given.unit() != null && given.unit().name().equals(unit.name());
  }

  private static BadValueException impossible(
      String code, Field<?> field, Quantity given, Unit unit) {
    return new BadValueException(
        GainMessages.BUNDLE, code, field.nameIn(unit), given.amount(), unit.name());
  }
}
