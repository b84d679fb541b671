package dev.docket.lightsout.generator;

import dev.docket.core.Range;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.Size;
import dev.docket.lightsout.rules.Symmetries.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The ways to fill a board's cells with digits, so that they have a symmetry and a total in some
 * range. A filling is either a set of taps or a board's lights. They can be drawn at random or,
 * where there are few, numbered.
 */
final class Fillings {
  /** What is added up to give a filling's total. */
  enum Total {
    DIGITS,
    CELLS_ABOVE_ZERO
  }

  private static final int LARGEST_TABLE = 200_000;

  private final Rules rules;
  private final Turn symmetry;
  private final Total total;
  private final int least;
  private final int most;

  /** The cells that must hold the same digit: one alone, or a cell and its image. */
  private final List<int[]> groups = new ArrayList<>();

  /** How many ways the groups from [g] on can be filled to the total [t]. Empty if too large. */
  private final double[][] ways;

  Fillings(Rules rules, Turn symmetry, Total total, int least, int most) {
    this.rules = rules;
    this.symmetry = symmetry;
    this.total = total;
    this.least = least;
    this.most = most;
    for (int cell = 0; cell < rules.size().cells(); cell++) {
      if (!rules.isHole(cell) && cell <= symmetry.move(rules.size(), cell)) {
        groups.add(groupOf(cell));
      }
    }
    ways = (groups.size() + 1L) * (most + 1) > LARGEST_TABLE ? new double[0][] : tabulate();
  }

  /** Returns the boards that look as an order asks, whether or not they can be solved. */
  static Fillings boards(Order order) {
    Range lit = order.conditions().lit();
    int cells = order.size().cells();
    return new Fillings(
        order.rules(),
        order.conditions().symmetry(),
        Total.CELLS_ABOVE_ZERO,
        lit == null ? 0 : lit.least(),
        lit == null ? cells : Math.min(cells, lit.most()));
  }

  private int[] groupOf(int cell) {
    int image = symmetry.move(rules.size(), cell);
    return cell == image ? new int[] {cell} : new int[] {cell, image};
  }

  private double[][] tabulate() {
    double[][] table = new double[groups.size() + 1][most + 1];
    table[groups.size()][0] = 1;
    for (int group = groups.size() - 1; group >= 0; group--) {
      for (int digit = 0; digit < rules.states(); digit++) {
        int share = share(group, digit);
        for (int sum = share; sum <= most; sum++) {
          table[group][sum] += table[group + 1][sum - share];
        }
      }
    }
    return table;
  }

  private int share(int group, int digit) {
    return groups.get(group).length * (total == Total.DIGITS ? digit : Math.min(1, digit));
  }

  /** Returns how many there are; infinity if they were not counted. */
  double count() {
    if (least == most && least % 2 == 1 && groups.stream().allMatch(group -> group.length == 2)) {
      return 0;
    }
    return ways.length == 0
        ? Double.POSITIVE_INFINITY
        : Arrays.stream(ways[0], least, most + 1).sum();
  }

  /** Returns the filling with this number, which is below the {@link #count}. */
  int[] numbered(long number) {
    double rest = (double) number;
    int sum = least;
    while (rest >= ways[0][sum]) {
      rest -= ways[0][sum++];
    }
    int[] digits = new int[rules.size().cells()];
    for (int group = 0; group < groups.size(); group++) {
      int digit = 0;
      while (rest >= ways[group + 1][sum - share(group, digit)]) {
        rest -= ways[group + 1][sum - share(group, digit++)];
      }
      sum -= share(group, digit);
      for (int cell : groups.get(group)) {
        digits[cell] = digit;
      }
    }
    return digits;
  }

  /** Draws a filling. Where cells come in pairs, its total may fall one short of the range. */
  int[] drawn(SeededRandom random) {
    int[] digits = new int[rules.size().cells()];
    // A ticket raises one group's share of the total by one step.
    int tickets = groups.size() * (total == Total.DIGITS ? rules.states() - 1 : 1);
    int[] order = new int[tickets];
    Arrays.setAll(order, ticket -> ticket % groups.size());
    for (int left = least + random.below(most - least + 1); left > 0 && tickets > 0; ) {
      int at = random.below(tickets);
      int[] group = groups.get(order[at]);
      order[at] = order[--tickets];
      if (group.length <= left) {
        left -= group.length;
        int raise = total == Total.DIGITS ? 1 : 1 + random.below(rules.states() - 1);
        for (int cell : group) {
          digits[cell] += raise;
        }
      }
    }
    return digits;
  }

  /** Returns the group of a random cell that is at most two rows and columns from this one. */
  int[] groupNear(int cell, SeededRandom random) {
    Size size = rules.size();
    int row = Math.floorMod(cell / size.columns() + random.below(5) - 2, size.rows());
    int column = Math.floorMod(cell + random.below(5) - 2, size.columns());
    int near = row * size.columns() + column;
    return rules.isHole(near) ? anyGroup(random) : groupOf(near);
  }

  /** Returns a random cell with its image, if it has one. The caller must not change them. */
  int[] anyGroup(SeededRandom random) {
    return groups.get(random.below(groups.size()));
  }
}
