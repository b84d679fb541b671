package dev.docket.grid;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle whose cells are digits or holes. Rows and columns count from 0.
 *
 * <p>It holds one {@link Grid} for each binary place of its digits, so a grid of 0s and 1s converts
 * to and from a {@code Grid} without copying.
 */
public final class DigitGrid {
  /** The value of a hole, which is written {@code x}. */
  public static final int HOLE = -1;

  private static final int BITS_PER_DIGIT = 4;

  /**
   * The lowest binary place comes first. The last one is never empty, unless it is the only one.
   */
  private final Grid[] places;

  private final @Nullable Grid holes;

  private DigitGrid(Grid[] places, @Nullable Grid holes) {
    this.places = places;
    this.holes = holes;
  }

  /** Returns the grid that has a 1 for each set bit. */
  public static DigitGrid of(Grid bits) {
    return new DigitGrid(new Grid[] {bits}, null);
  }

  /**
   * Makes a grid cell by cell.
   *
   * @param valueAt is given each cell's index, from 0 and in reading order, and returns a digit or
   *     {@link #HOLE}
   */
  public static DigitGrid of(int rows, int columns, IntUnaryOperator valueAt) {
    Grid.Builder[] places = new Grid.Builder[BITS_PER_DIGIT];
    places[0] = new Grid.Builder(rows, columns);
    int used = 1;
    Grid.Builder holes = null;
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int value = valueAt.applyAsInt(row * columns + column);
        if (value == HOLE) {
          holes = holes == null ? new Grid.Builder(rows, columns) : holes;
          holes.set(row, column);
          continue;
        }
        for (int rest = Objects.checkIndex(value, 10), place = 0; rest > 0; rest >>= 1, place++) {
          if (place == used) {
            places[used++] = new Grid.Builder(rows, columns);
          }
          if ((rest & 1) != 0) {
            places[place].set(row, column);
          }
        }
      }
    }
    Grid[] built = new Grid[used];
    for (int place = 0; place < used; place++) {
      built[place] = places[place].build();
    }
    return new DigitGrid(built, holes == null ? null : holes.build());
  }

  /**
   * Reads a grid of digits and holes, such as {@code 120/0x1}, or a drawing in which {@code #} is 1
   * and {@code .} is 0, such as {@code ##./.x#}.
   *
   * @throws GridFormatException if the text is not such a grid
   */
  public static DigitGrid parse(CharSequence text) {
    return GridText.parseDigits(text);
  }

  public int rows() {
    return places[0].rows();
  }

  public int columns() {
    return places[0].columns();
  }

  /** Returns a cell's digit, or {@link #HOLE}. */
  public int get(int row, int column) {
    if (holes != null && holes.get(row, column)) {
      return HOLE;
    }
    int digit = 0;
    for (int place = 0; place < places.length; place++) {
      digit |= places[place].get(row, column) ? 1 << place : 0;
    }
    return digit;
  }

  /** Returns the value of the cell with this index, from 0 and in reading order. */
  public int get(int cell) {
    return get(cell / columns(), cell % columns());
  }

  /** Returns the holes; null if there are none. */
  public @Nullable Grid holes() {
    return holes;
  }

  /** Tells whether every cell is 0 or 1. */
  public boolean isBinary() {
    return places.length == 1 && holes == null;
  }

  /** Returns the cells whose digit is above 0. */
  public Grid nonZero() {
    if (places.length == 1) {
      return places[0];
    }
    Grid.Builder any = new Grid.Builder(rows(), columns());
    for (int row = 0; row < rows(); row++) {
      for (int index = 0; index < Grid.wordsFor(columns()); index++) {
        long bits = 0;
        for (Grid place : places) {
          bits |= place.word(row, index);
        }
        any.word(row, index, bits);
      }
    }
    return any.build();
  }

  /** Returns the sum of the digits. */
  public int sum() {
    int sum = 0;
    for (int place = 0; place < places.length; place++) {
      sum += places[place].count() << place;
    }
    return sum;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DigitGrid grid
        && Arrays.equals(places, grid.places)
        && Objects.equals(holes, grid.holes);
  }

  @Override
  public int hashCode() {
    int hash = Objects.hashCode(holes);
    for (Grid place : places) {
      hash = 31 * hash + place.hashCode();
    }
    return hash;
  }

  /** Returns the rows joined by slashes, as in {@code 120/0x1}. */
  @Override
  public String toString() {
    return places.length == 1 ? GridText.format(places[0], holes) : GridText.format(this);
  }
}
