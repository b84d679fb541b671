package dev.docket.report.xlsx;

/** How wide each column's cells have been, and how many decimals they have had. */
final class ColumnSizes {
  private final int[] lengths;
  private final int[] decimals;

  ColumnSizes(int columns) {
    lengths = new int[columns];
    decimals = new int[columns];
  }

  void note(int column, int length, int scale) {
    lengths[column] = Math.max(lengths[column], length);
    decimals[column] = Math.max(decimals[column], scale);
  }

  void merge(ColumnSizes other) {
    for (int column = 0; column < lengths.length; column++) {
      note(column, other.lengths[column], other.decimals[column]);
    }
  }

  int length(int column) {
    return lengths[column];
  }

  int decimals(int column) {
    return decimals[column];
  }
}
