package dev.docket.lightsout.rules;

import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The ways to move a puzzle that leave it the same puzzle: the rotations and reflections under
 * which a tap keeps its pattern and, on a wrapped board, every shift. The holes and the target move
 * with the lights.
 */
public final class Symmetries {
  /**
   * The rotations and reflections. The first four keep a board's size. A seed's puzzles depend on
   * this order.
   */
  public enum Turn {
    NONE,
    TOP_TO_BOTTOM,
    LEFT_TO_RIGHT,
    HALF_TURN,
    MAIN_DIAGONAL,
    CLOCKWISE,
    ANTICLOCKWISE,
    OTHER_DIAGONAL;

    /** Returns where a cell goes. Cells are numbered in reading order, before and after. */
    public int move(Size size, int cell) {
      return move(size, cell / size.columns(), cell % size.columns());
    }

    private int move(Size size, int fromRow, int fromColumn) {
      int row = reversesRows() ? size.rows() - 1 - fromRow : fromRow;
      int column = reversesColumns() ? size.columns() - 1 - fromColumn : fromColumn;
      return transposes() ? column * size.rows() + row : row * size.columns() + column;
    }

    private boolean reversesRows() {
      return this == TOP_TO_BOTTOM
          || this == HALF_TURN
          || this == CLOCKWISE
          || this == OTHER_DIAGONAL;
    }

    private boolean reversesColumns() {
      return this == LEFT_TO_RIGHT
          || this == HALF_TURN
          || this == ANTICLOCKWISE
          || this == OTHER_DIAGONAL;
    }

    private boolean transposes() {
      return compareTo(MAIN_DIAGONAL) >= 0;
    }
  }

  /** A turn that keeps the tap, with a hash of the rules of the turned board. */
  private record KeptTurn(Turn turn, long rulesHash) {}

  /**
   * What a cell adds to its board's digit, in a hash, for each unit of its target or for a hole.
   */
  private static final int PER_TARGET = 10;

  private static final int FOR_HOLE = 100;

  private final Rules rules;
  private final List<KeptTurn> kept = new ArrayList<>();

  /** Finds the symmetries. The rules' holes make no difference to them. */
  public Symmetries(Rules rules) {
    this.rules = rules;
    Size across = new Size(/* rows= */ rules.size().columns(), /* columns= */ rules.size().rows());
    Rules transposed = new Rules(across, rules.states(), rules.neighbours(), rules.wrap(), null);
    for (Turn turn : Turn.values()) {
      Rules after = turn.transposes() ? transposed : rules;
      Set<Rules.Step> turned = new HashSet<>();
      for (Rules.Step step : rules.steps()) {
        int down = turn.reversesRows() ? -step.down() : step.down();
        int right = turn.reversesColumns() ? -step.right() : step.right();
        turned.add(turn.transposes() ? after.step(right, down) : after.step(down, right));
      }
      if (turned.equals(new HashSet<>(after.steps()))) {
        kept.add(new KeptTurn(turn, hash(after)));
      }
    }
  }

  public Rules rules() {
    return rules;
  }

  /** Tells whether a tap has the same pattern after a turn. */
  public boolean keepsTheTap(Turn turn) {
    return kept.stream().anyMatch(each -> each.turn == turn);
  }

  /**
   * Returns a 64-bit hash that a puzzle shares with all its images, whatever their size. Two
   * different puzzles share one with a chance of about 1 in 10<sup>19</sup>.
   */
  public long key(Puzzle puzzle) {
    List<Position> cells = filledCells(puzzle);
    DigitGrid target = puzzle.target();
    long[] contents = new long[cells.size()];
    for (int i = 0; i < contents.length; i++) {
      int row = cells.get(i).row() - 1;
      int column = cells.get(i).column() - 1;
      int digit = puzzle.board().get(row, column);
      int aim = target == null ? 0 : target.get(row, column);
      contents[i] = (long) (digit == DigitGrid.HOLE ? FOR_HOLE : digit + PER_TARGET * aim) << 32;
    }
    Size size = rules.size();
    long key = 0;
    for (int shift = 0; shift < (rules.wrap() ? size.cells() : 1); shift++) {
      int down = shift / size.columns();
      int right = shift % size.columns();
      for (KeptTurn each : kept) {
        long image = each.rulesHash;
        for (int i = 0; i < contents.length; i++) {
          int row = cells.get(i).row() - 1 + down;
          int column = cells.get(i).column() - 1 + right;
          row -= row < size.rows() ? 0 : size.rows();
          column -= column < size.columns() ? 0 : size.columns();
          image += scatter(contents[i] + each.turn.move(size, row, column));
        }
        key += scatter(image);
      }
    }
    return key;
  }

  /** Returns the cells that are lit, are holes, or must end lit. */
  private static List<Position> filledCells(Puzzle puzzle) {
    Grid lit = puzzle.board().nonZero();
    Grid holes = puzzle.board().holes();
    if (holes == null && puzzle.target() == null) {
      return lit.positions();
    }
    Grid.Builder filled = lit.toBuilder();
    for (Grid more : List.of(holes == null ? lit : holes, puzzle.solved().board().nonZero())) {
      more.positions().forEach(cell -> filled.set(cell.row() - 1, cell.column() - 1));
    }
    return filled.build().positions();
  }

  private static long hash(Rules rules) {
    long hash = 0;
    for (Rules.Step step : rules.steps()) {
      hash += scatter(((long) step.down() << 32) + step.right() + Integer.MAX_VALUE);
    }
    for (int part : new int[] {rules.size().rows(), rules.size().columns(), rules.states()}) {
      hash = scatter(hash + part);
    }
    return rules.wrap() ? ~hash : hash;
  }

  /** Scatters a number over all 64 bits, one to one, as the SplitMix64 generator does. */
  public static long scatter(long value) {
    long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
