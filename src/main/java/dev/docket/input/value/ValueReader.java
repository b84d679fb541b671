package dev.docket.input.value;

import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.NumberOrText;
import dev.docket.core.Unit;
import dev.docket.core.UnreadableValueException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a cell as the type that its field declares. In place of the value, a method may return a
 * {@link Fault}, or the {@link FileConventions.Question} that must be answered first.
 */
public final class ValueReader {
  private ValueReader() {}

  /**
   * Reads a value of the field's type.
   *
   * @param text trimmed, and not missing
   * @param unit the unit that the header gave
   * @param dayFirstHeaders whether the headers are in a language that puts the day first
   */
  public static Object read(
      String text,
      Field<?> field,
      @Nullable Unit unit,
      FileConventions conventions,
      boolean dayFirstHeaders) {
    if (field.reader().isPresent() && !Grids.isGrid(field)) {
      return readOwn(text, field.reader().get());
    }
    return switch (field.type()) {
      case TEXT -> text;
      case DECIMAL -> Numbers.read(text, conventions.numbers);
      case INTEGER -> Numbers.whole(text, conventions.numbers);
      case QUANTITY -> Quantities.read(text, field, unit, conventions.numbers);
      case NUMBER_OR_TEXT -> numberOrText(text, conventions);
      case DATE -> Dates.read(text, conventions.dates, dayFirstHeaders);
      case GRID, MARKED_GRID -> Grids.read(text, field);
      case INTEGERS -> Lists.integers(text);
      case RANGES -> Lists.ranges(text);
      case TEXTS -> Lists.texts(text);
      case POSITIONS -> Lists.positions(text);
    };
  }

  /** Reads a value with an evaluator's own reader. */
  public static Object readOwn(String text, Field.Reader<?> reader) {
    try {
      return reader.read(text);
    } catch (UnreadableValueException e) {
      return new Fault(e.reason());
    }
  }

  /** Tells whether a date is written with its year last and its month as a number. */
  public static boolean needsDateOrder(String date) {
    int first = CellText.skipDigits(date, 0);
    return first > 0 && first <= 2 && CellText.skipDigits(date, first + 1) > first + 1;
  }

  /** Reads a {@link NumberOrText}. Only a number that cannot be taken is a fault. */
  public static Object numberOrText(String text, FileConventions conventions) {
    if (text.isEmpty() || Numbers.end(text, 0) < text.length()) {
      return new NumberOrText(text, null);
    }
    Object value = Numbers.read(text, conventions.numbers);
    if (value instanceof Fault fault && fault.code().equals(Numbers.NOT_A_NUMBER)) {
      return new NumberOrText(text, null);
    }
    return value instanceof Decimal number ? new NumberOrText(text, number) : value;
  }
}
