package dev.docket.lightsout.generator;

import static java.util.Objects.requireNonNull;

import dev.docket.lightsout.Solver;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * Changes a board a little at a time, until it needs the wanted taps and meets an order's
 * conditions. A change is kept unless it takes the board further from that.
 */
final class Climb {
  /** After this many changes in a row were undone, the next is kept even if it is for the worse. */
  private static final int STALL = 40;

  private static final int UNSOLVABLE = Integer.MAX_VALUE;

  private final Order order;
  private final Conditions conditions;
  private final int effort;
  private final int wanted;
  private final SeededRandom random;
  private Puzzle at;
  private Answer.@Nullable Solution answer;
  private int error = UNSOLVABLE;
  private int stalled;
  private int highest;
  private long tries;
  private boolean metUnproven;

  Climb(
      Order order,
      Conditions conditions,
      int effort,
      int wanted,
      Puzzle start,
      SeededRandom random) {
    this.order = order;
    this.conditions = conditions;
    this.effort = effort;
    this.wanted = wanted;
    this.random = random;
    this.at = start;
    consider(start);
  }

  /**
   * Climbs until it arrives, has solved {@code mostTries} boards, or meets one whose minimum cannot
   * be proven. It does not start from a board that has no solution.
   *
   * @param taps gives the cells that are tapped together
   * @param lights gives the cells that are switched together; null to change only the taps
   */
  void run(Fillings taps, @Nullable Fillings lights, long mostTries) {
    while (answer != null && error > 0 && tries < mostTries && !metUnproven) {
      boolean byLights = lights != null && random.below(3) == 0;
      consider(byLights ? switched(requireNonNull(lights)) : retapped(taps, answer));
    }
  }

  /** Adds a tap to the solution, takes one away, or does both. */
  private Puzzle retapped(Fillings taps, Answer.Solution now) {
    boolean both = now.count() == wanted || (!conditions.areNone() && random.below(2) == 0);
    int[] change = new int[order.size().cells()];
    if (both || now.count() < wanted) {
      // Taps that lie together cancel each other's lights, which scattered ones seldom do.
      boolean near = conditions.lit() != null && now.count() > 0 && random.below(2) == 0;
      addToGroup(
          change,
          near ? taps.groupNear(anyTapped(taps, now)[0], random) : taps.anyGroup(random),
          -1);
    }
    if ((both || now.count() > wanted) && now.count() > 0) {
      addToGroup(change, anyTapped(taps, now), 1);
    }
    return at.withBoard(order.rules().play(at.board(), order.rules().grid(cell -> change[cell])));
  }

  private int[] anyTapped(Fillings taps, Answer.Solution now) {
    int[] group = taps.anyGroup(random);
    while (now.taps().get(group[0]) == 0 && now.taps().get(group[group.length - 1]) == 0) {
      group = taps.anyGroup(random);
    }
    return group;
  }

  /** Exchanges the states of two cells, or gives one a random state. */
  private Puzzle switched(Fillings lights) {
    int[] one = lights.anyGroup(random);
    int[] other = lights.anyGroup(random);
    int difference = at.board().get(other[0]) - at.board().get(one[0]);
    int[] change = new int[order.size().cells()];
    addToGroup(
        change, one, difference == 0 ? 1 + random.below(order.rules().states() - 1) : difference);
    addToGroup(change, other, -difference);
    return at.withBoard(order.rules().grid(cell -> at.board().get(cell) + change[cell]));
  }

  private static void addToGroup(int[] digits, int[] group, int amount) {
    for (int cell : group) {
      digits[cell] += amount;
    }
  }

  private void consider(Puzzle next) {
    tries++;
    if (!(Solver.solve(next, effort, false) instanceof Answer.Solution found)) {
      return;
    } else if (!found.proven()) {
      metUnproven = true;
      return;
    }
    highest = Math.max(highest, found.count());
    int nextError = Math.abs(found.count() - wanted) + conditions.boardError(next.board());
    if (nextError == 0 && conditions.unique()) {
      boolean counted = found.shortest() != Answer.Solution.NOT_COUNTED;
      found = counted ? found : (Answer.Solution) Solver.solve(next, effort, true);
      nextError = conditions.accept(found) ? 0 : 1;
    }
    if (nextError <= error || ++stalled == STALL) {
      at = next;
      answer = found;
      error = nextError;
      stalled = 0;
    }
  }

  boolean hasArrived() {
    return error == 0;
  }

  Puzzle puzzle() {
    return at;
  }

  /** Returns the answer of the {@link #puzzle} that it has arrived at. */
  Answer.Solution answer() {
    return requireNonNull(answer);
  }

  /** Returns the most taps that a board on the way was proven to need. */
  int highest() {
    return highest;
  }

  long tries() {
    return tries;
  }

  boolean metUnproven() {
    return metUnproven;
  }
}
