package dev.docket.lightsout.search;

import dev.docket.grid.Grid;

/** Solves Lights Out boards in the fewest taps. It may be called from many threads. */
public final class Solver {
  /** The usual cap on one board's search, in millions of steps. */
  public static final int DEFAULT_EFFORT = 40_000;

  /** Up to here, trying every solution is quicker than preparing any other search. */
  private static final int MOST_NULLITY_TRIED_WHOLE = 12;

  private static final int MOST_LIGHTS_PER_TAP = 5;

  private Solver() {}

  /** Solves a board with the {@link #DEFAULT_EFFORT}. */
  public static Answer solve(Grid board) {
    return solve(board, DEFAULT_EFFORT);
  }

  /**
   * Solves a board. The answer depends on the board and the effort alone. If the effort runs out,
   * the solution is valid but not {@linkplain Answer.Solution#proven proven} the shortest.
   *
   * @throws AbortException if the heap is too small for this effort
   */
  public static Answer solve(Grid board, int effort) {
    boolean wide = board.columns() > board.rows();
    Grid tall = wide ? board.transpose() : board;
    Shape shape = Shape.of(tall.rows(), tall.columns());
    long[] lights = shape.chase().pack(tall);
    long[] any = shape.anySolution(lights);
    if (any == null) {
      Grid proof = shape.chase().unpack(shape.proof(lights));
      return new Answer.Unsolvable(wide ? proof.transpose() : proof);
    }
    Answer.Solution found = shortest(board, shape, any, effort);
    return wide ? new Answer.Solution(found.taps().transpose(), found.lowerBound()) : found;
  }

  /** Returns how many independent quiet patterns a size has. */
  public static int nullity(int rows, int columns) {
    return Shape.of(Math.max(rows, columns), Math.min(rows, columns)).nullity();
  }

  private static Answer.Solution shortest(Grid board, Shape shape, long[] any, int effort) {
    if (shape.nullity() <= MOST_NULLITY_TRIED_WHOLE) {
      long[] taps = Exhaustive.shortest(shape, any);
      return new Answer.Solution(shape.chase().unpack(taps), Bits.count(taps));
    }
    int needed = (board.count() + MOST_LIGHTS_PER_TAP - 1) / MOST_LIGHTS_PER_TAP;
    if (Bits.count(any) == needed) {
      return new Answer.Solution(shape.chase().unpack(any), needed);
    }
    Heap heap = new Heap(Runtime.getRuntime().maxMemory());
    try (heap) {
      Answer.Solution found =
          SplitSearch.run(shape, any, Ranking.Method.CHEAPEST, new Budget(effort), heap);
      return new Answer.Solution(found.taps(), Math.max(needed, found.lowerBound()));
    } catch (OutOfMemoryError e) {
      throw heap.tooSmall(board, effort, e);
    }
  }
}
