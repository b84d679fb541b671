package dev.docket.lightsout.rules;

/**
 * How many boards some rules can solve, and in how many ways.
 *
 * @param rank the logarithm, to base {@code states}, of the number of solvable boards. It is a
 *     whole number if {@code states} is prime.
 * @param quietPatterns how many sets of taps change nothing, which is how many solutions each
 *     solvable board has; it may be infinite if a {@code double} cannot hold it
 * @param mostTaps no board needs more taps than this
 */
public record RulesProfile(int states, double rank, double quietPatterns, int mostTaps) {
  /** Returns the profile of a classic size that has this many independent quiet patterns. */
  public static RulesProfile classic(Size size, int nullity) {
    int rank = size.cells() - nullity;
    return new RulesProfile(2, rank, Math.scalb(1.0, nullity), rank);
  }

  public double solvableBoards() {
    return Math.rint(StrictMath.pow(states, rank));
  }
}
