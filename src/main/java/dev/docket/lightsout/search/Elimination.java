package dev.docket.lightsout.search;

import java.util.ArrayList;
import java.util.List;

/**
 * Gaussian elimination over GF(2). Each vector comes with a label, another vector that undergoes
 * the same additions and so records how a result was made.
 */
final class Elimination {
  private static final class Row {
    final int pivot;
    final long[] vector;
    final long[] label;

    Row(int pivot, long[] vector, long[] label) {
      this.pivot = pivot;
      this.vector = vector;
      this.label = label;
    }
  }

  private final List<Row> rows = new ArrayList<>();

  /**
   * Reduces a vector, and keeps both arrays if something is left of it.
   *
   * @return whether it was independent of the earlier ones
   */
  boolean add(long[] vector, long[] label) {
    reduce(vector, label);
    int pivot = Bits.lowest(vector);
    if (pivot >= 0) {
      rows.add(new Row(pivot, vector, label));
    }
    return pivot >= 0;
  }

  /**
   * Clears a vector's pivot bits, in place, by adding rows to it and their labels to its label. The
   * vector ends as zero exactly when it is a sum of rows.
   */
  void reduce(long[] vector, long[] label) {
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      if (Bits.get(vector, row.pivot)) {
        Bits.add(vector, row.vector);
        Bits.add(label, row.label);
      }
    }
  }

  int rank() {
    return rows.size();
  }
}
