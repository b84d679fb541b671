package dev.docket.pens;

import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import java.util.List;

/**
 * A block of pens as it stands, with its quotas.
 *
 * @param pens its ones are the animals, and its crosses the closed pens
 */
public record Reserve(MarkedGrid pens, Lines rows, Lines columns) {
  /** The contest's quota for every row and column, and the default for any reserve. */
  static final int USUAL_QUOTA = 2;

  /** Returns a reserve in which every row and column should hold two animals. */
  public static Reserve of(MarkedGrid pens) {
    return of(pens, List.of(USUAL_QUOTA), List.of(USUAL_QUOTA));
  }

  /** Returns a reserve. Each list has one quota for all its lines, or one for each. */
  public static Reserve of(MarkedGrid pens, List<Integer> perRow, List<Integer> perColumn) {
    Grid animals = pens.ones();
    int[] inRow = new int[animals.rows()];
    int[] inColumn = new int[animals.columns()];
    for (int row = 0; row < inRow.length; row++) {
      for (int word = 0; word < Grid.wordsFor(inColumn.length); word++) {
        for (long rest = animals.word(row, word); rest != 0; rest &= rest - 1) {
          inRow[row]++;
          inColumn[word * 64 + Long.numberOfTrailingZeros(rest)]++;
        }
      }
    }
    return new Reserve(pens, new Lines(inRow, perRow), new Lines(inColumn, perColumn));
  }

  public Grid animals() {
    return pens.ones();
  }

  public Grid closed() {
    return pens.crosses();
  }
}
