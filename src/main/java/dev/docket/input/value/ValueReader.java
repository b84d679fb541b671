package dev.docket.input.value;

import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Messages;
import dev.docket.core.NumberOrText;
import dev.docket.core.Quantity;
import dev.docket.core.Unit;
import dev.docket.core.UnreadableValueException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads cells as the type that one field declares. In place of the value, a method may return
 * {@link #MISSING} or a {@link ValueFault}. Threads may share it.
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

  /** Tells whether what {@link #read} gave is a value that could be meant. */
  public boolean fits(Object value) {
    return value != MISSING && !(value instanceof ValueFault) && field.isPlausible(value);
  }

  /** Tells whether two values of the field say the same. */
  public boolean agree(Object one, Object other) {
    if (one instanceof Quantity a && other instanceof Quantity b) {
      return quantities.agree(a, b);
    } else if (one instanceof NumberOrText a
        && other instanceof NumberOrText b
        && a.number() != null) {
      return a.number().equals(b.number());
    }
    return one.equals(other);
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
