package dev.docket.lightsout.generator;

import java.util.Collections;
import java.util.List;

/**
 * The SplitMix64 generator. It is spelled out because a seed must give the same set on every Java,
 * and the JDK promises that only for a generator with 48 bits of state.
 */
final class SeededRandom {
  private long state;

  SeededRandom(long seed) {
    state = mix(seed);
  }

  /** Scatters a number over all 64 bits, one to one. */
  static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  long next() {
    state += 0x9e3779b97f4a7c15L;
    return mix(state);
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
