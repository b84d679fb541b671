package dev.docket.input.value;

import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Quantity;
import dev.docket.core.Unit;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a measurement: {@code 1,65}, {@code 165 cm}, {@code 5'4"} or {@code 5 ft 4 in}. */
final class Quantities {
  private Quantities() {}

  /** Returns a {@link Quantity} or a {@link Fault}. */
  static Object read(String text, Field<?> field, @Nullable Unit assumed, NumberStyle style) {
    Object plain = Numbers.read(text, style);
    if (plain instanceof Decimal amount) {
      return new Quantity(amount, assumed);
    }
    int end = Numbers.end(text, 0);
    if (end == 0 || end == text.length()) {
      return plain;
    }
    Object first = Numbers.read(text.substring(0, end), style);
    if (!(first instanceof Decimal amount)) {
      return first;
    }
    int next = nextDigit(text, end);
    String spelling = CellText.trim(text.substring(end, next));
    Unit unit = Units.find(field, next < text.length() ? withoutAnd(spelling) : spelling);
    if (unit == null) {
      boolean isWord = next == text.length() && !spelling.equalsIgnoreCase("o");
      return isWord ? new Fault("unknown-unit", spelling, Units.names(field)) : plain;
    }
    if (next == text.length()) {
      return new Quantity(amount, unit);
    }
    Quantity sum = withRest(amount, unit, text.substring(next), field, style);
    return sum != null ? sum : plain;
  }

  /** Adds the smaller part of a compound, in whose unit the sum is exact. */
  private static @Nullable Quantity withRest(
      Decimal amount, Unit large, String rest, Field<?> field, NumberStyle style) {
    int end = Numbers.end(rest, 0);
    if (!(Numbers.read(rest.substring(0, end), style) instanceof Decimal part)
        || nextDigit(rest, end) < rest.length()
        || !amount.isWhole()
        || amount.signum() < 0) {
      return null;
    }
    Unit small =
        end < rest.length() ? Units.find(field, rest.substring(end)) : implied(field, large, end);
    Decimal ratio = small == null ? null : ratio(large, small);
    return ratio != null && part.isLessThan(ratio)
        ? new Quantity(amount.times(ratio).plus(part), small)
        : null;
  }

  /** Returns the unit left out of 5'4 or 1m65. There is none in 1m6, which may be 1.06 or 1.6. */
  private static @Nullable Unit implied(Field<?> field, Unit large, int digits) {
    Unit nearest = null;
    for (Unit unit : field.units()) {
      Decimal ratio = ratio(large, unit);
      if (ratio != null && (nearest == null || unit.inBase().isGreaterThan(nearest.inBase()))) {
        String times = ratio.toString();
        boolean metric = times.replace("0", "").equals("1");
        nearest = metric && times.length() != digits + 1 ? nearest : unit;
      }
    }
    return nearest;
  }

  /** Returns how many of the small unit make the large one, if that is a whole number above 1. */
  private static @Nullable Decimal ratio(Unit large, Unit small) {
    Decimal ratio = large.inBase().dividedBy(small.inBase(), 0, RoundingMode.DOWN);
    boolean exact = ratio.times(small.inBase()).equals(large.inBase());
    return exact && ratio.isGreaterThan(Decimal.ONE) ? ratio : null;
  }

  private static String withoutAnd(String spelling) {
    for (String and : List.of(" e", " and", ",", "-")) {
      if (spelling.endsWith(and)) {
        return spelling.substring(0, spelling.length() - and.length());
      }
    }
    return spelling;
  }

  private static int nextDigit(String text, int from) {
    int at = from;
    while (at < text.length() && !CellText.isDigit(text.charAt(at))) {
      at++;
    }
    return at;
  }
}
