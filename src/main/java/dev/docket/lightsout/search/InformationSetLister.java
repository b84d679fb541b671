package dev.docket.lightsout.search;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lists a quarter's choices that have few taps, whatever its rank.
 *
 * <p>A pass of radius p tries, in each of m disjoint {@link InformationSet}s, every choice that
 * taps at most p of the set's cells. A choice that it misses taps more than p cells of every set,
 * so it has at least m(p + 1) taps.
 */
final class InformationSetLister implements ChoiceLister {
  /** More sets would make even radius 0 slow on the largest boards. */
  private static final int MOST_SETS = 1024;

  private static final int MOST_CHOICES = 1 << 14;

  private final Quarter quarter;
  private final long capacity;
  private List<InformationSet> sets = List.of();
  private int radius;

  InformationSetLister(Quarter quarter, long longest) {
    this.quarter = quarter;
    this.capacity = Math.min(longest, MOST_CHOICES);
  }

  @Override
  public long cost() {
    if (radius > quarter.rank()) {
      return IMPOSSIBLE;
    }
    if (radius == 0) {
      return mostSets() * (quarter.countingCost() + 4L * quarter.rank() * quarter.rank())
          + quarter.cells();
    }
    double tries = 1;
    double ways = 1;
    for (int taps = 1; taps <= radius; taps++) {
      ways = ways * (quarter.rank() - taps + 1) / taps;
      tries += ways;
    }
    double perSet = (quarter.rank() + 1) * quarter.countingCost() + tries * (quarter.words() + 8);
    return (long) Math.min((double) IMPOSSIBLE, sets.size() * perSet);
  }

  @Override
  public long capacity() {
    return capacity;
  }

  @Override
  public ChoiceList next(SearchBudget budget) {
    long cost = cost();
    if (radius == 0) {
      sets = InformationSet.disjoint(quarter, mostSets(), budget);
    }
    budget.spend(cost);
    boolean seesAll = radius == quarter.rank() && !sets.isEmpty();
    int ceiling = seesAll ? ChoiceList.NO_CEILING : fixedTaps() + sets.size() * (radius + 1);
    ChoiceList.Builder list = new ChoiceList.Builder(quarter, ceiling, capacity);
    for (int index = 0; index < sets.size(); index++) {
      new Walk(index, list, budget).run();
    }
    radius++;
    return list.build();
  }

  private int mostSets() {
    return quarter.rank() == 0 ? 1 : Math.min(MOST_SETS, quarter.cells() / quarter.rank());
  }

  /** Counts the taps that no quiet pattern touches. Every choice has them, and no set does. */
  private int fixedTaps() {
    return IntStream.range(0, quarter.cells())
        .filter(cell -> quarter.signature(cell) == 0)
        .map(cell -> quarter.tap(0, cell))
        .sum();
  }

  /** Visits, depth first, the choices that tap at most {@code radius} cells of one set. */
  private final class Walk {
    private final int index;
    private final InformationSet set;
    private final ChoiceList.Builder list;
    private final SearchBudget budget;
    private final long[][] differences;
    private final long[][] tapsAtDepth = new long[radius + 1][quarter.words()];

    Walk(int index, ChoiceList.Builder list, SearchBudget budget) {
      this.index = index;
      this.set = sets.get(index);
      this.list = list;
      this.budget = budget;
      this.differences = new long[radius == 0 ? 0 : quarter.rank()][];
      Arrays.setAll(differences, i -> quarter.difference(set.flip(i)));
    }

    void run() {
      long untapped = set.untapped();
      tapsAtDepth[0] = quarter.taps(untapped);
      meet(untapped, Bits.count(tapsAtDepth[0]));
      tapOneMore(untapped, 0, 0);
    }

    private void tapOneMore(long choice, int depth, int from) {
      long[] taps = tapsAtDepth[depth];
      for (int i = from; i < differences.length; i++) {
        long next = choice ^ set.flip(i);
        meet(next, Bits.countOfSum(taps, differences[i]));
        if (depth + 1 < radius) {
          System.arraycopy(taps, 0, tapsAtDepth[depth + 1], 0, taps.length);
          Bits.add(tapsAtDepth[depth + 1], differences[i]);
          tapOneMore(next, depth + 1, i + 1);
        }
      }
    }

    private void meet(long choice, int count) {
      if (count >= list.ceiling() || !wasMetEarlier(choice)) {
        list.add(choice, count);
      }
    }

    private boolean wasMetEarlier(long choice) {
      for (int earlier = 0; earlier < index; earlier++) {
        budget.spend(2L * quarter.rank());
        if (sets.get(earlier).taps(choice) <= radius) {
          return true;
        }
      }
      return false;
    }
  }
}
