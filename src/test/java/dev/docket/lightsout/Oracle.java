package dev.docket.lightsout;

import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;

/** Lights Out done the slow and obvious way, sharing no code with the solver or the generator. */
public final class Oracle {
  private Oracle() {}

  /** Returns the board after a tap on each set cell of {@code taps}. */
  public static Grid play(Grid board, Grid taps) {
    Grid.Builder after = board.toBuilder();
    int[][] cross = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (Position tap : taps.positions()) {
      for (int[] step : cross) {
        Position cell = new Position(tap.row() + step[0], tap.column() + step[1]);
        if (board.contains(cell)) {
          after.flip(cell.row() - 1, cell.column() - 1);
        }
      }
    }
    return after.build();
  }

  /**
   * Returns the fewest taps of every solvable board of a tiny size, by making every set of taps.
   */
  public static Map<Grid, Integer> allBoards(int rows, int columns) {
    Map<Grid, Integer> fewest = new HashMap<>();
    for (int set = 0; set < 1 << (rows * columns); set++) {
      Grid.Builder taps = new Grid.Builder(rows, columns);
      for (int row = 0; row < rows; row++) {
        taps.word(row, 0, set >>> (row * columns));
      }
      fewest.merge(play(Grid.empty(rows, columns), taps.build()), Integer.bitCount(set), Math::min);
    }
    return fewest;
  }

  /**
   * Returns the lengths of all of a board's solutions, shortest first. It tries every set of taps
   * along the shorter side, after which each light can be put out only from the next row.
   */
  public static List<Integer> solutionLengths(Grid board) {
    Grid tall = board.columns() > board.rows() ? board.transpose() : board;
    long inside = (1L << tall.columns()) - 1;
    List<Integer> lengths = new ArrayList<>();
    for (long first = 0; first <= inside; first++) {
      long above = 0;
      long taps = first;
      int length = 0;
      for (int row = 0; row < tall.rows(); row++) {
        length += Long.bitCount(taps);
        long stillLit = (tall.word(row, 0) ^ above ^ taps ^ (taps << 1) ^ (taps >>> 1)) & inside;
        above = taps;
        taps = stillLit;
      }
      if (taps == 0) {
        lengths.add(length);
      }
    }
    Collections.sort(lengths);
    return lengths;
  }

  /**
   * Returns the text that a board shares with its eight rotations and reflections, and no other.
   */
  public static String canonical(Grid board) {
    TreeSet<String> images = new TreeSet<>();
    Grid image = board;
    for (int step = 0; step < 8; step++) {
      image = step % 2 == 0 ? image.transpose() : upsideDown(image);
      images.add(image.toString());
    }
    return images.first();
  }

  /** Returns the taps of a first chase, and of the best second one, trying every first row. */
  public static int chase(Grid board) {
    Grid firstPass = chased(board, 0);
    Grid left = play(board, firstPass);
    int fewest = Integer.MAX_VALUE;
    for (int firstRow = 0; firstRow < 1 << board.columns(); firstRow++) {
      Grid secondPass = chased(left, firstRow);
      fewest = play(left, secondPass).count() == 0 ? Math.min(fewest, secondPass.count()) : fewest;
    }
    return firstPass.count() + fewest;
  }

  /** Returns the taps that start with a first row, and chase the lights down. */
  static Grid chased(Grid board, int firstRow) {
    Grid.Builder taps = new Grid.Builder(board.rows(), board.columns()).word(0, 0, firstRow);
    for (int row = 1; row < board.rows(); row++) {
      taps.word(row, 0, play(board, taps.build()).word(row - 1, 0));
    }
    return taps.build();
  }

  /** Returns a grid whose cells are each set with this chance. */
  public static Grid random(int rows, int columns, double chance, Random random) {
    Grid.Builder grid = new Grid.Builder(rows, columns);
    for (int cell = 0; cell < rows * columns; cell++) {
      if (random.nextDouble() < chance) {
        grid.set(cell / columns, cell % columns);
      }
    }
    return grid.build();
  }

  private static Grid upsideDown(Grid board) {
    Grid.Builder turned = new Grid.Builder(board.rows(), board.columns());
    for (Position light : board.positions()) {
      turned.set(board.rows() - light.row(), light.column() - 1);
    }
    return turned.build();
  }
}
