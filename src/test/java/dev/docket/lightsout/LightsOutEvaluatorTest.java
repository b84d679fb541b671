package dev.docket.lightsout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.docket.core.Case;
import dev.docket.core.Judge;
import dev.docket.core.Message;
import dev.docket.core.Options;
import dev.docket.core.Origin;
import dev.docket.core.Outcome;
import dev.docket.core.Rejection;
import dev.docket.core.SetupException;
import dev.docket.core.Verdict;
import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LightsOutEvaluatorTest {
  private static Judge judge(Map<String, String> options) {
    LightsOutEvaluator evaluator = new LightsOutEvaluator();
    return evaluator.configure(Options.of(evaluator.declaration(), options));
  }

  private static Case caseOf(Grid board, List<Position> attempt) {
    return Case.blank(LightsOutEvaluator.DECLARATION, new Origin("boards.csv", 2), "")
        .with(PuzzleFields.BOARD, WrittenGrid.of(DigitGrid.of(board)))
        .with(PuzzleFields.ATTEMPT, attempt);
  }

  private static Outcome evaluate(String board, String attempt) {
    List<Position> taps = new ArrayList<>();
    Matcher pair = Pattern.compile("(\\d+),(\\d+)").matcher(attempt);
    while (pair.find()) {
      taps.add(new Position(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))));
    }
    return judge(Map.of()).evaluate(caseOf(Grid.parse(board), taps));
  }

  private static String row(Outcome outcome) {
    Verdict verdict = (Verdict) outcome;
    StringJoiner cells = new StringJoiner(",").add(verdict.kind().name());
    for (int i = 1; i <= 8; i++) {
      cells.add(Objects.toString(verdict.cell(i), ""));
    }
    return cells.toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0000/1010/1100/0000           | solvable,4,3,true,3,1000/1100/0000/0000,medium,,
          0100/1100/0111/1100           | solvable,8,3,true,3,0000/0100/0010/0100,medium,,
          00011/00001/00000/00000/00000 | solvable,3,1,true,1,00001/00000/00000/00000/00000,easy,,
          110/100                       | solvable,3,1,true,1,100/000,medium,,
          00/00                         | dark,0,0,true,0,00/00,,,
          10                            | unsolvable,1,,,,,,,11
          """)
  void fillsTheColumnsUpToTheProof(String board, String expected) {
    assertThat(row(evaluate(board, ""))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          110/100 | 1,1         | 1 tap, medium; the attempt wins in the fewest taps
          110/100 | 2,2 1,1 2,2 | 1 tap, medium; the attempt wins in 3 taps
          110/100 | 1,3         | 1 tap, medium; the attempt leaves 4 lights on
          10      | 1,1         | no taps turn every light off; the attempt leaves 1 light on
          00      | 1,1 1,2     | no light is on; the attempt wins in 2 taps
          """)
  void marksAnAttempt(String board, String attempt, String expected) {
    Verdict verdict = (Verdict) evaluate(board, attempt);
    assertThat(judge(Map.of()).describe(verdict).orElseThrow()).hasToString(expected);
  }

  @Test
  void rejectsATapOffTheBoard() {
    Rejection rejection = (Rejection) evaluate("110/100", "1,1 3,1");
    assertThat(rejection.field()).isEqualTo("attempt");
    assertThat(rejection.reason().toString())
        .startsWith(
            "tap 2 of the attempt, (3,1), is off the board, which has 2 rows and 3 columns");
  }

  @Test
  void drawsTheBoardBesideItsSolutionOrProof() {
    assertThat(judge(Map.of()).sketch((Verdict) evaluate("110/100", "")))
        .containsExactly("# # .     T . .", "# . .     . . .");
    assertThat(judge(Map.of()).sketch((Verdict) evaluate("10", ""))).containsExactly("# .     x x");
  }

  @Test
  void exportsAGameIdForFlip() {
    Judge judge = judge(Map.of("flip", "true"));
    Verdict small = (Verdict) judge.evaluate(caseOf(Grid.parse("011/100"), List.of()));
    Verdict large = (Verdict) judge.evaluate(caseOf(Grid.empty(40, 40), List.of()));
    assertThat(judge.columns().get(9).name()).isEqualTo("flip_id");
    assertThat(small.cell(9)).isEqualTo("3x2:d3a6665cb,70");
    assertThat(large.cell(9)).isNull();
    assertThat(large.warnings()).extracting(Message::code).containsExactly("too-large-for-flip");
  }

  @Test
  void ranksAFailedAttemptAboveALongerPuzzle() {
    assertThat(((Verdict) evaluate("110/100", "1,3")).urgency())
        .isGreaterThan(((Verdict) evaluate("111/111/111", "")).urgency());
  }

  @Test
  void refusesAPageWithNoPuzzles() {
    assertThatThrownBy(() -> judge(Map.of("per_page", "0")))
        .isInstanceOf(SetupException.class)
        .hasMessage("the option per_page must be from 1 to 48, not 0");
  }
}
