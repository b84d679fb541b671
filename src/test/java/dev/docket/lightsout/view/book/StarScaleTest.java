package dev.docket.lightsout.view.book;

import static dev.docket.lightsout.Difficulty.EASY;
import static dev.docket.lightsout.Difficulty.HARD;
import static dev.docket.lightsout.Difficulty.MEDIUM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.Size;
import java.util.List;
import org.junit.jupiter.api.Test;

class StarScaleTest {
  private static PrintedPuzzle puzzle(int side, int taps, Difficulty own) {
    Rules rules = Rules.classic(new Size(side, side));
    DigitGrid solution = rules.grid(cell -> cell < taps ? 1 : 0);
    Puzzle puzzle = new Puzzle(rules, rules.play(rules.grid(cell -> 0), solution), null);
    return new PrintedPuzzle(1, "", "Size " + side, puzzle, solution, own);
  }

  @Test
  void moreTapsNeverGetFewerStarsInACampaign() {
    assertThat(
            StarScale.unify(List.of(puzzle(3, 4, HARD), puzzle(7, 9, EASY), puzzle(7, 19, MEDIUM))))
        .extracting(PrintedPuzzle::difficulty)
        .containsExactly(EASY, MEDIUM, HARD);
  }

  @Test
  void chaptersOfOneSizeKeepTheirDifficulties() {
    assertThat(StarScale.unify(List.of(puzzle(7, 9, EASY), puzzle(7, 19, MEDIUM))))
        .extracting(PrintedPuzzle::difficulty)
        .containsExactly(EASY, MEDIUM);
  }
}
