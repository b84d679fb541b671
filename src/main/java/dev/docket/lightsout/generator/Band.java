package dev.docket.lightsout.generator;

import dev.docket.core.Message;
import dev.docket.lightsout.Difficulty;

/**
 * A range of fewest taps, both ends included. It is empty if {@code most} is below {@code least}.
 */
record Band(int least, int most) {
  static Band of(Difficulty difficulty, int rank) {
    return new Band(difficulty.leastTaps(rank), difficulty.mostTaps(rank));
  }

  boolean isEmpty() {
    return most < least;
  }

  Band upTo(int taps) {
    return new Band(least, Math.min(most, taps));
  }

  Message words() {
    return least == most
        ? Text.SETS.get("taps-one", least)
        : Text.SETS.get("taps-range", least, most);
  }
}
