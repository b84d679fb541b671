package dev.docket.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.input.shape.ShapeRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When a table of visits raises a question, and when it does not. */
class QuestionsTest {
  private static final String BASE = "id,height_cm,pre_weight_kg,weight_kg";
  private static final String WOMAN = "A,160,60,64";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ga_by_fundus|20|weeks
      weeks_elapsed|20|weeks
      birth_plan/weeks|20|weeks
      Tempo de gestação|20|weeks
      idade gestacinal|20|weeks
      GA at scan|8|weeks
      x17|20|weeks
          a_ga|20|weeks
          weeks,a_weight|20,61|weight
      visit_date,lmp_entered|2026-05-25,03/01/2026|weeks
      lmp,Event|2026-01-05,2026-05-25|weeks
      a/weeks,b/weeks|20,21|weeks
      weeks,weeks_elapsed|20,30|weeks
      weeks,Weight today|20,65|weight
      weeks,Peso habitual|20,58|pre_weight
      weeks,weight_lb|20,150|weight
      weeks,weight at discharge|20,61|weight
      """)
  void aColumnThatCouldChangeTheVerdictIsAskedAbout(String more, String cells, String field)
      throws IOException {
    ShapeRun run = check(BASE + "," + more + "\n" + WOMAN + "," + cells + "\n");

    assertThat(run.status()).isOne();
    assertThat(run.verdicts("verdict")).isEmpty();
    assertThat(run.summary().get("questions").findValuesAsText("field")).containsExactly(field);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      weeks,Weight today|20,64.0
      weeks,weight_lb|20,141
      weeks,Peso (g)|20,3300
      weeks,BMI,parity,fundal height,birth weight|20,23.4,1,19,3.3
      visit_date,lmp,GA at scan,x17|2026-05-25,2026-01-05,8,31
      Data,visit_date,Weight date,lmp|2026-10-01,2026-09-01,2026-05-25,2026-01-05
      """)
  void aColumnThatCannotIsNot(String more, String cells) throws IOException {
    assertThat(
            check(BASE + "," + more + "\n" + WOMAN + "," + cells + "\n")
                .verdicts("gain_kg", "weeks"))
        .containsExactly("4 20");
  }

  @Test
  void theJobSettlesAQuestionByMappingKeepingOrDismissing() throws IOException {
    String table = BASE + ",x17\n" + WOMAN + ",20\n";

    assertThat(check(table, "--columns", "weeks=x17").verdicts("verdict"))
        .containsExactly("normal");
    assertThat(check(table, "--keep", "x17").verdicts("verdict")).containsExactly("insufficient");
    assertThat(check(table, "--columns", "weeks=").verdicts("verdict"))
        .containsExactly("insufficient");
    assertThat(
            check(BASE + ",a/weeks,b/weeks\n" + WOMAN + ",20,30\n", "--columns", "weeks=")
                .verdicts("verdict"))
        .containsExactly("insufficient");
    assertThat(check(table.replace("x17", "weeks"), "--columns", "weeks=").verdicts("verdict"))
        .containsExactly("normal");
  }

  @Test
  void rivalsThatFirstDifferFarDownRejectThatRecord() throws IOException {
    String agreeing = (WOMAN + ",20,64\n").repeat(1500);

    ShapeRun run = check(BASE + ",weeks,Weight today\n" + agreeing + WOMAN + ",20,70\n");

    assertThat(run.verdicts("verdict")).hasSize(1500);
    assertThat(run.rejections("line", "code")).containsExactly("1502 two-values");
  }

  @Test
  void aPatientsIdOutranksOneThatNumbersTheRowsAndOtherIdsMatterOnlyToAHistory()
      throws IOException {
    String header = "id,%s,height_cm,pre_weight_kg,weight_kg,lmp,visit_date\n";
    String row = "%s,P77,160,60,64,2026-01-05,2026-05-25\n";
    String history = "--history=" + folder.resolve("h.db");

    assertThat(check(header.formatted("MRN") + row.formatted(1), history).verdicts("id"))
        .containsExactly("P77");
    assertThat(check(header.formatted("MRN") + row.formatted("A")).verdicts("id"))
        .containsExactly("A");
    assertThat(
            check(header.formatted("MRN") + row.formatted("A"), history).summary().get("questions"))
        .hasSize(1);
  }

  @Test
  void aKeyThatOtherRecordsHaveIsEmptyInOneThatLacksIt() throws IOException {
    String visit = "{\"height_cm\":160,\"pre_weight_kg\":60,\"weight_kg\":64%s}\n";
    Path file =
        Invocation.write(
            folder.resolve("v.jsonl"), visit.formatted("") + visit.formatted(",\"weeks\":20"));

    assertThat(ShapeRun.check(file).verdicts("verdict")).containsExactly("unrated", "normal");
  }

  @Test
  void renamingRepeatingOrAddingColumnsNeverGivesAnotherVerdict() throws IOException {
    List<List<String>> names =
        List.of(
            List.of("height_cm", "Altura", "ht", "stature at booking", "c1"),
            List.of("pre_weight_kg", "Peso inicial", "usual weight", "booking weight", "c2"),
            List.of("weight_kg", "Peso aferido", "visit/weight", "weight on scales", "c3"),
            List.of("weeks", "IG", "gest_wk_now", "weeks_since_lmp", "c4"),
            List.of("fetuses", "Número de fetos", "plurality", "babies on board", "DPLURAL"));
    int[][] clean = {{160, 60, 64, 20, 1}, {165, 58, 70, 24, 2}, {155, 80, 95, 31, 1}};
    List<String> expected = List.of("normal", "normal", "excessive");
    Random random = new Random(7);
    int judged = 0;
    for (int trial = 0; trial < 150; trial++) {
      List<List<String>> columns = new ArrayList<>();
      for (int field = 0; field < names.size(); field++) {
        for (int copy = 0; copy == 0 || random.nextInt(8) == 0; copy++) {
          // A repeated column has the same values. An added one has others, under any name.
          int shift = copy == 0 ? 0 : random.nextInt(2) * (field == 4 ? 1 : 9);
          int name = trial > 0 && (copy > 0 || random.nextInt(4) == 0) ? random.nextInt(5) : 0;
          boolean isOnlyLookAlike = copy > 0 && shift > 0 && !isName(columns, names.get(field));
          List<String> column = new ArrayList<>(List.of(names.get(field).get(name)));
          for (int[] row : clean) {
            column.add(Integer.toString(row[field] + (isOnlyLookAlike ? 0 : shift)));
          }
          columns.add(column);
        }
      }
      Collections.shuffle(columns, random);
      String table =
          IntStream.rangeClosed(0, clean.length)
              .mapToObj(
                  line ->
                      columns.stream()
                          .map(column -> column.get(line))
                          .collect(Collectors.joining(",", "", "\n")))
              .collect(Collectors.joining());

      ShapeRun run = check(table);

      if (run.status() == 0) {
        judged++;
        assertThat(run.verdicts("verdict")).as(table).isEqualTo(expected);
      } else {
        assertThat(run.verdicts("verdict")).as(table).isEmpty();
      }
    }
    assertThat(judged).isBetween(30, 140);
  }

  /**
   * Other values under a field's own name are a new table, unless the true ones have a name too.
   */
  private static boolean isName(List<List<String>> columns, List<String> names) {
    return columns.stream().anyMatch(column -> names.subList(0, 3).contains(column.get(0)));
  }

  private ShapeRun check(String table, String... flags) throws IOException {
    return ShapeRun.check(Invocation.write(folder.resolve("visits.csv"), table), flags);
  }
}
