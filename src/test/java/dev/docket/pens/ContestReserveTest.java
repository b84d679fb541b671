package dev.docket.pens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Move;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every layout of 8 animals in 4×4 pens, against a search of the 90 that are in quota. */
class ContestReserveTest {
  private static final int[] LAYOUTS =
      IntStream.range(0, 1 << 16).filter(bits -> Integer.bitCount(bits) == 8).toArray();
  private static final int[] IN_QUOTA =
      Arrays.stream(LAYOUTS).filter(ContestReserveTest::isInQuota).toArray();

  @Test
  void everyLayoutGetsTheFewestMovesAndALegalPlan() {
    int[] byMoves = new int[5];
    for (int layout : LAYOUTS) {
      LayoutCheck found = assess(layout);
      int fewest =
          Arrays.stream(IN_QUOTA).map(goal -> Integer.bitCount(layout & ~goal)).min().orElse(-1);
      assertThat(found.plan()).hasSize(fewest);
      Keeper.replay(found.reserve(), found.plan(), String.valueOf(found.repaired()));
      byMoves[fewest]++;
    }
    assertThat(byMoves).containsExactly(90, 4032, 7680, 1056, 12);
  }

  @Test
  void ofSeveralSingleMovesTheFirstInReadingOrderIsChosenAndTheOthersAreCounted() {
    int[] byAlternatives = new int[3];
    for (int layout : LAYOUTS) {
      List<Move> fixes = singleFixes(layout);
      LayoutCheck found = assess(layout);
      if (fixes.isEmpty()) {
        assertThat(found.alternatives()).isEmpty();
      } else {
        assertThat(found.plan()).containsExactly(fixes.get(0));
        assertThat(found.alternatives()).hasValue(fixes.size() - 1);
        byAlternatives[fixes.size() - 1]++;
      }
    }
    assertThat(byAlternatives).containsExactly(2880, 576, 576);
  }

  @Test
  void everySingleJumpIsUndoneGivenThePreviousLayout() {
    int jumps = 0;
    for (int before : IN_QUOTA) {
      Grid previous = reserve(before).animals();
      for (int layout : LAYOUTS) {
        if (Integer.bitCount(layout ^ before) == 2) {
          LayoutCheck found = LayoutCheck.of(reserve(layout).withPrevious(previous));
          assertThat(found.plan()).hasSize(1);
          assertThat(found.repaired()).hasToString(previous.toString());
          jumps++;
        }
      }
    }
    assertThat(jumps).isEqualTo(5760);
  }

  @ParameterizedTest
  @CsvSource({
    "0111/1010/1100/1000, 2",
    "1111/1100/1100/0000, 2",
    "1111/1110/1000/0000, 3",
    "1111/1111/0000/0000, 4"
  })
  void someLayoutsNeedMoreThanOneMove(String pens, int moves) {
    assertThat(LayoutCheck.of(Reserve.of(MarkedGrid.parse(pens))).plan()).hasSize(moves);
  }

  private static LayoutCheck assess(int layout) {
    return LayoutCheck.of(reserve(layout));
  }

  private static Reserve reserve(int layout) {
    Grid.Builder animals = new Grid.Builder(4, 4);
    for (int row = 0; row < 4; row++) {
      animals.word(row, 0, layout >> (4 * row));
    }
    return Reserve.of(new MarkedGrid(animals.build(), Grid.empty(4, 4)));
  }

  private static List<Move> singleFixes(int layout) {
    List<Move> fixes = new ArrayList<>();
    for (int from = 0; from < 16; from++) {
      for (int to = 0; to < 16; to++) {
        boolean legal = (layout >> from & 1) == 1 && (layout >> to & 1) == 0;
        if (legal && isInQuota(layout ^ (1 << from) ^ (1 << to))) {
          fixes.add(new Move(pen(from), pen(to)));
        }
      }
    }
    return fixes;
  }

  private static Position pen(int index) {
    return new Position(index / 4 + 1, index % 4 + 1);
  }

  private static boolean isInQuota(int layout) {
    for (int line = 0; line < 4; line++) {
      if (Integer.bitCount(layout & (0xf << (4 * line))) != 2
          || Integer.bitCount(layout & (0x1111 << line)) != 2) {
        return false;
      }
    }
    return true;
  }
}
