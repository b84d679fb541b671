package dev.docket.lightsout.generator;

import static dev.docket.messages.Bundles.GENERATOR;

import dev.docket.core.SetupException;
import dev.docket.grid.Grid;
import java.util.List;

/** Reckons the heap that a set needs, as all its puzzles are held until the last is found. */
final class HeapNeed {
  private static final double MEGABYTE = 1 << 20;
  private static final int MEGABYTES_FOR_THE_REST = 40;

  /** A puzzle's key in a hash set. */
  private static final int KEY_BYTES = 64;

  /** A puzzle's objects, without the cells of its grids. */
  private static final int PUZZLE_BYTES = 64;

  private static final int GRID_BYTES = 48;

  private HeapNeed() {}

  /**
   * Checks that the orders of one set fit in a heap of so many bytes.
   *
   * @throws SetupException if they do not
   */
  static void check(List<Order> orders, long heap) {
    double bytes = orders.stream().mapToDouble(order -> bytes(order, orders.size() > 1)).sum();
    double needed = bytes / MEGABYTE + MEGABYTES_FOR_THE_REST;
    if (bytes > MEGABYTE && needed > heap / MEGABYTE) {
      // Java keeps up to a ninth of -Xmx for itself.
      long advised = (long) Math.ceil(needed * 9 / 8 / 64) * 64;
      throw GENERATOR.refusal("heap", advised, (long) (heap / MEGABYTE), Long.toString(advised));
    }
  }

  private static double bytes(Order order, boolean inCampaign) {
    double puzzles = Math.min(order.count(), order.profile().solvableBoards());
    if (ClassicCensus.suits(order) && order.firstDay() == null) {
      return inCampaign ? puzzles * KEY_BYTES : 0;
    }
    int planes = Integer.SIZE - Integer.numberOfLeadingZeros(order.rules().states() - 1);
    int grids = planes * (GeneratedPuzzle.keepsAnswer(order.profile()) ? 2 : 1);
    long words = (long) order.size().rows() * Grid.wordsFor(order.size().columns());
    return puzzles
        * (KEY_BYTES * (inCampaign ? 2 : 1)
            + PUZZLE_BYTES
            + grids * (GRID_BYTES + Long.BYTES * words));
  }
}
