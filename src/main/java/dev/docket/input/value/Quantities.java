package dev.docket.input.value;

import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Quantity;
import dev.docket.core.Unit;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads one field's measurements: {@code 1,65}, {@code 165 cm} or {@code 5 ft 4 in}. */
public final class Quantities {
  private static final List<String> JOINERS = CellText.WORDS.words("between units");

  /** A whole number of inches or pounds is within this share of the metric value. */
  private static final Decimal ROUNDING = Decimal.of(1, 2);

  private final Field<?> field;
  private final Units units;

  Quantities(Field<?> field, Units units) {
    this.field = field;
    this.units = units;
  }

  /**
   * Adds the two parts of a measurement such as 5 ft 4 in. The sum is in the smaller unit, where it
   * is exact.
   *
   * @return null unless the large part is whole, and the small part is less than one large unit
   */
  public static @Nullable Quantity sum(Quantity large, Quantity small) {
    if (large.unit() == null || small.unit() == null) {
      return null;
    }
    Decimal ratio = Units.ratio(large.unit(), small.unit());
    boolean fits =
        large.amount().isWhole() && large.amount().signum() >= 0 && small.amount().signum() >= 0;
    return fits && ratio != null && small.amount().isLessThan(ratio)
        ? new Quantity(large.amount().times(ratio).plus(small.amount()), small.unit())
        : null;
  }

  /** Tells whether two measurements are the same, allowing for rounding between two units. */
  boolean agree(Quantity one, Quantity other) {
    if (Objects.equals(one.unit(), other.unit()) || one.unit() == null || other.unit() == null) {
      return one.amount().equals(other.amount());
    }
    Decimal base = one.amount().times(one.unit().inBase());
    Decimal difference = base.minus(other.amount().times(other.unit().inBase())).abs();
    return !difference.isGreaterThan(base.times(ROUNDING));
  }

  /** Returns a {@link Quantity}, or what {@link Numbers} gives in place of a number. */
  Object read(String text, @Nullable Unit assumed, FileConventions conventions) {
    Object plain = inUnit(text, assumed, conventions);
    int end = plain instanceof ValueFault ? Numbers.end(text, 0) : 0;
    if (end == 0 || end == text.length()) {
      return plain;
    }
    int next = nextDigit(text, end);
    String spelling = CellText.trim(text.substring(end, next));
    Unit unit = units.find(next < text.length() ? withoutJoiner(spelling) : spelling);
    Object first = inUnit(text.substring(0, end), unit, conventions);
    if (!(first instanceof Quantity large)) {
      return first;
    } else if (unit == null) {
      boolean isWord = next == text.length() && !spelling.equalsIgnoreCase("o");
      return isWord ? new ValueFault("unknown-unit", spelling, units.names()) : plain;
    } else if (next == text.length()) {
      return new Quantity(large.amount(), Units.written(unit, assumed));
    }
    Quantity small = smallPart(text.substring(next), unit, conventions);
    Quantity sum = small == null ? null : sum(large, small);
    return sum != null ? sum : plain;
  }

  /** Reads a bare number. Of the two readings of 56.900, it takes the only plausible one. */
  private Object inUnit(String number, @Nullable Unit unit, FileConventions conventions) {
    if (Numbers.hasTwoReadings(number)) {
      Decimal digits = Decimal.parse(number.replace(".", "").replace(",", ""));
      Quantity thousands = new Quantity(digits, unit);
      Quantity decimals = new Quantity(Decimal.of(digits.unscaled(), 3), unit);
      if (field.isPlausible(thousands) != field.isPlausible(decimals)) {
        return field.isPlausible(thousands) ? thousands : decimals;
      }
    }
    Object value = Numbers.read(number, conventions);
    return value instanceof Decimal amount ? new Quantity(amount, unit) : value;
  }

  private @Nullable Quantity smallPart(String rest, Unit large, FileConventions conventions) {
    int end = Numbers.end(rest, 0);
    if (!(Numbers.read(rest.substring(0, end), conventions) instanceof Decimal amount)
        || nextDigit(rest, end) < rest.length()) {
      return null;
    }
    Unit unit =
        end < rest.length() ? units.find(rest.substring(end)) : units.impliedAfter(large, end);
    return new Quantity(amount, unit);
  }

  private static String withoutJoiner(String spelling) {
    for (String joiner : JOINERS) {
      String ending = Character.isLetter(joiner.charAt(0)) ? " " + joiner : joiner;
      if (spelling.endsWith(ending)) {
        return spelling.substring(0, spelling.length() - ending.length());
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
