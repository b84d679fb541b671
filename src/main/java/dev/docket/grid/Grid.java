package dev.docket.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of bits. Indices given as plain {@code int}s count from 0; a {@link
 * Position} counts from 1.
 *
 * <p>Each row is packed into 64-bit words, column 0 in the lowest bit of word 0, so that solvers
 * can work on whole rows at once.
 */
public final class Grid {
  /** The longest side that docket accepts. */
  public static final int MAX_SIDE = 2000;

  private final int rows;
  private final int columns;
  private final int stride;
  private final long[] words;

  private Grid(int rows, int columns, long[] words) {
    this.rows = rows;
    this.columns = columns;
    this.stride = wordsFor(columns);
    this.words = words;
  }

  /** Returns a grid with no bit set. */
  public static Grid empty(int rows, int columns) {
    return new Builder(rows, columns).build();
  }

  /**
   * Reads a grid of 0s and 1s, such as {@code 110/011}.
   *
   * @throws GridFormatException if the text is not such a grid
   */
  public static Grid parse(CharSequence text) {
    return GridText.parse(text, false).ones();
  }

  /** Returns how many words hold a row of this many columns. */
  public static int wordsFor(int columns) {
    return (columns + 63) >>> 6;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public boolean get(int row, int column) {
    Objects.checkIndex(column, columns);
    return (words[row * stride + (column >>> 6)] >>> column & 1) != 0;
  }

  public boolean get(Position cell) {
    return get(cell.row() - 1, cell.column() - 1);
  }

  public boolean contains(Position cell) {
    return cell.row() >= 1 && cell.row() <= rows && cell.column() >= 1 && cell.column() <= columns;
  }

  /** Returns columns {@code 64 * index} to {@code 64 * index + 63} of a row. */
  public long word(int row, int index) {
    return words[row * stride + Objects.checkIndex(index, stride)];
  }

  /** Returns a copy of a row's words. */
  public long[] row(int row) {
    return Arrays.copyOfRange(words, row * stride, (row + 1) * stride);
  }

  /** Returns how many bits are set. */
  public int count() {
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** Returns the set cells in reading order. */
  public List<Position> positions() {
    List<Position> cells = new ArrayList<>();
    for (int i = 0; i < words.length; i++) {
      for (long rest = words[i]; rest != 0; rest &= rest - 1) {
        int column = (i % stride) * 64 + Long.numberOfTrailingZeros(rest);
        cells.add(new Position(i / stride + 1, column + 1));
      }
    }
    return cells;
  }

  /** Returns this grid with rows and columns exchanged. */
  public Grid transpose() {
    Builder turned = new Builder(columns, rows);
    for (int row = 0; row < rows; row++) {
      for (int index = 0; index < stride; index++) {
        for (long rest = words[row * stride + index]; rest != 0; rest &= rest - 1) {
          turned.set(index * 64 + Long.numberOfTrailingZeros(rest), row);
        }
      }
    }
    return turned.build();
  }

  public Builder toBuilder() {
    Builder builder = new Builder(rows, columns);
    System.arraycopy(words, 0, builder.words, 0, words.length);
    return builder;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid grid
        && columns == grid.columns
        && Arrays.equals(words, grid.words);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(words) + columns;
  }

  /** Returns the rows joined by slashes, as in {@code 1100/1011}. */
  @Override
  public String toString() {
    return GridText.format(this, null);
  }

  /** A grid under construction. It starts with no bit set. */
  public static final class Builder {
    private final int rows;
    private final int columns;
    private final int stride;
    private final long[] words;

    public Builder(int rows, int columns) {
      if (rows < 1 || columns < 1 || rows > MAX_SIDE || columns > MAX_SIDE) {
        throw new IllegalArgumentException("no grid is " + rows + "x" + columns);
      }
      this.rows = rows;
      this.columns = columns;
      this.stride = wordsFor(columns);
      this.words = new long[rows * stride];
    }

    public Builder set(int row, int column) {
      words[indexOf(row, column)] |= 1L << column;
      return this;
    }

    public Builder flip(int row, int column) {
      words[indexOf(row, column)] ^= 1L << column;
      return this;
    }

    /**
     * Replaces one word of a row, as {@link Grid#word} reads it. Bits past the edge are dropped.
     */
    public Builder word(int row, int index, long bits) {
      long inside = Objects.checkIndex(index, stride) == stride - 1 ? -1L >>> -columns : -1L;
      words[row * stride + index] = bits & inside;
      return this;
    }

    public Grid build() {
      return new Grid(rows, columns, words.clone());
    }

    private int indexOf(int row, int column) {
      return row * stride + (Objects.checkIndex(column, columns) >>> 6);
    }
  }
}
