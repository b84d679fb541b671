package dev.docket.lightsout.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.grid.Grid;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.search.Boards.Extent;
import dev.docket.lightsout.search.Boards.Scatter;
import dev.docket.lightsout.search.ChoiceRanking.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Forces each search on sizes where trying every solution gives the right answer. */
class SplitSearchTest {
  private static final long AMPLE = 1L << 40;

  /** The kinds of board, which stress different quarters of the search. */
  enum Kind {
    RANDOM,
    FEW_TAPS,
    /** Light on some quarters and random on the others, so that lists must be lengthened. */
    LOPSIDED,
    /** Half of a quiet pattern, so that two solutions nearly tie. */
    NEAR_TIE,
    /** Symmetric, so that many choices tie. */
    ALL_LIT
  }

  @Provide
  Arbitrary<Extent> sizes() {
    return Arbitraries.of(Boards.withNullity(8, 16));
  }

  @Property(seed = "121", tries = 400)
  void everyMethodAgreesWithExhaustiveSearch(
      @ForAll("sizes") Extent size, @ForAll Kind kind, @ForAll long seed) {
    assertEveryMethodAgrees(board(size, kind, new Random(seed)));
  }

  @ParameterizedTest
  @CsvSource({
    "33, 29, 17, LOPSIDED",
    "90, 62, 18, NEAR_TIE",
    "59, 19, 19, ALL_LIT",
    "30, 30, 20, RANDOM",
    "32, 32, 20, LOPSIDED",
    "65, 32, 21, FEW_TAPS",
    "47, 23, 22, RANDOM",
    "59, 39, 23, NEAR_TIE",
    "62, 62, 24, RANDOM"
  })
  void everyMethodAgreesUpToNullity24(int rows, int columns, int nullity, Kind kind) {
    Extent size = new Extent(rows, columns);
    assertThat(size.nullity()).isEqualTo(nullity);
    assertEveryMethodAgrees(board(size, kind, new Random(nullity)));
  }

  @Tag("slow")
  @Test
  void everyMethodAgreesOnEverySizeWithNullity17To24() {
    Random random = new Random(1724);
    for (Extent size : Boards.withNullity(17, 24)) {
      assertEveryMethodAgrees(board(size, Kind.RANDOM, random));
      assertEveryMethodAgrees(board(size, anyOf(Kind.values(), random), random));
    }
  }

  @Property(seed = "7", tries = 600)
  void theLowerBoundIsTrueWhereverTheBudgetRunsOut(
      @ForAll("sizes") Extent size, @ForAll Kind kind, @ForAll Method method, @ForAll long seed) {
    Random random = new Random(seed);
    Grid board = board(size, kind, random);
    long steps = (long) Math.pow(10, 4 + 2.5 * random.nextDouble());
    Answer.Solution found = search(board, method, new SearchBudget(steps, AMPLE));
    assertThat(fewestTaps(board)).isBetween(found.lowerBound(), found.count());
    Statistics.collect(found.proven() ? "proven" : found.lowerBound() > 0 ? "partway" : "none");
    Statistics.coverage(seen -> seen.check("partway").count(times -> times >= 50));
  }

  @Property(seed = "11", tries = 300)
  void aListHoldsEveryChoiceUnderItsCeilingOnce(
      @ForAll("sizes") Extent size,
      @ForAll Kind kind,
      @ForAll boolean byTransform,
      @ForAll @IntRange(min = 1, max = 300) int longest,
      @ForAll long seed) {
    Random random = new Random(seed);
    Quarter quarter = quarter(board(size, kind, random), random.nextInt(2), random.nextInt(2));
    ChoiceLister lister =
        byTransform
            ? new WalshLister(quarter, longest)
            : new InformationSetLister(quarter, longest);
    while (lister.cost() < ChoiceLister.IMPOSSIBLE) {
      assertComplete(lister.next(new SearchBudget(AMPLE, AMPLE)), quarter, longest);
    }
  }

