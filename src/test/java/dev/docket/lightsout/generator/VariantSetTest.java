package dev.docket.lightsout.generator;

import static dev.docket.lightsout.generator.PuzzleSetTest.byTaps;
import static dev.docket.lightsout.generator.PuzzleSetTest.order;
import static dev.docket.lightsout.generator.PuzzleSetTest.puzzles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.docket.core.Range;
import dev.docket.core.SetupException;
import dev.docket.lightsout.Solver;
import dev.docket.lightsout.VariantOracle;
import dev.docket.lightsout.VariantOracle.Shortest;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.search.ClassicSolver;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sets under other rules, and under the conditions unique, symmetry and lit. */
class VariantSetTest {
  private static VariantOracle oracleOf(Order order) {
    Rules rules = order.rules();
    return new VariantOracle(rules.states(), rules.neighbours().name(), rules.wrap());
  }

  private static boolean looksAsOrdered(String flags, String board) {
    String reversed = new StringBuilder(board).reverse().toString();
    List<String> mirrored = Arrays.asList(reversed.split("/", -1));
    Collections.reverse(mirrored);
    Range lit = order(flags).conditions().lit();
    int lights = board.replaceAll("[0x/]", "").length();
    return (!flags.contains("mirror") || board.equals(String.join("/", mirrored)))
        && (!flags.contains("rotate") || board.equals(reversed))
        && (lit == null || (lights >= lit.least() && lights <= lit.most()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "size=3x3 wrap=true",
        "size=3x4 wrap=true neighbours=110/011/000",
        "size=3x3 neighbours=000/011/010",
        "size=2x3 states=4",
        "size=2x3 states=6 neighbours=square",
        "size=3x3 states=3 neighbours=knight lit=2-3",
        "size=3x3 target=x10/000/000",
        "size=3x3 target=010/000/000",
        "size=4x4 unique=true",
        "size=4x4 lit=6-8",
        "size=4x4 symmetry=mirror",
        "size=3x4 symmetry=rotate wrap=true unique=true",
        "size=3x3 symmetry=mirror states=3 neighbours=000/011/010"
      })
  void givesEveryPuzzleOfASmallPoolOnceAndRefusesOneMore(String flags) {
    Order order = order(flags + " count=1");
    String target = order.solved().board().toString();
    Map<String, Shortest> boards = oracleOf(order).allBoards(target);
    Function<String, String> classOf = oracleOf(order).classes(target);
    Set<String> pool =
        boards.keySet().stream()
            .filter(board -> !board.equals(target) && looksAsOrdered(flags + " count=1", board))
            .filter(board -> !flags.contains("unique") || boards.get(board).solutions() == 1)
            .map(classOf)
            .collect(Collectors.toSet());

    List<GeneratedPuzzle> made = puzzles(flags + " count=" + pool.size());

    assertThat(made.stream().map(each -> classOf.apply(each.board().toString())))
        .hasSameSizeAs(pool)
        .hasSameElementsAs(pool);
    for (GeneratedPuzzle puzzle : made) {
      assertThat(puzzle.taps()).isEqualTo(boards.get(puzzle.board().toString()).taps());
      assertThat(looksAsOrdered(flags + " count=1", puzzle.board().toString())).isTrue();
    }
    assertThatThrownBy(() -> puzzles(flags + " count=" + (pool.size() + 1)))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("has only " + pool.size() + " puzzle");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "size=5x5 states=3 taps=6-8",
        "size=6x6 states=4 wrap=true taps=6-8",
        "size=7x7 neighbours=knight taps=6-8 unique=true",
        "size=7x7 lit=6-12 taps=6-8",
        "size=9x9 symmetry=mirror unique=true taps=6-8",
        "size=7x7 symmetry=rotate states=3 lit=10-20 taps=6-8"
      })
  void aSearchedSetIsEvenRepeatableAndAsOrdered(String flags) {
    String whole = flags + " count=12";
    Order order = order(whole);
    List<GeneratedPuzzle> made = puzzles(whole);

    assertThat(byTaps(made)).isEqualTo(Map.of(6, 4, 7, 4, 8, 4));
    assertThat(puzzles(whole)).isEqualTo(made);
    Function<String, String> classOf = oracleOf(order).classes(order.solved().board().toString());
    assertThat(made.stream().map(each -> classOf.apply(each.board().toString())))
        .doesNotHaveDuplicates();
    for (GeneratedPuzzle each : made) {
      Puzzle puzzle = order.solved().withBoard(each.board());
      Answer.Solution answer = (Answer.Solution) Solver.solve(puzzle, 0, true);
      oracleOf(order).replay(puzzle, answer);
      assertThat(answer.count()).isEqualTo(each.taps());
      assertThat(answer.shortest() == 1 || !flags.contains("unique")).isTrue();
      assertThat(looksAsOrdered(whole, each.board().toString())).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"size=20x20 lit=6-12 count=9", "size=10x10 lit=90-100 count=9"})
  void anOrderWithManyEmptyPoolsIsFilledFromTheOthers(String flags) {
    List<GeneratedPuzzle> made = PuzzleSetTest.fill(flags, ClassicSolver.DEFAULT_EFFORT).puzzles();
    assertThat(made).hasSize(9).allMatch(each -> looksAsOrdered(flags, each.board().toString()));
    assertThat(byTaps(made)).hasSizeGreaterThan(3);
  }

  /** If this fails, stored seeds give other sets, and the generator's version must rise. */
  @ParameterizedTest
  @CsvSource({
    "size=4x4 symmetry=rotate,1011/0101/1010/1101",
    "size=5x5 states=3,10011/10021/22110/02121/01121",
    "size=7x7 lit=6-12 unique=true,1010010/0000000/1001101/0000100/0000010/1000010/1000000"
  })
  void aSeedKeepsItsPuzzles(String flags, String last) {
    assertThat(puzzles(flags + " count=6 seed=2027").get(5).board()).hasToString(last);
  }

  @Test
  void aLargeTorusHasOnePuzzleOfOneTap() {
    assertThat(puzzles("size=8x8 wrap=true taps=1 count=1")).hasSize(1);
    assertThatThrownBy(() -> puzzles("size=8x8 wrap=true taps=1 count=2"))
        .hasMessageContaining(
            "has only 1 puzzle of 1 tap, not counting rotations, reflections and shifts");
  }

  @Test
  void noFiveByFiveBoardOfFourteenOrFifteenTapsHasOneShortestSolution() {
    assertThatThrownBy(() -> puzzles("size=5x5 unique=true taps=14-15 count=1"))
        .hasMessage("no 5x5 (one shortest solution) puzzle needs more than 13 taps");
  }

  @Test
  void aSetIsShortWhereTheSearchFindsNothing() {
    assertThat(PuzzleSetTest.fill("size=12x12 states=3 lit=1-6 taps=30 count=2", 100).puzzles())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          size=5x5 symmetry=miror               | did you mean
          size=5x5 lit=9-3                      | did you mean 3-9
          size=5x5 lit=many                     | should be a number or a range of lights
          size=2x2 lit=5                        | cannot have 5 lights on
          size=2x2 symmetry=mirror target=x0/00 | the target's holes do not have it
          size=3x3 target=10/01                 | does not fit the board, which is 3x3
          size=33x33 states=3                   | above 1,024 cells
          size=39x39 unique=true                | has more than 1,048,576
          size=1x1 target=x                     | there is no 1x1 (with holes) puzzle
          """)
  void saysWhyAnOrderMakesNoSense(String flags, String words) {
    assertThatThrownBy(() -> puzzles(flags + " count=1"))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining(words);
  }
}
