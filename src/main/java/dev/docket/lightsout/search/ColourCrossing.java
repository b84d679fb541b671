package dev.docket.lightsout.search;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Completes a solution from one colour of the chessboard to the other. Choices x and y on the two
 * near quarters force {@code x.third ^ y.third} and {@code x.fourth ^ y.fourth} on the two far
 * ones.
 */
record ColourCrossing(Reach first, Reach second) {
  /** What a choice on one near quarter contributes to each far quarter. */
  record Reach(LinearMap third, LinearMap fourth) {}

  /**
   * Returns the crossing from the first two of four quarters to the last two; null unless every
   * pair of near choices makes exactly one solution.
   */
  static @Nullable ColourCrossing of(List<Quarter> quarters, int nullity) {
    Elimination farOfNear = new Elimination();
    for (int i = 0; i < nullity; i++) {
      farOfNear.add(
          new long[] {quarters.get(0).choiceOfPattern(i), quarters.get(1).choiceOfPattern(i)},
          new long[] {quarters.get(2).choiceOfPattern(i), quarters.get(3).choiceOfPattern(i)});
    }
    int firstRank = quarters.get(0).rank();
    int secondRank = quarters.get(1).rank();
    if (farOfNear.rank() != nullity || firstRank + secondRank != nullity) {
      return null;
    }
    return new ColourCrossing(reach(farOfNear, 0, firstRank), reach(farOfNear, 1, secondRank));
  }

  private static Reach reach(Elimination farOfNear, int quarter, int rank) {
    long[] third = new long[rank];
    long[] fourth = new long[rank];
    for (int bit = 0; bit < rank; bit++) {
      long[] near = new long[2];
      long[] far = new long[2];
      near[quarter] = 1L << bit;
      farOfNear.reduce(near, far);
      third[bit] = far[0];
      fourth[bit] = far[1];
    }
    return new Reach(new LinearMap(third), new LinearMap(fourth));
  }
}
