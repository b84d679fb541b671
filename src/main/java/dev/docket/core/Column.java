package dev.docket.core;

/** An output column. Its type says what Java value fills it; an empty cell is null. */
public record Column(String name, Type type) {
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
    /** A {@code Grid} or a {@code MarkedGrid}. */
    GRID,
    /** A {@link Message}: English in CSV and JSON, translated for people. */
    MESSAGE,
    /** A {@code List} of {@code Integer}s: spaced in a cell, an array in JSON. */
    INTEGERS,
    /** A {@code List} of {@link Message}s: their codes, spaced in a cell, an array in JSON. */
    CODES,
    /** A {@code List} of {@link Move}s, which may make each element on demand. */
    MOVES
  }
}
