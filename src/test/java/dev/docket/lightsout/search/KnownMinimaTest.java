package dev.docket.lightsout.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.grid.Grid;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Size;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * {@code lit-squares.csv} holds OEIS A159257 (nullity) and A075464 (fewest taps). The minima in
 * {@code large-boards.csv} come from a separate prototype of the split search, and up to 47×47 from
 * exhaustive search too.
 */
class KnownMinimaTest {
  private static final String SLOW_BOARD = "128x128-random";

  @ParameterizedTest
  @CsvFileSource(resources = "lit-squares.csv", numLinesToSkip = 1)
  void clearsAFullyLitSquareInThePublishedTaps(int side, int nullity, Integer taps) {
    assertThat(ClassicSolver.nullity(new Size(side, side))).isEqualTo(nullity);
    if (taps != null) {
      assertProven(new Boards.Extent(side, side).allLit(), taps);
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "large-boards.csv", numLinesToSkip = 1, maxCharsPerColumn = 20_000)
  void boundsALargeBoardWithLittleEffort(String id, int taps, String board) {
    Answer.Solution found = Boards.solve(Grid.parse(board), 300);
    assertThat(taps).isBetween(found.lowerBound(), found.count());
    assertThat(found.proven() || id.equals(SLOW_BOARD) || id.equals("61x61-mixed")).isTrue();
  }

  @Tag("slow")
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "large-boards.csv", numLinesToSkip = 1, maxCharsPerColumn = 20_000)
  void provesALargeBoardWithTheDefaultEffort(String id, int taps, String board) {
    assertProven(Grid.parse(board), taps);
  }

  private static void assertProven(Grid board, int taps) {
    Answer.Solution found = Boards.solve(board);
    assertThat(found.count()).isEqualTo(taps);
    assertThat(found.proven()).isTrue();
  }
}
