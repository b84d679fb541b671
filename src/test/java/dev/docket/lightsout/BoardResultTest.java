package dev.docket.lightsout;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.ClassicTaps;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.Size;
import dev.docket.lightsout.search.ClassicSolver;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the results under the classic rules to published figures and to {@link Oracle}. */
class BoardResultTest {
  private static BoardResult rule(Grid board) {
    return BoardResult.of(classic(board), ClassicSolver.solve(board), List.of());
  }

  private static @Nullable Integer chase(Grid board) {
    return ClassicSolver.tapsByChasing(board, rule(board).answer().nonZero());
  }

  private static Puzzle classic(Grid lights) {
    DigitGrid board = DigitGrid.of(lights);
    return new Puzzle(Rules.classic(Size.of(board)), board, null);
  }

  /**
   * A solution must clear the board, and a proof must be quiet and cover an odd number of lights.
   */
  private static void assertSound(BoardResult result) {
    Grid board = result.puzzle().board().nonZero();
    if (result.solution() != null) {
      assertThat(Oracle.play(board, result.solution().nonZero()).count()).as("%s", board).isZero();
      assertThat(result.taps()).isEqualTo(result.solution().sum());
      assertThat(result.proof()).isNull();
    } else {
      Grid proof = requireNonNull(result.proof()).nonZero();
      assertThat(Oracle.play(board, proof)).isEqualTo(board);
      assertThat(proof.positions().stream().filter(board::get).count() % 2).isOne();
    }
  }

  @Test
  void solvableFourByFourBoardsHaveTheKnownDistribution() {
    Map<Grid, Integer> oracle = Oracle.allBoards(4, 4);
    int[] byTaps = new int[8];
    for (int lights = 0; lights < 1 << 16; lights++) {
      Grid.Builder builder = new Grid.Builder(4, 4);
      for (int row = 0; row < 4; row++) {
        builder.word(row, 0, lights >>> (4 * row));
      }
      Grid board = builder.build();
      BoardResult result = rule(board);
      assertThat(result.proven() ? result.taps() : -1).isEqualTo(oracle.getOrDefault(board, -1));
      byTaps[result.taps()] += result.proven() ? 1 : 0;
    }
    assertThat(byTaps).containsExactly(1, 16, 120, 560, 1387, 1440, 540, 32);
  }

  @Test
  void agreesWithExhaustiveSearchOnRandomBoardsOfEveryShape() {
    Random random = new Random(1);
    int unsolvable = 0;
    for (int round = 0; round < 1500; round++) {
      int narrow = 1 + random.nextInt(11);
      int other = 1 + random.nextInt(round % 5 == 0 ? 140 : 14);
      Grid cells = Oracle.random(other, narrow, random.nextDouble(), random);
      Grid tall = random.nextBoolean() ? cells : Oracle.play(Grid.empty(other, narrow), cells);
      Grid board = random.nextBoolean() ? tall : tall.transpose();
      List<Integer> lengths = Oracle.solutionLengths(board);
      BoardResult result = rule(board);
      assertSound(result);
      assertThat(result.proven()).as("%s", board).isEqualTo(!lengths.isEmpty());
      if (lengths.isEmpty()) {
        unsolvable++;
      } else {
        assertThat(result.taps()).as("%s", board).isEqualTo(lengths.get(0));
        assertThat(lengths).hasSize(1 << ClassicSolver.nullity(result.puzzle().rules().size()));
        assertThat(result.solutions()).isEqualTo(Collections.frequency(lengths, lengths.get(0)));
      }
    }
    assertThat(unsolvable).isBetween(50, 750);
  }

  @ParameterizedTest
  @CsvSource({"63,63", "69,69", "71,71", "65,130", "129,70", "200,199"})
  void solvesOrRefutesBoardsWiderThanAWord(int rows, int columns) {
    Random random = new Random(rows);
    Grid taps = Oracle.random(rows, columns, 0.1, random);
    Grid board = Oracle.play(Grid.empty(rows, columns), taps);
    assertThat(ClassicTaps.apply(Grid.empty(rows, columns), taps)).isEqualTo(board);
    BoardResult result = rule(board);
    assertSound(result);
    assertThat(result.taps()).isBetween(1, taps.count());
    assertSound(rule(Oracle.random(rows, columns, 0.5, random)));
  }

