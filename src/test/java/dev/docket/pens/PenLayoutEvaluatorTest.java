package dev.docket.pens;

import static dev.docket.pens.PenLayoutEvaluator.PENS;
import static dev.docket.pens.PenLayoutEvaluator.PER_COLUMN;
import static dev.docket.pens.PenLayoutEvaluator.PER_ROW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Evaluator;
import dev.docket.core.Language;
import dev.docket.core.Options;
import dev.docket.core.Origin;
import dev.docket.core.Range;
import dev.docket.core.Rejection;
import dev.docket.core.Tally;
import dev.docket.core.Verdict;
import dev.docket.grid.MarkedGrid;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PenLayoutEvaluatorTest {
  private final Evaluator evaluator = new PenLayoutEvaluator();
  private Assessor assessor = withOptions(Map.of());

  @Test
  void aStrayAnimalGetsItsMoveAndTheLinesThatAreOff() {
    assertThat(cells(layout("1100/1011/0011/0010")))
        .containsExactlyInAnyOrderEntriesOf(
            Map.of(
                "verdict", "repairable",
                "moves", "1",
                "plan", "[(2,3)->(4,2)]",
                "alternatives", "0",
                "walk", "3",
                "repaired", "1100/1001/0011/0110",
                "rows_over", "[2]",
                "rows_under", "[4]",
                "columns_over", "[3]",
                "columns_under", "[2]"));
  }

  @Test
  void aLayoutInQuotaNeedsNoMove() {
    assertThat(cells(layout("0101/1100/0011/1010")))
        .containsAllEntriesOf(
            Map.of(
                "verdict", "correct",
                "moves", "0",
                "plan", "[]",
                "repaired", "0101/1100/0011/1010"))
        .doesNotContainKeys("alternatives", "reason");
  }

  @Test
  void aMoveIntoAClosedPenIsNoAlternative() {
    assertThat(cells(layout("1011/0101/0110/1000").with(PER_ROW, exactly(2))))
        .containsEntry("alternatives", "1");
    assertThat(cells(layout("1011/0101/0110/10x0")))
        .containsEntry("plan", "[(1,4)->(4,4)]")
        .containsEntry("alternatives", "0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1110/1011/0011/0010 | 2       | 2       | 9 animals, but the quotas add up to 8
          110/011             | 2       | 2       | the quotas add up to 4 over 2 rows, but to 6 over 3 columns
          1100101100110010    | 2       | 2       | the quotas add up to 2 over 1 row, but to 32 over 16 columns
          1xxx/1110/0011/0101 | 2       | 2       | row 1 needs 2 animals, but its open pens and the column quotas allow 1
          1101/101x/011x/100x | 2       | 2       | column 4 needs 2 animals, but its open pens and the row quotas allow 1
          111x/0001/111x/0001 | 3 1 3 1 | 1 2 3 2 | rows 1 and 3 need 6 animals, but their open pens and the column quotas allow 5
          """)
  void anImpossibleLayoutSaysWhy(String pens, String perRow, String perColumn, String reason) {
    assessor = withOptions(Map.of("per_row", perRow, "per_column", perColumn));

    assertThat(cells(layout(pens)))
        .containsEntry("verdict", "impossible")
        .containsEntry("reason", reason)
        .doesNotContainKeys("moves", "plan", "repaired");
  }

  @Test
  void aLongRunOfRowsIsNamedByItsEnds() {
    // Six rows share the five open columns on the left; the other seven columns share six rows.
    assessor = withOptions(Map.of("per_row", "1", "per_column", "1"));
    String left = "10000xxxxxxx/";
    String free = "000000000001/";

    assertThat(cells(layout(left.repeat(5) + free + left + free.repeat(5))).get("reason"))
        .startsWith("rows 1 to 5 and 7 need 6 animals");
  }

  @Test
  void aRecordsQuotasComeBeforeTheJobs() {
    assessor = withOptions(Map.of("per_row", "1", "per_column", "1"));

    assertThat(cells(layout("10/01"))).containsEntry("verdict", "correct");
    assertThat(cells(layout("11/01").with(PER_ROW, exactly(2, 1)).with(PER_COLUMN, exactly(1, 2))))
        .containsEntry("verdict", "correct");
  }

  @Test
  void quotasThatDoNotFitTheLayoutAreRejected() {
    assertThat(rejection(layout("10/01").with(PER_ROW, exactly(1, 1, 0))))
        .startsWith("per_row [1 1 0]: per_row has 3 quotas, but the layout has 2 rows");
    assertThat(rejection(layout("10/01").with(PER_COLUMN, exactly(3, -1))))
        .startsWith("per_column [3 -1]: per_column has the quota -1");

    assessor = withOptions(Map.of("per_column", "1 1 1"));
    assertThat(rejection(layout("10/01")))
        .contains("the job's option per_column has 3 quotas, but this layout has 2 columns");
  }

  @Test
  void theSummaryCountsLayoutsByMoves() {
    Tally tally = new Tally(assessor);
    Stream.of("1111/1111/0000/0000", "0101/1100/0011/1010", "1100/1011/0011/0010", "1")
        .forEach(pens -> tally.add(verdict(layout(pens)), null));

    assertThat(tally.breakdowns().get("moves")).containsOnlyKeys("0", "1", "4");
  }

  @Test
  void aPlanIsPutIntoWordsAndALongOneIsCutShort() {
    assertThat(words("1100/1011/0011/0010", Language.EN)).isEqualTo("1 move: (2,3) to (4,2)");
    assertThat(words("1111/1100/1100/0000", Language.PT_BR))
        .isEqualTo("2 movimentos: de (1,1) para (4,3), de (1,2) para (4,4)");

    assessor = withOptions(Map.of("per_row", "0 9", "per_column", "1"));
    assertThat(words("111111111/000000000", Language.EN))
        .startsWith("9 moves: (1,1) to (2,1), ")
        .endsWith("(1,6) to (2,6) and 3 more");
  }

  @Test
  void moreMovesAreMoreUrgent() {
    assertThat(verdict(layout("1111/1111/0000/0000")).urgency())
        .isGreaterThan(verdict(layout("1100/1011/0011/0010")).urgency());
  }

  private static List<Range> exactly(int... quotas) {
    return Arrays.stream(quotas).mapToObj(Range::exactly).toList();
  }

  private Assessor withOptions(Map<String, String> options) {
    return Assessor.of(evaluator, Options.of(evaluator.declaration(), options));
  }

  private Case layout(String pens) {
    return Case.blank(evaluator.declaration(), new Origin("pens.csv", 2), "")
        .with(PENS, MarkedGrid.parse(pens));
  }

  private Verdict verdict(Case subject) {
    return (Verdict) assessor.judge().evaluate(subject);
  }

  private String words(String pens, Language language) {
    return assessor.judge().describe(verdict(layout(pens))).orElseThrow().in(language);
  }

  private String rejection(Case subject) {
    Rejection rejection = (Rejection) assessor.judge().evaluate(subject);
    return rejection.field() + " [" + rejection.value() + "]: " + rejection.reason();
  }

  private Map<String, String> cells(Case subject) {
    Verdict verdict = verdict(subject);
    Map<String, String> cells = new HashMap<>(Map.of("verdict", verdict.kind().name()));
    List<Column> columns = assessor.judge().columns();
    for (int i = 0; i < columns.size(); i++) {
      if (verdict.cell(i) != null) {
        cells.put(columns.get(i).name(), String.valueOf(verdict.cell(i)));
      }
    }
    return cells;
  }
}
