package dev.docket.pens;

import dev.docket.core.Range;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block of pens as it stands, with its quotas.
 *
 * @param pens its ones are the animals, and its crosses the closed pens
 * @param pinned the animals that must stay where they are
 * @param previous where the animals stood earlier; null if that is not known
 */
public record Reserve(
    MarkedGrid pens,
    Lines rows,
    Lines columns,
    Grid pinned,
    @Nullable Grid previous,
    LineNames labels,
    Residents residents) {
  /** The contest's quota for every row and column, and the default for any reserve. */
  static final Range USUAL_QUOTA = Range.exactly(2);

  /** Returns a reserve in which every row and column should hold two animals. */
  public static Reserve of(MarkedGrid pens) {
    return of(pens, List.of(USUAL_QUOTA), List.of(USUAL_QUOTA));
  }

  /** Returns a reserve. Each list has one quota for all its lines, or one for each. */
  public static Reserve of(MarkedGrid pens, List<Range> perRow, List<Range> perColumn) {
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
    return new Reserve(
        pens,
        new Lines(inRow, perRow),
        new Lines(inColumn, perColumn),
        Grid.empty(inRow.length, inColumn.length),
        null,
        LineNames.NONE,
        Residents.UNKNOWN);
  }

  public Reserve withPinned(Grid animals) {
    return new Reserve(pens, rows, columns, animals, previous, labels, residents);
  }

  public Reserve withPrevious(Grid animals) {
    return new Reserve(pens, rows, columns, pinned, animals, labels, residents);
  }

  Reserve with(LineNames lineNames, Residents animals) {
    return new Reserve(pens, rows, columns, pinned, previous, lineNames, animals);
  }

  public Grid animals() {
    return pens.ones();
  }

  public Grid closed() {
    return pens.crosses();
  }

  public Lines lines(Axis axis) {
    return axis == Axis.ROW ? rows : columns;
  }

  /** Tells whether its animals, its rows or its columns have names. */
  public boolean hasNames() {
    return residents.areNamed() || !labels.isEmpty();
  }
}
