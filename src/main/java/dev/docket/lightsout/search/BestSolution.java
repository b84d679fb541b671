package dev.docket.lightsout.search;

import java.util.List;

/** The shortest solution found so far, as a choice on each of the four quarters. */
final class BestSolution {
  private List<Quarter> quarters;
  private long[] choices = new long[4];
  private int count;

  /** Starts from choice 0 on every quarter. */
  BestSolution(List<Quarter> quarters) {
    this.quarters = quarters;
    this.count = quarters.stream().mapToInt(quarter -> quarter.count(0)).sum();
  }

  int count() {
    return count;
  }

  /** Keeps a solution if it is shorter. The quarters may come in any order, with their choices. */
  void offer(int taps, List<Quarter> order, long... theirChoices) {
    if (taps < count) {
      count = taps;
      quarters = order;
      choices = theirChoices;
    }
  }

  long[] taps(Chase board) {
    long[] taps = board.blank();
    for (int i = 0; i < choices.length; i++) {
      quarters.get(i).place(choices[i], taps);
    }
    return taps;
  }
}
