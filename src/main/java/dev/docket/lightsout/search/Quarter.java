package dev.docket.lightsout.search;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a board's solutions look like on a quarter of its cells; see {@link QuarterCells}.
 *
 * <p>They show 2<sup>rank</sup> different sets of taps there, called <i>choices</i>. A choice is a
 * {@code long} whose bit i says whether to add the i-th independent quiet pattern to the starting
 * solution, so choice 0 is the starting solution. A choice with few taps is <i>sparse</i>, and one
 * with many is <i>dense</i>.
 */
final class Quarter {
  /** A choice must fit a {@code long}, with a bit to spare while the rank is being found. */
  static final int MOST_RANK = 63;

  private final QuarterCells layout;
  private final long[] start;
  private final List<long[]> basis = new ArrayList<>();
  private final long[] choiceOfPattern;
  private final long[] signatures;

  /** Returns the quarter with this layout; null if its rank is over {@link #MOST_RANK}. */
  static @Nullable Quarter of(QuarterCells layout, long[] solution, List<long[]> quietPatterns) {
    Quarter quarter = new Quarter(layout, solution, quietPatterns.size());
    Elimination span = new Elimination();
    for (int i = 0; i < quietPatterns.size() && quarter.rank() <= MOST_RANK; i++) {
      quarter.choiceOfPattern[i] = quarter.express(layout.gather(quietPatterns.get(i)), span);
    }
    return quarter.rank() <= MOST_RANK ? quarter : null;
  }

  private Quarter(QuarterCells layout, long[] solution, int nullity) {
    this.layout = layout;
    this.start = layout.gather(solution);
    this.choiceOfPattern = new long[nullity];
    this.signatures = new long[layout.cells()];
  }

  /** Returns a pattern as a choice, making it a member of the basis if it is independent. */
  private long express(long[] pattern, Elimination span) {
    long fresh = 1L << rank();
    long[] recipe = {fresh};
    if (!span.add(pattern.clone(), recipe)) {
      return recipe[0] ^ fresh;
    }
    basis.add(pattern);
    Bits.forEach(pattern, cell -> signatures[cell] |= fresh);
    return fresh;
  }

  int rank() {
    return basis.size();
  }

  int cells() {
    return signatures.length;
  }

  int words() {
    return start.length;
  }

  /** Returns the choice that results from adding one of the board's quiet patterns to the start. */
  long choiceOfPattern(int index) {
    return choiceOfPattern[index];
  }

  /** Returns which bits of a choice flip a cell. */
  long signature(int cell) {
    return signatures[cell];
  }

  /** Returns 1 if a choice taps a cell, and 0 if not. */
  int tap(long choice, int cell) {
    return (Long.bitCount(choice & signatures[cell]) + (Bits.get(start, cell) ? 1 : 0)) & 1;
  }

  long[] taps(long choice) {
    return addPatterns(start.clone(), choice);
  }

  /** Returns the cells where two choices differ, given their sum. */
  long[] difference(long sum) {
    return addPatterns(new long[words()], sum);
  }

  int count(long choice) {
    return Bits.count(taps(choice));
  }

  /** Returns the steps that {@link #taps} or {@link #count} takes. */
  long countingCost() {
    return (rank() / 2 + 2L) * (words() + 8);
  }

  /** Adds a choice's taps to a whole board. */
  void place(long choice, long[] whole) {
    layout.scatter(taps(choice), whole);
  }

  private long[] addPatterns(long[] cells, long choice) {
    for (long rest = choice; rest != 0; rest &= rest - 1) {
      Bits.add(cells, basis.get(Long.numberOfTrailingZeros(rest)));
    }
    return cells;
  }
}
