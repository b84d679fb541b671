package dev.docket.lightsout.generator;

import dev.docket.core.Message;
import dev.docket.lightsout.Difficulty;

/**
 * A range of fewest taps, both ends included. It is empty if {@code most} is below {@code least}.
 */
record Range(int least, int most) {
  static Range of(Difficulty difficulty, int rank) {
    return new Range(difficulty.leastTaps(rank), difficulty.mostTaps(rank));
  }

  boolean isEmpty() {
    return most < least;
  }

  Range upTo(int taps) {
    return new Range(least, Math.min(most, taps));
  }

  Message words() {
    return least == most
        ? GeneratorMessages.get("taps-one", least)
        : GeneratorMessages.get("taps-range", least, most);
  }
}