  /** OEIS A159257 and A075464. */
  @ParameterizedTest
  @CsvSource({
    "1,0,1",
    "2,0,4",
    "3,0,5",
    "4,4,4",
    "5,2,15",
    "6,0,28",
    "9,8,25",
    "11,6,55",
    "14,4,56",
    "16,8,104",
    "17,2,147",
    "19,16,141",
    "23,14,231",
    "30,20,376",
    "69,8,2233",
    "77,2,3055"
  })
  void clearsAFullyLitSquareInThePublishedTaps(int side, int nullity, int taps) {
    BoardResult result = rule(Oracle.random(side, side, 1, new Random(0)));
    assertSound(result);
    assertThat(ClassicSolver.nullity(new Size(side, side))).isEqualTo(nullity);
    assertThat(result.proven()).isTrue();
    assertThat(result.taps()).isEqualTo(taps);
  }

  @Test
  void countsTheTapsOfAPlayerWhoChasesTheLights() {
    Random random = new Random(2);
    for (int round = 0; round < 300; round++) {
      Grid dark = Grid.empty(1 + random.nextInt(9), 1 + random.nextInt(9));
      Grid board = Oracle.play(dark, Oracle.random(dark.rows(), dark.columns(), 0.3, random));
      assertThat(chase(board)).as("%s", board).isEqualTo(Oracle.chase(board));
    }
  }

  /** Its nullity is 14, so the second pass is found by the split search. */
  @Test
  void countsTheChaseOfALargerBoard() {
    Grid board = Oracle.play(Grid.empty(23, 23), Oracle.random(23, 23, 0.5, new Random(3)));
    Grid firstPass = Oracle.chased(board, 0);
    Answer secondPass = ClassicSolver.solve(Oracle.play(board, firstPass), 0, true);
    assertThat(chase(board)).isEqualTo(firstPass.count() + ((Answer.Solution) secondPass).count());
  }

  /** The nullity of 30×30 is 20, and that of 39×39 is 32. */
  @Test
  void countsTheChaseUpToANullityOfTwenty() {
    List<Position> tap = List.of(new Position(5, 5));
    assertThat(chase(ClassicTaps.apply(Grid.empty(30, 30), tap))).isOne();
    assertThat(chase(ClassicTaps.apply(Grid.empty(39, 39), tap))).isNull();
  }

  @Test
  void picksTheShortestOfFourSolutions() {
    Grid board = Grid.parse("00011/00001/00000/00000/00000");
    assertThat(Oracle.solutionLengths(board)).containsExactly(1, 11, 11, 17);
    assertThat(rule(board).taps()).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1000/0000/0000/0000", "10000/00000/00000/00000/00000"})
  void provesThatALitCornerCannotBePutOut(String board) {
    BoardResult result = rule(Grid.parse(board));
    assertThat(result.solution()).isNull();
    assertSound(result);
  }

  @ParameterizedTest
  @CsvSource({"1,EASY", "4,EASY", "5,MEDIUM", "9,MEDIUM", "10,HARD", "15,HARD"})
  void gradesFiveByFive(int taps, Difficulty expected) {
    assertThat(Difficulty.of(taps, Solver.profile(Rules.classic(new Size(5, 5)))))
        .isEqualTo(expected);
  }

  @Test
  void aWinningAttemptImprovesOnAnUnprovenSolutionButIsNotCalledOptimal() {
    Grid board = Grid.parse("00011/00001/00000/00000/00000");
    Grid quiet = Grid.parse("10101/10101/00000/10101/10101");
    Grid longer = quiet.toBuilder().flip(0, 4).build();
    BoardResult result =
        BoardResult.of(
            classic(board),
            new Answer.Solution(DigitGrid.of(longer), 0, 0),
            List.of(new Position(1, 5)));
    assertThat(result.taps()).isOne();
    assertThat(result.difficulty()).isNull();
    assertThat(requireNonNull(result.attempt()).result()).isEqualTo(Attempt.Result.WINS);
  }
}
