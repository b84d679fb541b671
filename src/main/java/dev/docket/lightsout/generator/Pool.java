package dev.docket.lightsout.generator;

import java.util.function.BooleanSupplier;

/** A supply of distinct puzzles. */
interface Pool {
  /** Takes more puzzles into the set and returns how many. Fewer than wanted means it is dry. */
  int take(int wanted);

  /** Returns the pool in which {@code takeOne} takes a puzzle, and tells whether there was one. */
  static Pool oneByOne(BooleanSupplier takeOne) {
    return wanted -> {
      int got = 0;
      while (got < wanted && takeOne.getAsBoolean()) {
        got++;
      }
      return got;
    };
  }
}
