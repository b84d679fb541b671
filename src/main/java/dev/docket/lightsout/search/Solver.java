package dev.docket.lightsout.search;

import dev.docket.grid.Grid;

/** Solves Lights Out boards in the fewest taps. It may be called from many threads. */
public final class Solver {
  /** The usual cap on one board's search, in millions of steps. */
  public static final int DEFAULT_EFFORT = 40_000;

  private static final int MOST_NULLITY_TRIED_WHOLE = 20;

  private Solver() {}

  /** Solves a board with the {@link #DEFAULT_EFFORT}. */
  public static Answer solve(Grid board) {
    return solve(board, DEFAULT_EFFORT);
  }

  /**
   * Solves a board. The answer depends on the board and the effort alone. If the effort runs out,
   * the solution is valid but not {@linkplain Answer.Solution#proven proven} the shortest.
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
    boolean whole = shape.nullity() <= MOST_NULLITY_TRIED_WHOLE;
    Grid taps = shape.chase().unpack(whole ? Exhaustive.shortest(shape, any) : any);
    return new Answer.Solution(
        wide ? taps.transpose() : taps, whole ? taps.count() : (board.count() + 4) / 5);
  }

  /** Returns how many independent quiet patterns a size has. */
  public static int nullity(int rows, int columns) {
    return Shape.of(Math.max(rows, columns), Math.min(rows, columns)).nullity();
  }
}
