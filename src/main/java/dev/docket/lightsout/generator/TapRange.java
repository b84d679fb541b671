package dev.docket.lightsout.generator;

import static dev.docket.messages.Bundles.GENERATOR;

import dev.docket.core.Message;
import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.rules.RulesProfile;

/**
 * A range of fewest taps, both ends included. It is empty if {@code most} is below {@code least}.
 */
record TapRange(int least, int most) {
  static TapRange of(Difficulty difficulty, RulesProfile profile) {
    return new TapRange(difficulty.leastTaps(profile), difficulty.mostTaps(profile));
  }

  boolean isEmpty() {
    return most < least;
  }

  TapRange upTo(int taps) {
    return new TapRange(least, Math.min(most, taps));
  }

  @Override
  public String toString() {
    return least + "-" + most;
  }

  Message words() {
    return least == most
        ? GENERATOR.get("taps-one", least)
        : GENERATOR.get("taps-range", least, most);
  }
}
