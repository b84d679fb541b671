package dev.docket.lightsout.modular;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegionSearchTest {
  private static final int CELLS = 60;

  /** Returns a region of random quiet patterns. Some are multiplied, so that their order is low. */
  private static Region randomRegion(int states, Random random) {
    Echelon echelon = new Echelon(states, CELLS);
    while (true) {
      int factor = 1 + random.nextInt(states - 1);
      char[] pattern = new char[CELLS];
      for (int cell = 0; cell < CELLS; cell++) {
        pattern[cell] = (char) (factor * random.nextInt(states) % states);
      }
      echelon.add(pattern);
      List<Region> regions = Region.divide(echelon.reducedRows(0), 0, states);
      if (regions.get(regions.size() - 1).solutions() > Region.ALWAYS_COUNTED) {
        return regions.get(regions.size() - 1);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9})
  void fewTapsBracketTheMinimumWhereverTheStepsRunOut(int states) {
    Random random = new Random(states);
    int cutShort = 0;
    for (int round = 0; round < 30; round++) {
      Region region = randomRegion(states, random);
      int[] taps =
          random.ints(CELLS, 0, states).map(times -> random.nextInt(3) == 0 ? times : 0).toArray();
      RegionSearch all = new RegionSearch(region, region.gather(taps));
      all.tryAll();
      int minimum = region.packing().digitSum(all.best());
      long[] start = region.gather(taps);
      region.packing().add(start, region.bases().get(0).patterns().get(0).taps, start);

      RegionSearch few = new RegionSearch(region, start);
      few.tryFewTaps(round % 2 == 0 ? Long.MAX_VALUE : 1L << random.nextInt(14));

      int found = region.packing().digitSum(few.best());
      assertThat(minimum).isBetween(found - few.gap(), found);
      assertThat(few.gap() == 0 || round % 2 == 1).isTrue();
      cutShort += few.gap() > 0 ? 1 : 0;
    }
    assertThat(cutShort).isPositive();
  }
}
