package dev.docket.pens;

import java.util.ArrayList;
import java.util.List;

/**
 * All the rows of a reserve, or all its columns: how many animals each holds and should hold. An
 * index counts from 0; the lists name lines as people do, from 1.
 */
public final class Lines {
  private final int[] counts;
  private final int[] quotas;

  /** Takes one quota for every line, or one for each. */
  Lines(int[] counts, List<Integer> given) {
    if (given.size() != 1 && given.size() != counts.length) {
      throw new IllegalArgumentException(given.size() + " quotas for " + counts.length + " lines");
    }
    this.counts = counts;
    this.quotas = new int[counts.length];
    for (int i = 0; i < quotas.length; i++) {
      quotas[i] = given.get(given.size() == 1 ? 0 : i);
    }
  }

  public int size() {
    return counts.length;
  }

  public int count(int index) {
    return counts[index];
  }

  public int quota(int index) {
    return quotas[index];
  }

  /** Returns how many animals a line holds beyond its quota; negative if it is short. */
  public int surplus(int index) {
    return counts[index] - quotas[index];
  }

  /** Returns the lines that hold too many. */
  public List<Integer> over() {
    return withSign(1);
  }

  /** Returns the lines that hold too few. */
  public List<Integer> under() {
    return withSign(-1);
  }

  long totalQuota() {
    long total = 0;
    for (int quota : quotas) {
      total += quota;
    }
    return total;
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
