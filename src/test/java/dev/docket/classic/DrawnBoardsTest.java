package dev.docket.classic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.rules.ClassicTaps;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawnBoardsTest {
  /** The numbers are those of srand() and rand() in the GNU C library. */
  @ParameterizedTest
  @CsvSource({
    "4, 1968078301, 287724083, 410622274",
    "1, 1804289383, 846930886, 1681692777",
    "0, 1804289383, 846930886, 1681692777",
    "-1, 254925627, 1205188300, 366127624"
  })
  void theGeneratorIsGlibcs(int seed, int first, int second, int third) {
    GlibcRandom random = new GlibcRandom(seed);

    assertThat(List.of(random.next(), random.next(), random.next()))
        .containsExactly(first, second, third);
  }

  @ParameterizedTest
  @CsvSource({
    "4, 4, 4, f, 3, 0000/1010/1100/0000",
    "5, 5, 1, m, 11, 01110/10010/11110/00100/00110",
    "3, 7, 2026, d, 14, 0100011/0010011/0100101"
  })
  void aSeedDrawsTheOriginalProgramsBoard(
      int rows, int columns, int seed, String level, int count, String board) {
    List<Position> taps = Level.ofKey(level).orElseThrow().drawTaps(rows, columns, seed);

    assertThat(taps).hasSize(count);
    assertThat(ClassicTaps.apply(Grid.empty(rows, columns), taps)).hasToString(board);
  }
}
