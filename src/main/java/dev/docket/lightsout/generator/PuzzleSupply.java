package dev.docket.lightsout.generator;

import java.util.List;

/** The puzzles that could fill one order, in pools by their fewest taps. */
sealed interface PuzzleSupply permits ClassicCensus, ClassicSearch, GeneralCensus, GeneralSearch {
  /** Returns the most taps that a puzzle was found to need, looking no higher than a limit. */
  default int reach(int limit) {
    return Math.min(limit, readyReach());
  }

  /** Returns where {@code hard} ends: the most taps at which puzzles are readily found. */
  int readyReach();

  /** Opens the pool of puzzles that need this many taps. Each is opened once. */
  Pool pool(int taps);

  /** Returns the puzzles that were taken: easiest first, and otherwise in the order of taking. */
  List<GeneratedPuzzle> taken();

  /** Tells whether all that was not found is known not to exist. */
  boolean isExact();
}
