package dev.docket.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** An output column. Its type says what Java value fills it; an empty cell is null. */
public record Column(String name, Type type) {
  /**
   * Returns a table's headers with none twice, in any case. A kept column whose header is taken
   * gains the prefix {@code input_}.
   *
   * @param isKept tells by its place whether a column is one that the job keeps
   */
  public static List<String> distinct(List<String> headers, IntPredicate isKept) {
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    IntStream.range(0, headers.size())
        .filter(isKept.negate())
        .forEach(i -> taken.add(headers.get(i)));
    List<String> names = new ArrayList<>(headers);
    for (int i = 0; i < names.size(); i++) {
      while (isKept.test(i) && !taken.add(names.get(i))) {
        names.set(i, "input_" + names.get(i));
      }
    }
    return names;
  }

  /** Returns the columns under their {@linkplain #distinct distinct} names. */
  public static List<Column> renamed(List<Column> columns, IntPredicate isKept) {
    List<String> names = distinct(columns.stream().map(Column::name).toList(), isKept);
    return IntStream.range(0, names.size())
        .mapToObj(i -> new Column(names.get(i), columns.get(i).type))
        .toList();
  }

  /** What a column holds. */
  public enum Type {
    /** A {@code String} that may come from a user, and is guarded as such. */
    TEXT,
    /**
     * A {@code String} from a fixed vocabulary, in ASCII letters, digits and hyphens. Reports for
     * people show the message {@code COLUMN.WORD} if there is one.
     */
    WORD,
    /** An {@code Integer} or a {@code Long}. */
    INTEGER,
    /** A {@link Decimal}, printed with the scale that it has. */
    DECIMAL,
    /** A {@code Boolean}. */
    BOOLEAN,
    /** A {@code LocalDate}. */
    DATE,
    /** A {@code Grid}, a {@code MarkedGrid} or a {@code DigitGrid}. */
    GRID,
    /** A {@link Message}: English in CSV and JSON, translated for people. */
    MESSAGE,
    /** A {@code List} of {@code Integer}s: spaced in a cell, an array in JSON. */
    INTEGERS,
    /** A {@code List} of {@link Message}s: their codes, spaced in a cell, an array in JSON. */
    CODES,
    /** A {@code List} of {@link Move}s, which may make each element on demand. */
    MOVES,
    /**
     * A {@code List} of {@link Message}s, which may make each on demand: sentences in a cell, an
     * array in JSON.
     */
    MESSAGES
  }
}
