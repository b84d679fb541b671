package dev.docket.lightsout.rules;

import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a tap does: it adds 1, modulo the number of states, to each cell that it reaches. The
 * solvers, the generator, the drawings and the page's script all learn that from here.
 *
 * <p>Cells are numbered from 0 in reading order, holes included.
 */
public final class Rules {
  public static final int FEWEST_STATES = 2;
  public static final int MOST_STATES = 9;

  /** A step from the tapped cell to one that it reaches. */
  public record Step(int down, int right) {}

  private final Size size;
  private final int states;
  private final Neighbours neighbours;
  private final boolean wrap;
  private final @Nullable Grid holes;

  // Made on first use. Threads that race make equal values.
  private volatile @Nullable List<Step> steps;

  /**
   * Makes the rules of one board.
   *
   * @param wrap whether opposite edges are joined
   * @param holes the cells that have no light and cannot be tapped; null if there are none
   */
  public Rules(Size size, int states, Neighbours neighbours, boolean wrap, @Nullable Grid holes) {
    this.size = size;
    this.states = states;
    this.neighbours = neighbours;
    this.wrap = wrap;
    this.holes = holes;
  }

  /** Returns the original game: a tap flips its cell and the four beside it. */
  public static Rules classic(Size size) {
    return new Rules(size, 2, Neighbours.PLUS, false, null);
  }

  public Size size() {
    return size;
  }

  public int states() {
    return states;
  }

  public Neighbours neighbours() {
    return neighbours;
  }

  public boolean wrap() {
    return wrap;
  }

  public @Nullable Grid holes() {
    return holes;
  }

  public boolean isClassic() {
    return states == 2 && !wrap && holes == null && neighbours.isPlus();
  }

  public boolean isHole(int cell) {
    return holes != null && holes.get(cell / size.columns(), cell % size.columns());
  }

  /** Returns the number of a cell that is on the board. */
  public int cellAt(Position position) {
    return (position.row() - 1) * size.columns() + position.column() - 1;
  }

  /** Returns the steps that a tap can take on a board of this size. No two lead to one cell. */
  public List<Step> steps() {
    List<Step> known = steps;
    if (known == null) {
      known = findSteps();
      steps = known;
    }
    return known;
  }

  private List<Step> findSteps() {
    Grid mask = neighbours.mask();
    int up = mask == null ? size.rows() - 1 : mask.rows() / 2;
    int left = mask == null ? size.columns() - 1 : mask.columns() / 2;
    Set<Step> found = new LinkedHashSet<>();
    for (int down = -up; down <= up; down++) {
      for (int right = -left; right <= left; right++) {
        if (mask == null ? down == 0 || right == 0 : mask.get(up + down, left + right)) {
          found.add(step(down, right));
        }
      }
    }
    found.removeIf(s -> Math.abs(s.down) >= size.rows() || Math.abs(s.right) >= size.columns());
    return List.copyOf(found);
  }

  /** Returns a step in its one spelling: on a wrapped board, it never goes up or left. */
  Step step(int down, int right) {
    return wrap
        ? new Step(Math.floorMod(down, size.rows()), Math.floorMod(right, size.columns()))
        : new Step(down, right);
  }

  /** Returns the cells that a tap changes, each once. A hole does not block the way to others. */
  public int[] reach(int tapped) {
    int rows = size.rows();
    int columns = size.columns();
    int[] reached = new int[steps().size()];
    int count = 0;
    for (Step step : steps()) {
      int row = tapped / columns + step.down;
      int column = tapped % columns + step.right;
      if (wrap || (row >= 0 && row < rows && column >= 0 && column < columns)) {
        int cell = row % rows * columns + column % columns;
        if (!isHole(cell)) {
          reached[count++] = cell;
        }
      }
    }
    return Arrays.copyOf(reached, count);
  }

  /** Returns a grid with these rules' holes, and elsewhere a number modulo the states. */
  public DigitGrid grid(IntUnaryOperator numberAt) {
    return DigitGrid.of(
        size.rows(),
        size.columns(),
        cell -> isHole(cell) ? DigitGrid.HOLE : Math.floorMod(numberAt.applyAsInt(cell), states));
  }

  /** Returns how often each cell is tapped, less any full rounds of the states, which cancel. */
  public DigitGrid tapsOf(List<Position> played) {
    int[] counts = new int[size.cells()];
    for (Position tap : played) {
      counts[cellAt(tap)]++;
    }
    return grid(cell -> counts[cell]);
  }

  /** Returns the board after each cell is tapped as often as {@code taps} says. */
  public DigitGrid play(DigitGrid board, DigitGrid taps) {
    if (isClassic()) {
      return DigitGrid.of(ClassicTaps.apply(board.nonZero(), taps.nonZero()));
    }
    int[] added = new int[size.cells()];
    for (Position tap : taps.nonZero().positions()) {
      int times = taps.get(cellAt(tap));
      for (int cell : reach(cellAt(tap))) {
        added[cell] += times;
      }
    }
    return grid(cell -> board.get(cell) + added[cell]);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rules rules
        && size.rows() == rules.size.rows()
        && size.columns() == rules.size.columns()
        && states == rules.states
        && wrap == rules.wrap
        && neighbours.name().equals(rules.neighbours.name())
        && Objects.equals(holes, rules.holes);
  }

  @Override
  public int hashCode() {
    return Objects.hash(size.rows(), size.columns(), states, wrap, neighbours.name(), holes);
  }
}
