package dev.docket.clinic.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One row of a {@link Table}, by column name. Each cell is a text, or null if it is empty. */
final class Row {
  private final Table table;
  final @Nullable String[] cells;

  Row(Table table) {
    this.table = table;
    cells = new String[table.columns().size()];
  }

  /** Sets a cell. True is stored as 1, and false as an empty cell. */
  Row put(String column, @Nullable Object value) {
    if (value != null && !value.equals(false) && !value.equals("")) {
      cells[table.placeOf(column)] = value.equals(true) ? "1" : value.toString();
    }
    return this;
  }

  boolean has(String column) {
    return cells[table.placeOf(column)] != null;
  }

  String text(String column) {
    return requireNonNullElse(cells[table.placeOf(column)], "");
  }

  int integer(String column) {
    return Integer.parseInt(text(column));
  }

  LocalDate date(String column) {
    return requireNonNull(dateOrNull(column), column);
  }

  @Nullable LocalDate dateOrNull(String column) {
    return parsed(column, Row::isoDate);
  }

  <T> @Nullable T parsed(String column, Function<String, T> parser) {
    String cell = cells[table.placeOf(column)];
    return cell == null ? null : parser.apply(cell);
  }

  boolean isSameAs(Row other) {
    return Arrays.equals(cells, other.cells);
  }

  /** Adds its cells to a checksum. Empty ones add nothing, so a new column leaves the sum valid. */
  long addTo(long checksum) {
    for (int i = 0; i < cells.length; i++) {
      String cell = cells[i];
      if (cell != null) {
        checksum =
            (checksum * 1_000_003 + table.columns().get(i).hashCode()) * 31 + cell.hashCode();
      }
    }
    return checksum;
  }

  /** {@link LocalDate#parse} takes several times as long. */
  private static LocalDate isoDate(String text) {
    int end = text.length();
    return LocalDate.of(
        Integer.parseInt(text, 0, end - 6, 10),
        Integer.parseInt(text, end - 5, end - 3, 10),
        Integer.parseInt(text, end - 2, end, 10));
  }
}
