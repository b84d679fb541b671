package dev.docket.lightsout.search;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Completes a solution from one colour of the chessboard to the other. Choices x and y on the two
 * near parts force {@code x.third ^ y.third} and {@code x.fourth ^ y.fourth} on the two far ones.
 */
record Crossing(Reach first, Reach second) {
  /** What a choice on one near part contributes to each far part. */
  record Reach(LinearMap third, LinearMap fourth) {}

  /**
   * Returns the crossing from the first two of four parts to the last two; null unless every pair
   * of near choices makes exactly one solution.
   */
  static @Nullable Crossing of(List<Part> parts, int nullity) {
    Elimination farOfNear = new Elimination();
    for (int i = 0; i < nullity; i++) {
      farOfNear.add(
          new long[] {parts.get(0).choiceOfPattern(i), parts.get(1).choiceOfPattern(i)},
          new long[] {parts.get(2).choiceOfPattern(i), parts.get(3).choiceOfPattern(i)});
    }
    int firstRank = parts.get(0).rank();
    int secondRank = parts.get(1).rank();
    if (farOfNear.rank() != nullity || firstRank + secondRank != nullity) {
      return null;
    }
    return new Crossing(reach(farOfNear, 0, firstRank), reach(farOfNear, 1, secondRank));
  }

  private static Reach reach(Elimination farOfNear, int part, int rank) {
    long[] third = new long[rank];
    long[] fourth = new long[rank];
    for (int bit = 0; bit < rank; bit++) {
      long[] near = new long[2];
      long[] far = new long[2];
      near[part] = 1L << bit;
      farOfNear.reduce(near, far);
      third[bit] = far[0];
      fourth[bit] = far[1];
    }
    return new Reach(new LinearMap(third), new LinearMap(fourth));
  }
}
