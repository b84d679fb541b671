package dev.docket.lightsout.search;

import java.util.List;

/** The shortest solution found so far, as a choice on each of the four parts. */
final class Best {
  private List<Part> parts;
  private long[] choices = new long[4];
  private int count;

  /** Starts from choice 0 on every part. */
  Best(List<Part> parts) {
    this.parts = parts;
    this.count = parts.stream().mapToInt(part -> part.count(0)).sum();
  }

  int count() {
    return count;
  }

  /** Keeps a solution if it is shorter. The parts may come in any order, with their choices. */
  void offer(int taps, List<Part> order, long... theirChoices) {
    if (taps < count) {
      count = taps;
      parts = order;
      choices = theirChoices;
    }
  }

  long[] taps(Chase board) {
    long[] taps = board.blank();
    for (int i = 0; i < choices.length; i++) {
      parts.get(i).place(choices[i], taps);
    }
    return taps;
  }
}
