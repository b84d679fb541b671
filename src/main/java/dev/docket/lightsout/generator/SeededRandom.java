package dev.docket.lightsout.generator;

import dev.docket.lightsout.rules.Symmetries;
import java.util.Collections;
import java.util.List;

/**
 * The SplitMix64 generator. It is spelled out because a seed must give the same set on every Java,
 * and the JDK promises that only for a generator with 48 bits of state.
 */
final class SeededRandom {
  private long state;

  SeededRandom(long seed) {
    state = Symmetries.scatter(seed);
  }

  long next() {
    state += 0x9e3779b97f4a7c15L;
    return Symmetries.scatter(state);
  }

  /** Returns a number from 0 to {@code bound} − 1. */
  int below(int bound) {
    return (int) Math.multiplyHigh(next() >>> 1, 2L * bound);
  }

  void shuffle(List<?> items) {
    for (int i = items.size() - 1; i > 0; i--) {
      Collections.swap(items, i, below(i + 1));
    }
  }
}
