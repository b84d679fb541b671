package dev.docket.lightsout.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.Options;
import dev.docket.core.SetupException;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.lightsout.Oracle;
import dev.docket.lightsout.RuleChoices;
import dev.docket.lightsout.rules.Size;
import dev.docket.lightsout.rules.Symmetries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleSetTest {
  static Order order(String flags) {
    Map<String, String> keys = new HashMap<>();
    for (String pair : flags.split(" +", -1)) {
      keys.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1));
    }
    Options options = Options.of(new LightsOutEvaluator().declaration(), keys);
    long seed = OrderReader.seed(keys.getOrDefault("seed", "1"));
    return OrderReader.read(keys, RuleChoices.of(options), seed);
  }

  static PuzzleSet fill(String flags, int effort) {
    Order order = order(flags);
    return PuzzleSet.fill(order, effort, new Exclusions(order), () -> {});
  }

  static List<GeneratedPuzzle> puzzles(String flags) {
    return fill(flags, 2000).puzzles();
  }

  static SortedMap<Integer, Integer> byTaps(List<GeneratedPuzzle> puzzles) {
    SortedMap<Integer, Integer> counts = new TreeMap<>();
    puzzles.forEach(puzzle -> counts.merge(puzzle.taps(), 1, Integer::sum));
    return counts;
  }

  private static List<String> classes(List<GeneratedPuzzle> puzzles) {
    return puzzles.stream().map(puzzle -> Oracle.canonical(puzzle.board().nonZero())).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3x3", "4x4", "5x5", "2x7", "7x3", "1x20", "6x6", "5x7", "9x4", "9x9", "11x11", "1x29",
        "5x71"
      })
  void everyPuzzleNeedsExactlyItsTapsAndNoneRepeats(String size) {
    List<GeneratedPuzzle> puzzles = puzzles("count=90 size=" + size);
    assertThat(classes(puzzles)).hasSize(90).doesNotHaveDuplicates();
    assertThat(puzzles).extracting(GeneratedPuzzle::taps).isSorted().doesNotContain(0);
    for (GeneratedPuzzle puzzle : puzzles) {
      assertThat(Size.of(puzzle.board())).hasToString(size);
      assertThat(Oracle.solutionLengths(puzzle.board().nonZero())).startsWith(puzzle.taps());
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1", "1,2", "2,2", "2,3", "3,3", "5,3", "1,14", "4,4"})
  void givesEveryPuzzleOfATinySizeAndRefusesOneMore(int rows, int columns) {
    Set<String> all = new HashSet<>();
    Oracle.allBoards(rows, columns).keySet().stream()
        .filter(board -> board.count() > 0)
        .forEach(board -> all.add(Oracle.canonical(board)));
    String size = "size=" + rows + "x" + columns;
    assertThat(classes(puzzles(size + " count=" + all.size())).stream().sorted())
        .containsExactlyElementsOf(new TreeSet<>(all));
    assertThatThrownBy(() -> puzzles(size + " count=" + (all.size() + 1)))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("has only " + Language.EN.format((long) all.size()) + " puzzle");
  }

  @ParameterizedTest
  @CsvSource({"1,6", "2,49", "3,319", "15,1049"})
  void fiveByFiveHasTheKnownPools(int taps, long pool) {
    assertThat(puzzles("size=5x5 taps=" + taps + " count=" + pool)).hasSize((int) pool);
    assertThatThrownBy(() -> puzzles("size=5x5 taps=" + taps + " count=" + (pool + 1)))
        .hasMessageStartingWith("5x5 has only " + Language.EN.format(pool) + " puzzles of " + taps);
  }

  @Test
  void theHardestFiveByFivePuzzlesStandForAll7350Boards() {

    Set<Grid> boards = new HashSet<>();
    for (GeneratedPuzzle puzzle : puzzles("size=5x5 taps=15-25 count=1049")) {
      for (Symmetries.Turn turn : Symmetries.Turn.values()) {
        Grid.Builder image = new Grid.Builder(5, 5);
        for (Position light : puzzle.board().nonZero().positions()) {
          int cell = turn.move(new Size(5, 5), 5 * light.row() + light.column() - 6);
          image.set(cell / 5, cell % 5);
        }
        boards.add(image.build());
      }
    }
    assertThat(boards).hasSize(7350);
  }

  /**
   * By Burnside's lemma: 6x6 has (630 + 3·18 + 2·30) / 8 pairs of cells, 9x9 has 15 single cells.
   */
  @ParameterizedTest
  @CsvSource({"6x6,1,6", "6x6,2,93", "6x6,34,93", "6x6,36,1", "9x9,1,15", "10x12,1,30"})
  void theSmallPoolsOfALargeSizeAreExactToo(String size, int taps, int pool) {
    String flags = "size=" + size + " taps=" + taps + " count=";
    assertThat(classes(puzzles(flags + pool))).hasSize(pool).doesNotHaveDuplicates();
    assertThatThrownBy(() -> puzzles(flags + (pool + 1))).hasMessageContaining("has only " + pool);
  }

  @Test
  void spreadsEvenlyUntilAPoolRunsOut() {
    assertThat(byTaps(puzzles("size=5x5 difficulty=hard count=60")))
        .isEqualTo(Map.of(10, 10, 11, 10, 12, 10, 13, 10, 14, 10, 15, 10));
    assertThat(byTaps(puzzles("size=5x5 difficulty=easy count=255")))
        .isEqualTo(Map.of(1, 6, 2, 49, 3, 100, 4, 100));
    assertThat(byTaps(puzzles("size=7x7 taps=10-39 count=3"))).containsOnlyKeys(15, 25, 35);
  }

  @Test
  void countsDifferByAtMostOneWhateverThePools() {
    Random random = new Random(3);
    for (int round = 0; round < 2000; round++) {
      int[] sizes = random.ints(1 + random.nextInt(8), 0, 12).toArray();
      int[] taken = new int[sizes.length];
      List<Pool> pools = new ArrayList<>();
      for (int i = 0; i < sizes.length; i++) {
        int pool = i;
        pools.add(
            wanted -> {
              int got = Math.min(wanted, sizes[pool] - taken[pool]);
              taken[pool] += got;
              return got;
            });
      }
      EvenSpread spread = new EvenSpread(pools);
      int first = random.nextInt(30);
      int second = random.nextInt(30);
      assertThat(spread.take(first) + spread.take(second))
          .isEqualTo(Math.min(first + second, IntStream.of(sizes).sum()))
          .isEqualTo(IntStream.of(taken).sum());
      int most = IntStream.of(taken).max().orElseThrow();
      for (int i = 0; i < sizes.length; i++) {
        assertThat(taken[i]).isGreaterThanOrEqualTo(Math.min(sizes[i], most - 1));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"5x5", "7x7", "9x9", "19x19"})
  void givesEachDifficultyAThird(String size) {
    PuzzleSet set = fill("count=12 size=" + size, 2000);
    assertThat(set.grades()).extracting(PuzzleSet.Grade::count).containsExactly(4L, 4L, 4L);
    assertThat(set.remarks()).isEmpty();
  }

  @Test
  void saysSoWhenADifficultyCannotFillItsThird() {
    PuzzleSet set = fill("size=3x3 count=30", 1);
    assertThat(set.grades()).extracting(PuzzleSet.Grade::count).startsWith(3L);
    assertThat(set.puzzles()).hasSize(30);
    assertThat(set.remarks()).extracting(Message::code).containsExactly("uneven-thirds");
  }

  @Test
  void hardReachesAboveWhatARandomBoardNeeds() {
    // Half of all solvable 9x9 boards need under 30 taps, where hard begins.
    SortedMap<Integer, Integer> counts = byTaps(puzzles("size=9x9 difficulty=hard count=60"));
    assertThat(counts.firstKey()).isEqualTo(30);
    assertThat(counts.lastKey()).isGreaterThanOrEqualTo(33);
    assertThat(Collections.max(counts.values()) - Collections.min(counts.values())).isLessThan(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"5x5", "4x6", "7x7", "9x9"})
  void theSeedAloneDecidesTheSet(String size) {
    String flags = "count=30 size=" + size + " seed=";
    assertThat(puzzles(flags + 5)).isEqualTo(puzzles(flags + 5)).isNotEqualTo(puzzles(flags + 6));
  }

  /** If this fails, published seeds give other puzzles: raise the version along with these. */
  @ParameterizedTest
  @CsvSource({"5x5,-1848249042", "7x7,-1426089675", "9x9,1404502301"})
  void thisVersionKeepsItsSets(String size, int digest) {
    List<GeneratedPuzzle> puzzles = puzzles("count=30 seed=2027 size=" + size);
    assertThat(PuzzleSet.GENERATOR_VERSION).isOne();
    assertThat(puzzles.stream().map(puzzle -> puzzle.board().toString()).toList().hashCode())
        .isEqualTo(digest);
  }

  @Test
  void drawsEveryPuzzleOfAPoolAndEveryOrientation() {
    Set<Grid> boards = new HashSet<>();
    for (int seed = 0; seed < 300; seed++) {
      boards.add(puzzles("size=4x4 taps=1 count=1 seed=" + seed).get(0).board().nonZero());
    }
    assertThat(boards).hasSize(16);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          count=3                                     | generate needs a size
          size=5x5                                    | generate needs a count
          size=5 count=3                              | the size "5" should be rows x columns
          size=0x5 count=3                            | the size "0x5"
          size=5x129 count=3                          | the size "5x129"
          size=5x5 count=0                            | the count "0"
          size=5x5 count=1.000                        | the count "1.000"
          size=5x5 count=99999999999                  | the count "99999999999"
          size=5x5 count=3 difficulty=hrad            | there is no difficulty "hrad"; did you mean
          size=5x5 count=3 taps=0-4                   | the taps "0-4" should be
          size=5x5 count=3 taps=9-4                   | the taps "9-4" run backwards
          size=5x5 count=3 taps=4 difficulty=easy     | generate takes difficulty or taps
          size=5x5 count=3 seed=x                     | the seed "x"
          size=5x5 count=3 dates=2027-01-01..2027-01-03 | generate takes count or dates
          size=5x5 dates=2027-01-01                   | the dates "2027-01-01" should be
          size=5x5 dates=2027-02-01..2027-02-29       | the calendar has no day 2027-02-29
          size=5x5 dates=2027-02-02..2027-02-01       | the dates "2027-02-02..2027-02-01" run backwards
          size=5x5 count=1 taps=16-999999999          | no 5x5 puzzle needs more than 15 taps
          size=6x6 count=1 taps=37                    | no 6x6 puzzle needs more than 36 taps
          size=2x2 count=1 difficulty=easy            | no 2x2 puzzle is easy
          """)
  void refusesAnOrderThatMakesNoSense(String flags, String expected) {
    assertThatThrownBy(() -> puzzles(flags))
        .isInstanceOf(SetupException.class)
        .hasMessageStartingWith(expected);
  }

  @Test
  void refusesASizeItCannotProveAndNamesOneThatWorks() {
    assertThatThrownBy(() -> fill("size=123x123 count=3", 1))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("cannot be proven")
        .hasMessageContaining("122x122 works");
    assertThat(fill("size=122x122 count=3", 1).puzzles()).hasSize(3);
  }

  @Test
  void stopsShortRatherThanPad() {
    assertThat(fill("size=9x9 taps=60-70 count=5", 100).puzzles()).isEmpty();
  }

  @Test
  void aSizeThatIsRefusedUntriedStillHasPuzzlesOfFewTaps() {
    assertThatThrownBy(() -> fill("size=79x79 count=3", 40_000))
        .hasMessageContaining("78x78 works");
    assertThat(fill("size=79x79 count=3 taps=20", 40_000).puzzles()).hasSize(3);
  }
}
