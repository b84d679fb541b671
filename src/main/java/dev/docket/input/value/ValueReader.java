package dev.docket.input.value;

import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Messages;
import dev.docket.core.NumberOrText;
import dev.docket.core.Unit;
import dev.docket.core.UnreadableValueException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads cells as the type that one field declares. In place of the value, a method may return
 * {@link #MISSING}, a {@link ValueFault}, or the {@link FileConventions.Question} that must be
 * answered first. Threads may share it.
 */
public final class ValueReader {
  /** Stands for a cell that is empty, or says that the value is not known. */
  public static final Object MISSING = new Object();

  private final Field<?> field;
  private final Units units;
  private final Quantities quantities;
  private final FieldCodes codes;

  /** Prepares to read a field, for which the job has these codes for "unknown". */
  public ValueReader(Field<?> field, List<String> missingCodes) {
    this.field = field;
    this.units = new Units(field);
    this.quantities = new Quantities(field, units);
    this.codes = new FieldCodes(field, missingCodes);
  }

  public Field<?> field() {
    return field;
  }

  public Units units() {
    return units;
  }

  /**
   * Tells whether a trimmed cell is empty, or holds a mark for that. In a grid, a dot is a cell.
   */
  public boolean isBlank(String text) {
    return MissingMarks.isNoValue(text) && !(Grids.isGrid(field) && text.equals("."));
  }

  /**
   * Reads a trimmed cell.
   *
   * @param unit the unit of a number that is written without one
   * @param dayFirstHeaders whether the headers are in a language that puts the day first
   */
  public Object read(
      String text, @Nullable Unit unit, FileConventions conventions, boolean dayFirstHeaders) {
    if (isBlank(text) || codes.isMissingText(text)) {
      return MISSING;
    }
    boolean isText = field.type() == Field.Type.TEXT || field.type() == Field.Type.TEXTS;
    Object value =
        parse(isText ? text : CellText.withPlainDigits(text), unit, conventions, dayFirstHeaders);
    String meant = value instanceof ValueFault ? codes.valueOfWords(text) : null;
    if (meant != null) {
      value = parse(meant, unit, conventions, dayFirstHeaders);
    }
    return codes.isMissingValue(value) ? MISSING : value;
  }

  private Object parse(
      String text, @Nullable Unit unit, FileConventions conventions, boolean dayFirstHeaders) {
    if (field.reader().isPresent() && !Grids.isGrid(field)) {
      return readOwn(text, field.reader().get());
    }
    return switch (field.type()) {
      case TEXT -> text;
      case DECIMAL -> Numbers.read(text, conventions);
      case INTEGER -> Numbers.whole(text, conventions);
      case QUANTITY -> quantities.read(text, unit, conventions);
      case NUMBER_OR_TEXT -> numberOrText(text, conventions);
      case DATE -> Dates.read(text, conventions, dayFirstHeaders);
      case GRID, MARKED_GRID -> Grids.read(text, field);
      case INTEGERS -> Lists.integers(text);
      case RANGES -> Lists.ranges(text);
      case TEXTS -> Lists.texts(text);
      case POSITIONS -> Lists.positions(text);
    };
  }

  /** Says that a number is in a unit that the field does not have. */
  public ValueFault unknownUnit(String spelling) {
    return new ValueFault("unknown-unit", Messages.excerpt(spelling), units.names());
  }

  /** Reads a value with an evaluator's own reader. */
  public static Object readOwn(String text, Field.Reader<?> reader) {
    try {
      return reader.read(text);
    } catch (UnreadableValueException e) {
      return new ValueFault(e.reason());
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
    Object value = Numbers.read(text, conventions);
    if (value instanceof ValueFault fault && fault.code().equals(Numbers.NOT_A_NUMBER)) {
      return new NumberOrText(text, null);
    }
    return value instanceof Decimal number ? new NumberOrText(text, number) : value;
  }
}
