package dev.docket.pens;

import dev.docket.core.Range;
import java.util.ArrayList;
import java.util.List;

/**
 * All the rows of a reserve, or all its columns: how many animals each holds and should hold. An
 * index counts from 0; the lists name lines as people do, from 1.
 */
public final class Lines {
  private final int[] counts;
  private final List<Range> quotas;

  /** Takes one quota for every line, or one for each. */
  Lines(int[] counts, List<Range> quotas) {
    if (quotas.size() != 1 && quotas.size() != counts.length) {
      throw new IllegalArgumentException(quotas.size() + " quotas for " + counts.length + " lines");
    }
    this.counts = counts;
    this.quotas = quotas;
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
    Range quota = quota(index);
    return counts[index] - Math.max(quota.least(), Math.min(quota.most(), counts[index]));
  }

  /** Returns the lines that hold too many. */
  List<Integer> over() {
    return withSign(1);
  }

  /** Returns the lines that hold too few. */
  List<Integer> under() {
    return withSign(-1);
  }

  /** Returns the fewest animals that the lines may hold together. */
  long least() {
    long total = 0;
    for (int i = 0; i < counts.length; i++) {
      total += quota(i).least();
    }
    return total;
  }

  /** Returns the most animals that the lines may hold together. */
  long most() {
    long total = 0;
    for (int i = 0; i < counts.length; i++) {
      total += quota(i).most();
    }
    return total;
  }

  /** Tells whether any quota allows more than one number. */
  boolean hasRanges() {
    for (int i = 0; i < quotas.size(); i++) {
      if (!quotas.get(i).isExact()) {
        return true;
      }
    }
    return false;
  }

  /** Returns how far the lines are from their quotas, over and under alike. */
  long imbalance() {
    long total = 0;
    for (int i = 0; i < counts.length; i++) {
      total += Math.abs(surplus(i));
    }
    return total;
  }

  private List<Integer> withSign(int sign) {
    List<Integer> found = new ArrayList<>();
    for (int i = 0; i < counts.length; i++) {
      if (Integer.signum(surplus(i)) == sign) {
        found.add(i + 1);
      }
    }
    return found;
  }
}
