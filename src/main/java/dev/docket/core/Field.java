package dev.docket.core;

import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import dev.docket.grid.Position;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * An input field, as an evaluator declares it. Each is made once and compared by identity.
 *
 * @param <T> the type of its value
 */
public final class Field<T> {
  /** How a value is read; each factory method shows the Java type. */
  public enum Type {
    TEXT,
    DECIMAL,
    INTEGER,
    QUANTITY,
    NUMBER_OR_TEXT,
    DATE,
    GRID,
    MARKED_GRID,
    INTEGERS,
    POSITIONS
  }

  /**
   * Another header for a field. Case, accents, spaces and punctuation do not count.
   *
   * @param language the header's language, which can settle the order of day and month; null for a
   *     header that is the same in several
   */
  public record Alias(String header, @Nullable Language language) {
    public static Alias en(String header) {
      return new Alias(header, Language.EN);
    }

    public static Alias pt(String header) {
      return new Alias(header, Language.PT_BR);
    }

    public static Alias any(String header) {
      return new Alias(header, null);
    }
  }

  private static final AtomicInteger MADE = new AtomicInteger();

  /** Tells this field from every other, so that a {@link Layout} finds it without a search. */
  final int serial = MADE.getAndIncrement();

  private final String name;
  private final Type type;
  private final List<Unit> units;
  private final List<Alias> aliases;
  private final @Nullable Field<?> leader;

  private Field(
      String name, Type type, List<Unit> units, List<Alias> aliases, @Nullable Field<?> leader) {
    this.name = name;
    this.type = type;
    this.units = units;
    this.aliases = aliases;
    this.leader = leader;
  }

  private static <T> Field<T> of(String name, Type type) {
    return new Field<>(name, type, List.of(), List.of(), null);
  }

  public static Field<String> text(String name) {
    return of(name, Type.TEXT);
  }

  public static Field<Decimal> decimal(String name) {
    return of(name, Type.DECIMAL);
  }

  public static Field<Integer> integer(String name) {
    return of(name, Type.INTEGER);
  }

  /**
   * Declares a measurement. With the stem {@code height} and the units m and cm, the field is named
   * {@code height_m} and may also be given as {@code height_cm}.
   */
  public static Field<Quantity> quantity(String stem, Unit... units) {
    return new Field<>(stem, Type.QUANTITY, List.of(units), List.of(), null);
  }

  public static Field<NumberOrText> numberOrText(String name) {
    return of(name, Type.NUMBER_OR_TEXT);
  }

  public static Field<LocalDate> date(String name) {
    return of(name, Type.DATE);
  }

  public static Field<Grid> grid(String name) {
    return of(name, Type.GRID);
  }

  public static Field<MarkedGrid> markedGrid(String name) {
    return of(name, Type.MARKED_GRID);
  }

  /** Declares one whole number or several: {@code 2}, {@code 2 1 3} or a JSON array. */
  public static Field<List<Integer>> integers(String name) {
    return of(name, Type.INTEGERS);
  }

  /** Declares a list of cells: {@code 3,1 4,2} or a JSON array of pairs. */
  public static Field<List<Position>> positions(String name) {
    return of(name, Type.POSITIONS);
  }

  /** Returns this field with other headers, best first. Its own names rank above them all. */
  public Field<T> withAliases(Alias... ranked) {
    return new Field<>(name, type, units, List.of(ranked), leader);
  }

  /**
   * Returns this field as the second half of another, as days are of weeks. Where a file has
   * several such pairs of columns, a record takes both halves from one pair.
   */
  public Field<T> pairedWith(Field<?> first) {
    return new Field<>(name, type, units, aliases, first);
  }

  /** Returns the name, which for a measurement ends in its first unit. */
  public String name() {
    return units.isEmpty() ? name : nameIn(units.get(0));
  }

  public String nameIn(Unit unit) {
    return name + "_" + unit.name();
  }

  /** Returns every name that a job's {@code columns} can map: one for each unit. */
  public List<String> names() {
    return units.isEmpty() ? List.of(name) : units.stream().map(this::nameIn).toList();
  }

  public Type type() {
    return type;
  }

  public List<Unit> units() {
    return units;
  }

  public List<Alias> aliases() {
    return aliases;
  }

  /** Returns the field that this one was {@link #pairedWith}. */
  public Optional<Field<?>> leader() {
    return Optional.ofNullable(leader);
  }

  @Override
  public String toString() {
    return name();
  }
}
