package dev.docket.lightsout.modular;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.Oracle;
import dev.docket.lightsout.Solver;
import dev.docket.lightsout.VariantOracle;
import dev.docket.lightsout.VariantOracle.Shortest;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Neighbours;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.search.ClassicSolver;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the solver to known figures and to {@link VariantOracle}, and replays every answer. */
class ModularSolverTest {
  private static Answer solve(VariantOracle oracle, Puzzle puzzle, int effort) {
    Answer answer = Solver.solve(puzzle, effort, false);
    oracle.replay(puzzle, answer);
    return answer;
  }

  private static Answer.Solution solution(VariantOracle oracle, String board, int effort) {
    return (Answer.Solution) solve(oracle, oracle.puzzle(board, null), effort);
  }

  private static int[] numbers(String spaced) {
    return Arrays.stream(spaced.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
  }

  /** The first row is OEIS A165738. */
  @ParameterizedTest
  @CsvSource({
    "2,plus,true,4 0 8 8 0 0 4 16 0 16 0 0",
    "3,plus,false,0 2 3 0 0 4 2 0 3 6 6 7",
    "3,plus,true,0 5 8 5 0 5 0 9 0 17 0 1",
    "5,plus,false,0 2 2 0 0 0 2 0 4 6 0 6",
    "2,x,false,0 4 4 0 0 2 8 0 8 0 0 6",
    "2,knight,false,0 0 0 4 4 8 4 0 0 8 4 4",
    "2,square,false,0 0 9 0 0 15 0 0 21 0 0 27",
    "2,line,false,4 0 8 0 12 0 16 0 20 0 24 0"
  })
  void squaresFromThreeToFourteenHaveTheKnownNullities(
      int states, String neighbours, boolean wrap, String nullities) {
    VariantOracle oracle = new VariantOracle(states, neighbours, wrap);
    for (int side = 3; side <= 14; side++) {
      Rules rules = oracle.puzzle(VariantOracle.blank(side, side), null).rules();
      assertThat(side * side - Solver.profile(rules).rank())
          .isEqualTo(numbers(nullities)[side - 3]);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "4,false,1 16 120 560 1387 1440 540 32,1 16 120 560 976 160 0 0",
    "3,true,1 9 15 7,1 9 0 0",
    "5,true,1 25 300 2300 11775 36571 51540 26640 1920,1 25 300 2300 10900 23220 4800 0 0"
  })
  void solvableBoardsHaveTheKnownDistribution(int side, boolean wrap, String all, String unique) {
    VariantOracle oracle = new VariantOracle(2, "plus", wrap);
    Puzzle dark = oracle.puzzle(VariantOracle.blank(side, side), null);
    ModularSolver solver = ModularSolver.of(dark.rules());
    int[] byTaps = new int[numbers(all).length];
    int[] uniqueByTaps = new int[byTaps.length];
    for (int number = 0; number < solver.profile().solvableBoards(); number++) {
      int[] lights = solver.effect(number);
      Puzzle puzzle = dark.withBoard(dark.rules().grid(cell -> lights[cell]));
      Answer.Solution found = (Answer.Solution) Solver.solve(puzzle, 0, false);
      assertThat(dark.rules().play(puzzle.board(), found.taps())).isEqualTo(dark.board());
      byTaps[found.count()]++;
      uniqueByTaps[found.count()] += found.shortest() == 1 ? 1 : 0;
    }
    assertThat(byTaps).isEqualTo(numbers(all));
    assertThat(uniqueByTaps).isEqualTo(numbers(unique));
  }

  @ParameterizedTest
  @CsvSource({"4,8", "5,18", "6,28"})
  void threeStatesClearABoardOfOnesInTheKnownTaps(int side, int taps) {
    String ones = VariantOracle.blank(side, side).replace('0', '1');
    Answer.Solution found = solution(new VariantOracle(3, "plus", false), ones, 0);
    assertThat(List.of(found.count(), found.lowerBound())).containsOnly(taps);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9})
  void randomRulesAgreeWithTryingEverySetOfTaps(int states) {
    Random random = new Random(states);
    int unsolvable = 0;
    for (int round = 0; round < 40; round++) {
      VariantOracle oracle =
          new VariantOracle(states, randomNeighbours(random), random.nextBoolean());
      String shape = randomShape(states, random);
      String target = random.nextBoolean() ? shape : oracle.scrambled(shape, random);
      Map<String, Shortest> solvable = oracle.allBoards(target);
      assertThat(Solver.profile(oracle.puzzle(shape, null).rules()).solvableBoards())
          .isEqualTo(solvable.size());
      for (int i = 0; i < 20; i++) {
        String scrambled = oracle.scrambled(shape, random);
        String board = i % 2 == 0 ? scrambled : oracle.play(target, scrambled);
        Shortest found = null;
        if (solve(oracle, oracle.puzzle(board, target), 0) instanceof Answer.Solution solution) {
          assertThat(solution.proven()).isTrue();
          found = new Shortest(solution.count(), solution.shortest());
        }
        assertThat(found).as("%s %s %s", oracle, board, target).isEqualTo(solvable.get(board));
        unsolvable += found == null ? 1 : 0;
      }
    }
    assertThat(unsolvable).isBetween(40, 400);
  }

