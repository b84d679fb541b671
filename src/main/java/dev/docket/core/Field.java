package dev.docket.core;

import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import dev.docket.grid.Position;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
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
    POSITIONS,
    RANGES,
    TEXTS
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

  /** Reads a kind of value that only one evaluator knows. Many threads call it at once. */
  public interface Reader<T> {
    /** Reads a cell, which is trimmed and is not a mark for a missing value. */
    T read(String text) throws UnreadableValueException;
  }

  /** The sections of a vocabulary that hold a field's names, each after its {@link #stem()}. */
  public static final List<String> NAME_SECTIONS = List.of("first", "", "final", "last", "or id");

  private static final AtomicInteger MADE = new AtomicInteger();

  /** Tells this field from every other, so that a {@link Layout} finds it without a search. */
  final int serial = MADE.getAndIncrement();

  private final String name;
  private final Type type;
  private final List<Unit> units;
  private final Headers headers;
  private final Partners partners;
  private final Reading<T> reading;

  /** What says which columns are this field's. */
  private record Headers(List<Alias> aliases, Vocabulary vocabulary) {}

  private record Partners(@Nullable Field<?> leader, @Nullable Field<?> standIn) {}

  private record Reading<T>(@Nullable Reader<T> reader, @Nullable Predicate<T> plausible) {}

  private Field(
      String name,
      Type type,
      List<Unit> units,
      Headers headers,
      Partners partners,
      Reading<T> reading) {
    this.name = name;
    this.type = type;
    this.units = units;
    this.headers = headers;
    this.partners = partners;
    this.reading = reading;
  }

  private static <T> Field<T> of(String name, Type type, Unit... units) {
    Headers none = new Headers(List.of(), Vocabulary.EMPTY);
    return new Field<>(
        name, type, List.of(units), none, new Partners(null, null), new Reading<>(null, null));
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
    return of(stem, Type.QUANTITY, units);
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

  /**
   * Declares one range of whole numbers or several: {@code 2}, {@code 1-3} or {@code 1-2 0-1 2}.
   */
  public static Field<List<Range>> ranges(String name) {
    return of(name, Type.RANGES);
  }

  /** Declares a list of texts: {@code Ann; Bob} or a JSON array. */
  public static Field<List<String>> texts(String name) {
    return of(name, Type.TEXTS);
  }

  /** Returns this field with other headers, best first. Its own names rank above them all. */
  public Field<T> withAliases(Alias... ranked) {
    return with(new Headers(List.of(ranked), headers.vocabulary()));
  }

  /**
   * Returns this field with the words in a vocabulary. Its other headers, best first, are the
   * section that is named for its {@link #stem()}. input/bind/vocabulary.txt lists the others.
   */
  public Field<T> withAliases(Vocabulary vocabulary) {
    List<Alias> ranked = new ArrayList<>();
    for (String section : NAME_SECTIONS) {
      for (Vocabulary.Term term : vocabulary.terms((name + " " + section).strip())) {
        ranked.add(
            switch (term.language()) {
              case "en" -> Alias.en(term.text());
              case "pt" -> Alias.pt(term.text());
              default -> Alias.any(term.text());
            });
      }
    }
    return with(new Headers(List.copyOf(ranked), vocabulary));
  }

  /** Returns this field with its own reader. Its type still says how its columns are found. */
  public <U> Field<U> readBy(Reader<U> own) {
    return new Field<>(name, type, units, headers, partners, new Reading<>(own, null));
  }

  /**
   * Returns this field with a test of which values could be meant. The test rejects nothing. It
   * picks between the two readings of {@code 56.900}, and tells whether an unused column could hold
   * the field.
   */
  public Field<T> plausibleIf(Predicate<T> test) {
    return new Field<>(name, type, units, headers, partners, new Reading<>(reading.reader(), test));
  }

  /** Returns this required field as one that a record may lack if it mentions another instead. */
  public Field<T> orElse(Field<?> standIn) {
    return new Field<>(
        name, type, units, headers, new Partners(partners.leader(), standIn), reading);
  }

  private Field<T> with(Headers other) {
    return new Field<>(name, type, units, other, partners, reading);
  }

  /**
   * Returns this field as the second half of another, as days are of weeks. Where a file has
   * several such pairs of columns, a record takes both halves from one pair.
   */
  public Field<T> pairedWith(Field<?> first) {
    return new Field<>(
        name, type, units, headers, new Partners(first, partners.standIn()), reading);
  }

  /** Returns the name, which for a measurement ends in its first unit. */
  public String name() {
    return units.isEmpty() ? name : nameIn(units.get(0));
  }

  /** Returns the name without a unit. */
  public String stem() {
    return name;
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
    return headers.aliases();
  }

  /** Returns the vocabulary that it was given; else an empty one. */
  public Vocabulary vocabulary() {
    return headers.vocabulary();
  }

  /** Returns the reader that it is {@link #readBy}. */
  public Optional<Reader<T>> reader() {
    return Optional.ofNullable(reading.reader());
  }

  /** Tells whether a value of this field's type passes the test of {@link #plausibleIf}. */
  @SuppressWarnings("unchecked") // Whoever reads a field makes values of that field's type.
  public boolean isPlausible(Object value) {
    return reading.plausible() == null || reading.plausible().test((T) value);
  }

  /** Returns the field that was given to {@link #orElse}. */
  public Optional<Field<?>> standIn() {
    return Optional.ofNullable(partners.standIn());
  }

  /** Returns the field that this one was {@link #pairedWith}. */
  public Optional<Field<?>> leader() {
    return Optional.ofNullable(partners.leader());
  }

  @Override
  public String toString() {
    return name();
  }
}
