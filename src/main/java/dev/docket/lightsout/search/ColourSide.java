package dev.docket.lightsout.search;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Visits solutions in order of their taps on one colour of the chessboard: the two <i>near</i>
 * quarters. A <i>level</i> is all the pairs of near choices with one total.
 */
final class ColourSide {
  private static final int COST_PER_PAIR = 4;
  private static final int COST_PER_CROSSING = 10;
  private static final int COST_PER_BUCKET = 20;

  /** Choices are mapped to the other colour in batches of this size, which fit the CPU's cache. */
  private static final int BATCH = 1024;

  private final ChoiceRanking first;
  private final ChoiceRanking second;
  private final ChoiceRanking third;
  private final ChoiceRanking fourth;
  private final List<Quarter> quarters;
  private final ColourCrossing crossing;
  private final BestSolution best;
  private final SearchBudget budget;

  private int visitedBelow;
  private long spent;

  /** Makes the side whose near quarters are the first two of the four rankings. */
  ColourSide(
      List<ChoiceRanking> rankings,
      ColourCrossing crossing,
      BestSolution best,
      SearchBudget budget) {
    this.first = rankings.get(0);
    this.second = rankings.get(1);
    this.third = rankings.get(2);
    this.fourth = rankings.get(3);
    this.quarters = rankings.stream().map(ChoiceRanking::quarter).toList();
    this.crossing = crossing;
    this.best = best;
    this.budget = budget;
  }

  /** Returns the next level. Every solution not yet visited has at least that many near taps. */
  int level() {
    return Math.max(visitedBelow, first.list().floor() + second.list().floor());
  }

  /** Returns the steps that this side will have taken after {@link #advance}. */
  long spentAfterAdvancing() {
    ChoiceRanking lacking = tooShort();
    long cost = lacking == null ? levelCost() : lacking.lengtheningCost();
    return cost < ChoiceLister.IMPOSSIBLE && budget.affords(cost)
        ? spent + cost
        : ChoiceLister.IMPOSSIBLE;
  }

  /** Visits the next level, or lengthens a list that is too short for it. */
  void advance(int farLevel) {
    long before = budget.spent();
    ChoiceRanking lacking = tooShort();
    if (lacking == null) {
      visitLevel(farLevel);
    } else {
      lacking.lengthen();
      long x = first.list().sparsest();
      long y = second.list().sparsest();
      complete(x, y, first.quarter().count(x) + second.quarter().count(y));
    }
    spent += budget.spent() - before;
  }

  /** Returns a near quarter whose list may lack a choice that the next level needs. */
  private @Nullable ChoiceRanking tooShort() {
    boolean firstLacks = level() - second.list().floor() >= first.list().ceiling();
    boolean secondLacks = level() - first.list().floor() >= second.list().ceiling();
    if (firstLacks && secondLacks) {
      return first.lengtheningCost() <= second.lengtheningCost() ? first : second;
    }
    return firstLacks ? first : secondLacks ? second : null;
  }

  private long levelCost() {
    return Math.min(pairsInLevel(), ChoiceLister.IMPOSSIBLE / COST_PER_PAIR) * COST_PER_PAIR;
  }

  private long pairsInLevel() {
    long pairs = 0;
    for (int count : first.list().counts()) {
      long partners = second.list().withCount(level() - count).length;
      pairs += partners * first.list().withCount(count).length;
    }
    return pairs;
  }

  /** Visits the next level, unless the budget runs out or the best is proven on the way. */
  private void visitLevel(int farLevel) {
    int level = level();
    long unsievedCost = (long) ((double) pairsInLevel() * third.quarter().countingCost());
    Sieve sieve =
        Sieve.of(third.list(), fourth.list(), best.count() - 1 - level, unsievedCost, budget);
    Level visit = new Level(level, farLevel, sieve);
    for (int count : first.list().counts()) {
      budget.spend(COST_PER_BUCKET);
      if (!visit.pairUp(first.list().withCount(count), second.list().withCount(level - count))) {
        return;
      }
    }
    budget.spend(COST_PER_BUCKET);
    visitedBelow = level + 1;
  }

  /** Counts the far taps of the solution with these near choices, and keeps it if it is best. */
  private void complete(long x, long y, int nearTaps) {
    long z = crossing.first().third().apply(x) ^ crossing.second().third().apply(y);
    long w = crossing.first().fourth().apply(x) ^ crossing.second().fourth().apply(y);
    budget.spend(third.quarter().countingCost() + fourth.quarter().countingCost());
    best.offer(
        nearTaps + third.quarter().count(z) + fourth.quarter().count(w), quarters, x, y, z, w);
  }

  /** The visit to one level. Nearly all the time of pairing goes to its innermost loop. */
  private final class Level {
    private final int level;
    private final int farLevel;
    private final Sieve sieve;

    Level(int level, int farLevel, Sieve sieve) {
      this.level = level;
      this.farLevel = farLevel;
      this.sieve = sieve;
    }

    /** Tries each x with each y, and tells whether it got to the end. */
    boolean pairUp(long[] xs, long[] ys) {
      for (int from = 0; from < ys.length; from += BATCH) {
        long[] batch = Arrays.copyOfRange(ys, from, Math.min(ys.length, from + BATCH));
        long[] thirds = crossing.second().third().applyToAll(batch);
        long[] fourths = crossing.second().fourth().applyToAll(batch);
        budget.spend((long) batch.length * COST_PER_CROSSING);
        for (long x : xs) {
          if (budget.isOverdrawn() || level + farLevel >= best.count()) {
            return false;
          }
          budget.spend(COST_PER_CROSSING + (long) batch.length * COST_PER_PAIR);
          pairWithBatch(x, batch, thirds, fourths);
        }
      }
      return true;
    }

    private void pairWithBatch(long x, long[] batch, long[] thirds, long[] fourths) {
      long z = crossing.first().third().apply(x);
      long w = crossing.first().fourth().apply(x);
      for (int i = 0; i < batch.length; i++) {
        i = sieve.nextPassing(z, w, thirds, fourths, i);
        if (i < batch.length) {
          complete(x, batch[i], level);
        }
      }
    }
  }
}
