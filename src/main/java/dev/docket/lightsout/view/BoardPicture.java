package dev.docket.lightsout.view;

import dev.docket.grid.Grid;
import dev.docket.report.html.PathData;

/**
 * The shapes of one board in the page, in units of which a cell has {@link #SIDE}.
 *
 * @param answer the cells to tap if the board is {@code solvable}; else those of the proof
 */
public record BoardPicture(Grid lights, Grid answer, boolean solvable) {
  public static final int SIDE = 10;

  /** Beyond this, cells are too small for a finger. */
  private static final int LONGEST_PLAYABLE_SIDE = 9;

  public int longestSide() {
    return Math.max(lights.rows(), lights.columns());
  }

  public boolean hasAnswer() {
    return answer.count() > 0;
  }

  public boolean isPlayable() {
    return solvable && hasAnswer() && longestSide() <= LONGEST_PLAYABLE_SIDE;
  }

  public String lit() {
    return PathData.cells(lights, SIDE);
  }

  public String lattice() {
    return PathData.lattice(lights.rows(), lights.columns(), SIDE);
  }

  public String marks() {
    return PathData.stamps(answer, SIDE, "h0");
  }
}
