package dev.docket.lightsout.generator;

/** A supply of distinct puzzles. */
interface Pool {
  /** Takes more puzzles into the set and returns how many. Fewer than wanted means it is dry. */
  int take(int wanted);
}
