package dev.docket.pens;

import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A pen as one {@code int}, for lists that may hold millions: the row in the high half and the
 * column in the low half, both counted from 0. Sorting such numbers puts pens in reading order.
 */
final class PackedPens {
  private PackedPens() {}

  static int of(int row, int column) {
    return row << 16 | column;
  }

  static int of(Position pen) {
    return of(pen.row() - 1, pen.column() - 1);
  }

  static int row(int pen) {
    return pen >>> 16;
  }

  static int column(int pen) {
    return pen & 0xffff;
  }

  static Position position(int pen) {
    return new Position(row(pen) + 1, column(pen) + 1);
  }

  /** Returns the walk between two pens, in rows plus columns. */
  static int distance(int one, int other) {
    return Math.abs(row(one) - row(other)) + Math.abs(column(one) - column(other));
  }

  /** Returns the pens that are set in a grid, in reading order. */
  static int[] in(Grid grid) {
    return onlyIn(grid, Grid.empty(grid.rows(), grid.columns()));
  }

  /** Returns the pens that are set in one grid and not in the other, in reading order. */
  static int[] onlyIn(Grid one, Grid other) {
    return onlyIn(one, other, countOnlyIn(one, other));
  }

  /** Returns the same, when their number is known. */
  static int[] onlyIn(Grid one, Grid other, int count) {
    int[] pens = new int[count];
    int next = 0;
    for (int row = 0; next < pens.length; row++) {
      for (int word = 0; word < Grid.wordsFor(one.columns()); word++) {
        long rest = one.word(row, word) & ~other.word(row, word);
        for (; rest != 0; rest &= rest - 1) {
          pens[next++] = of(row, word * 64 + Long.numberOfTrailingZeros(rest));
        }
      }
    }
    return pens;
  }

  static int countOnlyIn(Grid one, Grid other) {
    int count = 0;
    for (int row = 0; row < one.rows(); row++) {
      for (int word = 0; word < Grid.wordsFor(one.columns()); word++) {
        count += Long.bitCount(one.word(row, word) & ~other.word(row, word));
      }
    }
    return count;
  }

  /** Returns a list that makes each element only when it is asked for. */
  static <T> List<T> onDemand(int size, IntFunction<T> element) {
    return new AbstractList<>() {
      @Override
      public T get(int index) {
        return element.apply(index);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }
}