  /** Parts of over 16,383 cells take wider lanes, and a rank over 14 takes several blocks. */
  @ParameterizedTest
  @CsvSource({"279, 279", "249, 249", "39, 39", "47, 31", "5, 5", "3, 2"})
  void theTransformCountsRightInEveryLayout(int rows, int columns) {
    Quarter quarter = quarter(new Extent(rows, columns).random(new Random(rows)), 0, 0);
    assertThat(quarter.rank()).isBetween(1, 16);
    assertComplete(
        new WalshLister(quarter, 200).next(new SearchBudget(AMPLE, AMPLE)), quarter, 200);
  }

  private static void assertComplete(ChoiceList list, Quarter quarter, int longest) {
    List<Long> listed = new ArrayList<>();
    for (int count : list.counts()) {
      for (long choice : list.withCount(count)) {
        assertThat(quarter.count(choice)).isEqualTo(count);
        listed.add(choice);
      }
    }
    Collections.sort(listed);
    assertThat(listed)
        .hasSizeLessThanOrEqualTo(longest)
        .isEqualTo(
            LongStream.range(0, 1L << quarter.rank())
                .filter(choice -> quarter.count(choice) < list.ceiling())
                .boxed()
                .toList());
  }

  private static void assertEveryMethodAgrees(Grid board) {
    int fewest = fewestTaps(board);
    for (Method method : Method.values()) {
      Answer.Solution found = search(board, method, new SearchBudget(AMPLE, AMPLE));
      assertThat(found.count()).as("taps by %s", method).isEqualTo(fewest);
      assertThat(found.lowerBound()).as("bound by %s", method).isEqualTo(fewest);
    }
  }

  private static Answer.Solution search(Grid board, Method method, SearchBudget budget) {
    SizeAlgebra algebra = shapeOf(board);
    try (HeapClaim heap = new HeapClaim(AMPLE)) {
      Answer.Solution found = SplitSearch.run(algebra, anySolution(board), method, budget, heap);
      assertThat(Boards.madeOf(found.taps().nonZero())).isEqualTo(board);
      return found;
    }
  }

  private static int fewestTaps(Grid board) {
    return ExhaustiveSearch.shortest(shapeOf(board), anySolution(board)).count();
  }

  private static Quarter quarter(Grid board, int firstRow, int firstColumn) {
    SizeAlgebra algebra = shapeOf(board);
    QuarterCells layout = new QuarterCells(algebra.chase(), firstRow, firstColumn);
    return Quarter.of(layout, anySolution(board), algebra.quietPatterns());
  }

  private static long[] anySolution(Grid board) {
    return shapeOf(board).anySolution(shapeOf(board).chase().pack(board));
  }

  private static SizeAlgebra shapeOf(Grid board) {
    return SizeAlgebra.of(board.rows(), board.columns());
  }

  private static Grid board(Extent size, Kind kind, Random random) {
    return switch (kind) {
      case RANDOM -> size.random(random);
      case FEW_TAPS ->
          size.tapped(
              random.nextInt(size.rows() * size.columns() / 4),
              anyOf(Scatter.values(), random),
              random);
      case LOPSIDED -> lopsided(size, random);
      case NEAR_TIE -> nearTie(size, random);
      case ALL_LIT -> size.allLit();
    };
  }

  private static <T> T anyOf(T[] options, Random random) {
    return options[random.nextInt(options.length)];
  }

  private static Grid lopsided(Extent size, Random random) {
    double[] chances = random.doubles(4).map(draw -> draw < 0.5 ? draw / 2 : 0.5).toArray();
    Grid.Builder taps = new Grid.Builder(size.rows(), size.columns());
    for (int row = 0; row < size.rows(); row++) {
      for (int column = 0; column < size.columns(); column++) {
        if (random.nextDouble() < chances[row % 2 * 2 + column % 2]) {
          taps.set(row, column);
        }
      }
    }
    return Boards.madeOf(taps.build());
  }

  private static Grid nearTie(Extent size, Random random) {
    SizeAlgebra algebra = SizeAlgebra.of(size.rows(), size.columns());
    long[] taps = algebra.quietPattern(random.nextInt(algebra.nullity()));
    Arrays.setAll(taps, i -> taps[i] & random.nextLong());
    return Boards.madeOf(algebra.chase().unpack(taps));
  }
}
