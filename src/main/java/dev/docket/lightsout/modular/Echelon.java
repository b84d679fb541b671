package dev.docket.lightsout.modular;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gaussian elimination modulo a number that need not be prime. The result is the Howell form.
 *
 * <p>Each row starts in a column of its own, its <i>pivot</i>, with a divisor of the modulus.
 * Modulo 4, say, a row may start with 2. Twice that row is then 0 at the pivot but perhaps not
 * further on, so it is added as a vector too. As a result, every sum of the vectors can be written
 * in exactly one way as a sum of rows, each taken fewer times than its {@link Row#order}.
 *
 * <p>Vectors are {@code char} arrays, which the JIT adds many elements at a time. While one is
 * being reduced its elements grow, and remainders are taken only where they are needed.
 */
final class Echelon {
  /** One addition raises an element by at most 8 × 8, so this many fit a {@code char}. */
  private static final int MOST_ADDITIONS = 1000;

  /** One row. Its digits must not be changed from outside. */
  static final class Row {
    final int pivot;
    final char[] digits;

    /** How many times the row must be added before its pivot is 0 again. */
    final int order;

    /** The digits from here on are 0. */
    private int end;

    private Row(int pivot, char[] digits, int order) {
      this.pivot = pivot;
      this.digits = digits;
      this.order = order;
      end = digits.length;
      while (digits[end - 1] == 0) {
        end--;
      }
    }
  }

  private final int modulus;
  private final @Nullable Row[] byPivot;

  Echelon(int modulus, int columns) {
    this.modulus = modulus;
    this.byPivot = new Row[columns];
  }

  /** Adds a vector, and takes its array over. */
  void add(char[] vector) {
    Deque<char[]> waiting = new ArrayDeque<>();
    waiting.push(vector);
    while (!waiting.isEmpty()) {
      char[] next = waiting.pop();
      int column = reduce(next, next.length);
      if (column == next.length) {
        continue;
      }
      Row old = byPivot[column];
      Row row = combine(column, next, old == null ? new char[next.length] : old.digits);
      byPivot[column] = row;
      // A row that starts with 1 and replaces nothing says all that its vector did.
      if (old != null || row.order < modulus) {
        waiting.push(next);
        waiting.push(sum(row.order, row.digits, 0, next));
      }
      if (old != null) {
        waiting.push(old.digits);
      }
    }
  }

  /**
   * Subtracts rows from a vector, in place, to make its first {@code columns} elements 0.
   *
   * @return the first column that cannot be made 0; {@code columns} if all were
   */
  int reduce(char[] vector, int columns) {
    int column = 0;
    for (int additions = 0; column < columns; column++) {
      int digit = vector[column] == 0 ? 0 : vector[column] % modulus;
      if (digit == 0) {
        continue;
      }
      Row row = byPivot[column];
      if (row == null || digit % row.digits[column] != 0) {
        break;
      }
      addMultiple(vector, modulus - digit / row.digits[column], row);
      if (++additions % MOST_ADDITIONS == 0) {
        takeRemainders(vector);
      }
    }
    takeRemainders(vector);
    return column;
  }

  /** Returns the rows whose pivots lie from {@code first} up to {@code end}, in that order. */
  List<Row> rows(int first, int end) {
    List<Row> rows = new ArrayList<>();
    for (int column = first; column < end; column++) {
      Row row = byPivot[column];
      if (row != null) {
        rows.add(row);
      }
    }
    return rows;
  }

  /**
   * Returns the rows whose pivots are {@code first} or later, after making each as small as it can
   * be at the others' pivots. Where a pivot holds 1, the other rows then hold 0.
   */
  List<Row> reducedRows(int first) {
    List<Row> rows = rows(first, byPivot.length);
    for (int i = rows.size() - 1; i >= 0; i--) {
      Row row = rows.get(i);
      for (int later = i + 1; later < rows.size(); later++) {
        Row other = rows.get(later);
        int times = row.digits[other.pivot] % modulus / other.digits[other.pivot];
        if (times > 0) {
          addMultiple(row.digits, modulus - times, other);
          row.end = Math.max(row.end, other.end);
        }
        if (later % MOST_ADDITIONS == 0) {
          takeRemainders(row.digits);
        }
      }
      takeRemainders(row.digits);
    }
    return rows;
  }

  /** Returns the sum of multiples of two vectors that has the least positive digit in a column. */
  private Row combine(int column, char[] first, char[] second) {
    for (int least = 1; ; least++) {
      for (int b = 0; b < modulus; b++) {
        for (int a = 1; a < modulus; a++) {
          if ((a * first[column] + b * second[column]) % modulus == least) {
            return new Row(column, sum(a, first, b, second), modulus / least);
          }
        }
      }
    }
  }

  private char[] sum(int a, char[] first, int b, char[] second) {
    char[] sum = new char[first.length];
    for (int i = 0; i < sum.length; i++) {
      sum[i] = (char) (a * first[i] + b * second[i]);
    }
    takeRemainders(sum);
    return sum;
  }

  private static void addMultiple(char[] vector, int times, Row row) {
    char[] digits = row.digits;
    for (int i = row.pivot; i < row.end; i++) {
      vector[i] = (char) (vector[i] + times * digits[i]);
    }
  }

  private void takeRemainders(char[] vector) {
    for (int i = 0; i < vector.length; i++) {
      if (vector[i] >= modulus) {
        vector[i] = (char) (vector[i] % modulus);
      }
    }
  }
}