  private static String randomNeighbours(Random random) {
    if (random.nextBoolean()) {
      return Neighbours.NAMES.get(random.nextInt(Neighbours.NAMES.size()));
    }
    return Oracle.random(1 + 2 * random.nextInt(3), 3, 0.5, random).toBuilder()
        .set(0, 0)
        .build()
        .toString();
  }

  /** Returns a dark board with holes, and no more than 20,000 sets of taps. */
  private static String randomShape(int states, Random random) {
    char[] shape = VariantOracle.blank(1 + random.nextInt(4), 2 + random.nextInt(3)).toCharArray();
    while (Math.pow(states, StringUtils.countMatches(new String(shape), '0')) > 20_000) {
      int place = random.nextInt(shape.length);
      shape[place] = shape[place] == '/' ? '/' : 'x';
    }
    return new String(shape);
  }

  @ParameterizedTest
  @CsvSource({"2,square,false,8", "2,line,false,9", "3,plus,true,5", "4,square,false,5"})
  void upToAMillionSolutionsTheMinimumIsProvenWithNoEffort(
      int states, String neighbours, boolean wrap, int side) {
    VariantOracle oracle = new VariantOracle(states, neighbours, wrap);
    Random random = new Random(side);
    Puzzle dark = oracle.puzzle(VariantOracle.blank(side, side), null);
    for (int round = 0; round < 30; round++) {
      int density = 1 + round / 3;
      DigitGrid taps =
          dark.rules().grid(cell -> random.nextInt(10) < density ? -random.nextInt(states) : 0);
      Puzzle puzzle = dark.withBoard(dark.rules().play(dark.board(), taps));
      Answer.Solution counted = (Answer.Solution) Solver.solve(puzzle, 0, true);
      Answer.Solution quick = (Answer.Solution) solve(oracle, puzzle, 0);
      assertThat(List.of(quick.count(), quick.lowerBound())).containsOnly(counted.count());
    }
  }

  @Test
  void aMinimumBeyondTheEffortIsBracketedAndMoreEffortProvesIt() {
    VariantOracle oracle = new VariantOracle(2, "square", false);
    String dark = VariantOracle.blank(17, 17);
    String board = oracle.play(dark, oracle.scrambled(dark, new Random(1)));
    Answer.Solution hurried = solution(oracle, board, 1);
    Answer.Solution patient = solution(oracle, board, ClassicSolver.DEFAULT_EFFORT);
    assertThat(hurried.proven()).isFalse();
    assertThat(hurried.shortest()).isEqualTo(Answer.Solution.NOT_COUNTED);
    assertThat(patient.proven()).isTrue();
    assertThat(patient.count()).isBetween(hurried.lowerBound(), hurried.count());
  }

  @ParameterizedTest
  @CsvSource({
    "2,square,false",
    "9,knight,true",
    "6,line,false",
    "4,plus,true",
    "8,110/011/000,true"
  })
  void theLargestBoardsAreSolvedOrRefutedAndFewTapsAreProven(
      int states, String neighbours, boolean wrap) {
    VariantOracle oracle = new VariantOracle(states, neighbours, wrap);
    String dark = VariantOracle.blank(32, 32);
    solve(oracle, oracle.puzzle(oracle.scrambled(dark, new Random(1)), null), 10);
    String twice = Character.toString('0' + states - 1).repeat(2);
    Answer.Solution found = solution(oracle, oracle.play(dark, twice + dark.substring(2)), 100);
    assertThat(List.of(found.count(), found.lowerBound())).containsOnly(2);
  }
}
