package dev.docket.grid;

/** Says why a text is not a grid, in parts, so that the caller can put it into words. */
public final class GridFormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** What is wrong. */
  public enum Fault {
    /** There is no cell. */
    EMPTY,
    /** In {@link #row()}, the code point {@link #found()} is not a cell. */
    BAD_CELL,
    /** {@link #row()} has {@link #found()} cells, and the first row has {@link #expected()}. */
    RAGGED,
    /** The only row is in groups, as in {@code 110 011}, which may be meant as rows. */
    SPACED_ROWS,
    /** A side is {@link #found()} long, and the limit is {@link #expected()}. */
    TOO_LARGE
  }

  private final Fault fault;
  private final int row;
  private final int found;
  private final int expected;

  GridFormatException(Fault fault, int row, int found, int expected) {
    super(fault + " in row " + row);
    this.fault = fault;
    this.row = row;
    this.found = found;
    this.expected = expected;
  }

  public Fault fault() {
    return fault;
  }

  /** Returns the row at fault, counted from 1. */
  public int row() {
    return row;
  }

  public int found() {
    return found;
  }

  public int expected() {
    return expected;
  }
}
