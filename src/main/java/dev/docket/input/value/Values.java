package dev.docket.input.value;

import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.NumberOrText;
import dev.docket.core.Unit;
import org.jspecify.annotations.Nullable;

/** Reads a cell as the type that its field declares. */
public final class Values {
  private Values() {}

  /**
   * Returns a value of the field's type, or a {@link Fault}.
   *
   * @param text trimmed, and not missing
   * @param unit the unit that the header gave
   * @param dayFirstHeaders whether the headers are Portuguese, and so put the day first
   */
  public static Object read(
      String text,
      Field<?> field,
      @Nullable Unit unit,
      Conventions conventions,
      boolean dayFirstHeaders) {
    return switch (field.type()) {
      case TEXT -> text;
      case DECIMAL -> Numbers.read(text, conventions);
      case INTEGER -> Numbers.whole(text, conventions);
      case QUANTITY -> Quantities.read(text, field, unit, conventions);
      case NUMBER_OR_TEXT -> numberOrText(text, conventions);
      case DATE -> Dates.read(text, conventions, dayFirstHeaders);
      case GRID, MARKED_GRID -> Grids.read(text, field);
      case INTEGERS -> Lists.integers(text);
      case POSITIONS -> Lists.positions(text);
    };
  }

  /** Tells whether a date is written with its year last and its month as a number. */
  public static boolean needsDateOrder(String date) {
    int first = CellText.skipDigits(date, 0);
    return first > 0 && first <= 2 && CellText.skipDigits(date, first + 1) > first + 1;
  }

  /** Returns a {@link NumberOrText}, or the {@link Fault} of a number that cannot be taken. */
  public static Object numberOrText(String text, Conventions conventions) {
    if (text.isEmpty() || Numbers.end(text, 0) < text.length()) {
      return new NumberOrText(text, null);
    }
    Object value = Numbers.read(text, conventions);
    if (value instanceof Fault fault) {
      return fault.code().equals(Numbers.NOT_A_NUMBER) ? new NumberOrText(text, null) : fault;
    }
    return new NumberOrText(text, (Decimal) value);
  }
}
