package dev.docket.lightsout.search;

import dev.docket.grid.Grid;
import dev.docket.lightsout.Oracle;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Solvable boards for the search's tests and its benchmark. */
public final class Boards {
  private Boards() {}

  /** How the taps that make a board are scattered. */
  public enum Scatter {
    ANYWHERE,
    /** All on quarter A, which leaves the other three quarters' bounds nothing to add. */
    ONE_PART,
    /** Packed into a corner. */
    CORNER
  }

  /** A size, with no more columns than rows. */
  public record Extent(int rows, int columns) {
    public int nullity() {
      return ClassicSolver.nullity(new Size(rows, columns));
    }

    /** Returns a board drawn evenly from the solvable ones. */
    public Grid random(Random random) {
      return madeOf(Oracle.random(rows, columns, 0.5, random));
    }

    /** Returns a board made of at most this many taps. */
    public Grid tapped(int taps, Scatter scatter, Random random) {
      Grid.Builder cells = new Grid.Builder(rows, columns);
      int side = scatter == Scatter.CORNER ? (int) Math.sqrt(2 * taps) + 1 : rows;
      int mask = scatter == Scatter.ONE_PART ? ~1 : ~0;
      for (int i = 0; i < taps; i++) {
        cells.set(
            random.nextInt(Math.min(side, rows)) & mask,
            random.nextInt(Math.min(side, columns)) & mask);
      }
      return madeOf(cells.build());
    }

    public Grid allLit() {
      return Oracle.random(rows, columns, 1, new Random(0));
    }

    @Override
    public String toString() {
      return rows + "×" + columns;
    }
  }

  /** Returns the sizes up to 128×128 whose nullity is in a range. */
  public static List<Extent> withNullity(int least, int most) {
    List<Extent> sizes = new ArrayList<>();
    for (int rows = 1; rows <= 128; rows++) {
      for (int columns = 1; columns <= rows; columns++) {
        int nullity = ClassicSolver.nullity(new Size(rows, columns));
        if (nullity >= least && nullity <= most) {
          sizes.add(new Extent(rows, columns));
        }
      }
    }
    return sizes;
  }

  /** Solves a board, and throws unless the taps really clear it. */
  public static Answer.Solution solve(Grid board, int effort) {
    Answer.Solution solution = (Answer.Solution) ClassicSolver.solve(board, effort);
    if (!madeOf(solution.taps().nonZero()).equals(board)) {
      throw new AssertionError("the taps do not clear the board");
    }
    return solution;
  }

  public static Answer.Solution solve(Grid board) {
    return solve(board, ClassicSolver.DEFAULT_EFFORT);
  }

  static Grid madeOf(Grid taps) {
    return Oracle.play(Grid.empty(taps.rows(), taps.columns()), taps);
  }
}
