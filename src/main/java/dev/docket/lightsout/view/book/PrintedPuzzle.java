package dev.docket.lightsout.view.book;

import dev.docket.grid.Grid;
import dev.docket.lightsout.Difficulty;
import org.jspecify.annotations.Nullable;

/**
 * A board as the book prints it.
 *
 * @param id the case's id, shortened if long; empty if it has none
 * @param difficulty null if the solution is not proven to be the shortest
 */
record PrintedPuzzle(
    int number, String id, Grid board, Grid solution, @Nullable Difficulty difficulty) {
  int par() {
    return solution.count();
  }
}
