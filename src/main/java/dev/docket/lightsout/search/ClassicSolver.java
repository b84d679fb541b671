package dev.docket.lightsout.search;

import dev.docket.core.AbortException;
import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Size;
import org.jspecify.annotations.Nullable;

/**
 * Solves boards under the classic rules, in the fewest taps. It may be called from many threads.
 */
public final class ClassicSolver {
  /** The usual cap on one board's search, in millions of steps. */
  public static final int DEFAULT_EFFORT = 40_000;

  /** Up to here, trying every solution is quicker than preparing any other search. */
  private static final int MOST_NULLITY_TRIED_WHOLE = 12;

  /** Up to here, trying every solution is at least affordable. */
  private static final int MOST_NULLITY_COUNTED = 20;

  private static final int MOST_LIGHTS_PER_TAP = 5;

  private ClassicSolver() {}

  /** Solves a board with the {@link #DEFAULT_EFFORT}. */
  public static Answer solve(Grid board) {
    return solve(board, DEFAULT_EFFORT);
  }

  public static Answer solve(Grid board, int effort) {
    return solve(board, effort, false);
  }

  /**
   * Solves a board. The answer depends on the arguments alone. If the effort runs out, the solution
   * is valid but not {@linkplain Answer.Solution#proven proven} the shortest.
   *
   * @param counting whether to count the shortest solutions even where that takes longer
   * @throws AbortException if the heap is too small for this effort
   */
  public static Answer solve(Grid board, int effort, boolean counting) {
    boolean wide = board.columns() > board.rows();
    Grid tall = wide ? board.transpose() : board;
    SizeAlgebra algebra = SizeAlgebra.of(tall.rows(), tall.columns());
    long[] lights = algebra.chase().pack(tall);
    long[] any = algebra.anySolution(lights);
    if (any == null) {
      Grid proof = algebra.chase().unpack(algebra.proof(lights));
      return new Answer.Unsolvable(DigitGrid.of(wide ? proof.transpose() : proof));
    }
    int needed = (board.count() + MOST_LIGHTS_PER_TAP - 1) / MOST_LIGHTS_PER_TAP;
    Answer.Solution found =
        algebra.nullity() <= (counting ? MOST_NULLITY_COUNTED : MOST_NULLITY_TRIED_WHOLE)
            ? ExhaustiveSearch.shortest(algebra, any)
            : search(board, needed, algebra, any, effort);
    return wide
        ? new Answer.Solution(
            DigitGrid.of(found.taps().nonZero().transpose()), found.lowerBound(), found.shortest())
        : found;
  }

  /** Returns how many independent quiet patterns a size has. */
  public static int nullity(Size size) {
    return algebraOf(size.rows(), size.columns()).nullity();
  }

  /**
   * Returns the taps that the usual routine needs on a solvable board. The player chases the lights
   * down without tapping the first row. If some are left, they tap the first row in the best way,
   * and chase again.
   *
   * @param solution any solution of the board
   * @return null if the size has too many quiet patterns for the best way to be found quickly
   */
  public static @Nullable Integer tapsByChasing(Grid board, Grid solution) {
    boolean wide = board.columns() > board.rows();
    SizeAlgebra algebra = algebraOf(board.rows(), board.columns());
    if (algebra.nullity() > MOST_NULLITY_COUNTED) {
      return null;
    }
    Chase chase = new Chase(board.rows(), board.columns());
    long[] firstPass = chase.from(new long[chase.stride()], chase.pack(board));
    chase.dropLeftover(firstPass);
    // These taps solve what the first pass leaves, and any solution is some first row, chased down.
    long[] rest = chase.pack(solution);
    Bits.add(rest, firstPass);
    long[] tall = wide ? algebra.chase().pack(chase.unpack(rest).transpose()) : rest;
    int secondPass =
        algebra.nullity() <= MOST_NULLITY_TRIED_WHOLE
            ? ExhaustiveSearch.fewest(algebra, tall)
            : provenFewest(board, algebra, tall);
    return Bits.count(firstPass) + secondPass;
  }

  private static int provenFewest(Grid board, SizeAlgebra algebra, long[] any) {
    Answer.Solution found = search(board, 0, algebra, any, DEFAULT_EFFORT);
    return found.proven() ? found.count() : ExhaustiveSearch.fewest(algebra, any);
  }

  private static SizeAlgebra algebraOf(int rows, int columns) {
    return SizeAlgebra.of(Math.max(rows, columns), Math.min(rows, columns));
  }

  /**
   * Improves on any solution, within the effort.
   *
   * @param board only for naming in a message
   * @param needed a number of taps that no solution is below
   */
  private static Answer.Solution search(
      Grid board, int needed, SizeAlgebra algebra, long[] any, int effort) {
    if (Bits.count(any) == needed) {
      DigitGrid taps = DigitGrid.of(algebra.chase().unpack(any));
      return new Answer.Solution(taps, needed, needed == 0 ? 1 : Answer.Solution.NOT_COUNTED);
    }
    HeapClaim heap = new HeapClaim(Runtime.getRuntime().maxMemory());
    try (heap) {
      Answer.Solution found =
          SplitSearch.run(
              algebra, any, ChoiceRanking.Method.CHEAPEST, new SearchBudget(effort), heap);
      return new Answer.Solution(
          found.taps(), Math.max(needed, found.lowerBound()), found.shortest());
    } catch (OutOfMemoryError e) {
      throw heap.tooSmall(board, effort, e);
    }
  }
}
