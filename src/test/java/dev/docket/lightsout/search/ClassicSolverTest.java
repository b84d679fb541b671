package dev.docket.lightsout.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.search.Boards.Extent;
import dev.docket.lightsout.search.Boards.Scatter;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ClassicSolverTest {
  @ParameterizedTest
  @EnumSource(Scatter.class)
  void provesABoardOfFewTapsOnEverySizeWithNullityOver42(Scatter scatter) {
    Random random = new Random(500);
    for (Extent size : Boards.withNullity(43, 128)) {
      Answer.Solution found = Boards.solve(size.tapped(200, scatter, random));
      assertThat(found.proven()).as("%s", size).isTrue();
      assertThat(found.count()).as("%s", size).isLessThanOrEqualTo(200);
    }
  }

  @Test
  void aWideBoardNeedsAsManyTapsAsItsTranspose() {
    Grid tall = new Extent(63, 47).random(new Random(1));
    Answer.Solution wide = Boards.solve(tall.transpose());
    assertThat(wide.proven()).isTrue();
    assertThat(wide.count()).isEqualTo(Boards.solve(tall).count());
  }

  @Test
  void aDarkBoardIsProvenWithNoEffort() {
    assertThat(Boards.solve(Grid.empty(123, 123), 0))
        .isEqualTo(new Answer.Solution(DigitGrid.of(Grid.empty(123, 123)), 0, 1));
  }

  /** 159×159 has nullity 128, which is more than the split can hold. */
  @ParameterizedTest
  @CsvSource({"39, 0", "123, 100", "159, 40000"})
  void pastTheEffortASolutionIsValidButUnproven(int side, int effort) {
    Grid board = new Extent(side, side).random(new Random(side));
    Answer.Solution found = Boards.solve(board, effort);
    assertThat(found.lowerBound()).isBetween(board.count() / 5, found.count() - 1);
  }

  @Test
  void theAnswerIsTheSameOnAnyThread() {
    Grid board = new Extent(119, 119).random(new Random(2));
    Answer.Solution alone = Boards.solve(board, 150);
    assertThat(IntStream.range(0, 4).parallel().mapToObj(i -> Boards.solve(board, 150)))
        .containsOnly(alone);
  }
}
