package dev.docket.lightsout.search;

import dev.docket.grid.Grid;

/** Solves Lights Out boards in the fewest taps. It may be called from many threads. */
public final class ClassicSolver {
  /** The usual cap on one board's search, in millions of steps. */
  public static final int DEFAULT_EFFORT = 40_000;

  /** Up to here, trying every solution is quicker than preparing any other search. */
  private static final int MOST_NULLITY_TRIED_WHOLE = 12;

  private static final int MOST_LIGHTS_PER_TAP = 5;

  private ClassicSolver() {}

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
    SizeAlgebra algebra = SizeAlgebra.of(tall.rows(), tall.columns());
    long[] lights = algebra.chase().pack(tall);
    long[] any = algebra.anySolution(lights);
    if (any == null) {
      Grid proof = algebra.chase().unpack(algebra.proof(lights));
      return new Answer.Unsolvable(wide ? proof.transpose() : proof);
    }
    Answer.Solution found = shortest(board, algebra, any, effort);
    return wide ? new Answer.Solution(found.taps().transpose(), found.lowerBound()) : found;
  }

  /** Returns how many independent quiet patterns a size has. */
  public static int nullity(int rows, int columns) {
    return SizeAlgebra.of(Math.max(rows, columns), Math.min(rows, columns)).nullity();
  }

  private static Answer.Solution shortest(Grid board, SizeAlgebra algebra, long[] any, int effort) {
    if (algebra.nullity() <= MOST_NULLITY_TRIED_WHOLE) {
      long[] taps = ExhaustiveSearch.shortest(algebra, any);
      return new Answer.Solution(algebra.chase().unpack(taps), Bits.count(taps));
    }
    int needed = (board.count() + MOST_LIGHTS_PER_TAP - 1) / MOST_LIGHTS_PER_TAP;
    if (Bits.count(any) == needed) {
      return new Answer.Solution(algebra.chase().unpack(any), needed);
    }
    HeapClaim heap = new HeapClaim(Runtime.getRuntime().maxMemory());
    try (heap) {
      Answer.Solution found =
          SplitSearch.run(
              algebra, any, ChoiceRanking.Method.CHEAPEST, new SearchBudget(effort), heap);
      return new Answer.Solution(found.taps(), Math.max(needed, found.lowerBound()));
    } catch (OutOfMemoryError e) {
      throw heap.tooSmall(board, effort, e);
    }
  }
}
