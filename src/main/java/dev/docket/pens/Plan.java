package dev.docket.pens;

import dev.docket.core.Move;
import dev.docket.grid.Grid;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/**
 * The moves from one layout to another with as many animals, in the reading order of the pens that
 * they empty. No pen is in two moves, so they work in any order.
 *
 * <p>A plan may have two million moves, so they are kept as {@link PackedPens} until asked for.
 */
public final class Plan extends AbstractList<Move> implements RandomAccess {
  static final Plan NONE = new Plan(new int[0], new int[0], false);

  private final int[] sources;
  private final int[] targets;
  private final boolean walkIsEstimated;

  private Plan(int[] sources, int[] targets, boolean walkIsEstimated) {
    this.sources = sources;
    this.targets = targets;
    this.walkIsEstimated = walkIsEstimated;
  }

  /**
   * Pairs the pens to empty with the pens to fill.
   *
   * @param given moves between such pens that the plan must have
   * @param shortestWalk whether to pair the others for the least walk, or else in reading order
   */
  static Plan between(Grid before, Grid after, List<Move> given, boolean shortestWalk) {
    int[] sources = PackedPens.onlyIn(before, after);
    if (given.isEmpty()) {
      int[] targets = PackedPens.onlyIn(after, before, sources.length);
      return shortestWalk
          ? new Plan(
              sources, ShortestWalk.pair(sources, targets), sources.length > ShortestWalk.EXACT)
          : new Plan(sources, targets, false);
    }
    Grid.Builder halfway = before.toBuilder();
    int[] targets = new int[sources.length];
    for (Move move : given) {
      halfway.flip(move.from().row() - 1, move.from().column() - 1);
      halfway.flip(move.to().row() - 1, move.to().column() - 1);
      targets[Arrays.binarySearch(sources, PackedPens.of(move.from()))] = PackedPens.of(move.to());
    }
    Plan rest = between(halfway.build(), after, List.of(), shortestWalk);
    for (int i = 0; i < rest.size(); i++) {
      targets[Arrays.binarySearch(sources, rest.sources[i])] = rest.targets[i];
    }
    return new Plan(sources, targets, rest.walkIsEstimated);
  }

  @Override
  public Move get(int index) {
    return new Move(PackedPens.position(sources[index]), PackedPens.position(targets[index]));
  }

  @Override
  public int size() {
    return sources.length;
  }

  /** Returns the length of all the moves together, in rows plus columns. */
  public long walk() {
    return ShortestWalk.length(sources, targets);
  }

  /** Tells whether the least walk was asked for, but there were too many moves to be sure of it. */
  boolean walkIsEstimated() {
    return walkIsEstimated;
  }
}
