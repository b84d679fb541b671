package dev.docket.pens;

import dev.docket.core.Range;
import java.util.Arrays;
import java.util.List;

/**
 * All the rows of a reserve, or all its columns: how many animals each holds and should hold. An
 * index counts from 0; the lists name lines as people do, from 1.
 */
public final class Lines {
  private final int[] counts;
  private final int[] surpluses;
  private final List<Range> quotas;
  private long least;
  private long most;
  private long imbalance;
  private int linesOver;
  private int linesUnder;

  /** Takes one quota for every line, or one for each. */
  Lines(int[] counts, List<Range> quotas) {
    if (quotas.size() != 1 && quotas.size() != counts.length) {
      throw new IllegalArgumentException(quotas.size() + " quotas for " + counts.length + " lines");
    }
    this.counts = counts;
    this.quotas = quotas;
    surpluses = new int[counts.length];
    for (int i = 0; i < counts.length; i++) {
      Range quota = quota(i);
      int surplus = counts[i] - Math.max(quota.least(), Math.min(quota.most(), counts[i]));
      surpluses[i] = surplus;
      least += quota.least();
      most += quota.most();
      imbalance += Math.abs(surplus);
      linesOver += surplus > 0 ? 1 : 0;
      linesUnder += surplus < 0 ? 1 : 0;
    }
  }

  public int size() {
    return counts.length;
  }

  public int count(int index) {
    return counts[index];
  }

  public Range quota(int index) {
    return quotas.get(quotas.size() == 1 ? 0 : index);
  }

  /** Returns how many animals a line holds beyond its quota; negative if it is short. */
  public int surplus(int index) {
    return surpluses[index];
  }

  /** Returns the lines that hold too many. */
  List<Integer> over() {
    return withSign(1, linesOver);
  }

  /** Returns the lines that hold too few. */
  List<Integer> under() {
    return withSign(-1, linesUnder);
  }

  /** Returns the fewest animals that the lines may hold together. */
  long least() {
    return least;
  }

  /** Returns the most animals that the lines may hold together. */
  long most() {
    return most;
  }

  boolean canHold(long animals) {
    return least <= animals && animals <= most;
  }

  /** Tells whether any quota allows more than one number. */
  boolean hasRanges() {
    return least < most;
  }

  /** Returns how far the lines are from their quotas, over and under alike. */
  long imbalance() {
    return imbalance;
  }

  private List<Integer> withSign(int sign, int count) {
    Integer[] found = new Integer[count];
    for (int i = 0, next = 0; next < count; i++) {
      if (Integer.signum(surpluses[i]) == sign) {
        found[next++] = i + 1;
      }
    }
    return Arrays.asList(found);
  }
}
