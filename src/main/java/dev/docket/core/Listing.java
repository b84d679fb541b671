package dev.docket.core;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A table that a source adds to a run, beside the verdicts. It is written as {@code NAME.csv}, and
 * the reports for people open with it. It streams, and can be read more than once.
 */
public interface Listing {
  String name();

  /** Returns its words: {@code listing.NAME}, {@code column.NAME} and {@code COLUMN.WORD}. */
  Messages messages();

  List<Column> columns();

  /** Gives each row in turn, most urgent first. */
  void forEach(Consumer<Row> action);

  /**
   * Returns the {@code groupBy} values that get a listing, even an empty one; the empty text stands
   * for none.
   */
  default List<String> groups() {
    return List.of();
  }

  /**
   * Returns the listing with one group's rows alone, which may be none; empty if it cannot be
   * divided.
   */
  default Optional<Listing> inGroup(String group) {
    return Optional.empty();
  }

  /** One row. */
  interface Row {
    /** Returns the value in one of the columns; null if it is empty. */
    @Nullable Object cell(int column);

    /** Returns how much the row calls for a person. Reports fold away rows that are fine. */
    default Severity severity() {
      return Severity.UNKNOWN;
    }
  }
}
