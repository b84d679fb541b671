package dev.docket.clinic.shape.wide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.input.shape.ShapeRun;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Her last period was on 1 January 2026, so 21 May is 20w0d and 30 July is 30w0d. */
class WideShapeTest {
  private static final String SHARED = "id;altura;peso inicial;DUM;";
  private static final String ANA = "ana;1,60;60;01/01/2026;";
  private static final String VISITS = "21/05/2026;64;30/07/2026;68,5";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Data 1;Peso 1;Data 2;Peso 2",
        "data1;peso1;data2;peso2",
        "DATA_01;PESO_01;DATA_02;PESO_02",
        "date_v1;weight_v1;date_v2;weight_v2",
        "v1_date;v1_weight_kg;v2_date;v2_weight_kg",
        "visit1Date;visit1Weight;visit2Date;visit2Weight",
        "visit_date_1;weight_kg_1;visit_date_2;weight_kg_2",
        "1ª consulta - data;1ª consulta - peso;2ª consulta - data;2ª consulta - peso",
        "Data da 1a consulta;Peso na 1a consulta;Data da 2a consulta;Peso na 2a consulta",
        "1st visit date;1st visit weight;2nd visit date;2nd visit weight",
        "Data (1);Peso (kg) (1);Data (2);Peso (kg) (2)",
        "Data 1;Peso 1 (kg);Data 2;Peso 2 (kg)",
        "Date (Visit 1);Weight (kg) (Visit 1);Date (Visit 2);Weight (kg) (Visit 2)",
        "Data consulta nº 1;Peso consulta nº 1;Data consulta nº 2;Peso consulta nº 2",
        "Data primeira consulta;Peso primeira consulta;Data segunda consulta;Peso segunda consulta",
        "date.visit_1_arm_1;weight.visit_1_arm_1;date.visit_2_arm_1;weight.visit_2_arm_1",
        "anc1_date;anc1_wt;anc2_date;anc2_wt",
        "Fecha 1er control;Peso 1.er control;Fecha 2do control;Peso del 2do control",
        "Consulta 1;Peso 1;Consulta 2;Peso 2",
        "Data;Peso;Data 2;Peso 2",
        "Data;Peso 1;Data 2;Peso 2",
        "Data;Peso;Data;Peso",
        "Data...5;Peso...6;Data...7;Peso...8"
      })
  void findsTheGroupsHoweverTheyAreNumbered(String groups) throws IOException {
    ShapeRun run = check(SHARED + groups + "\n" + ANA + VISITS);
    assertThat(run.verdicts("visit_group", "weeks", "gain_kg", "warnings"))
        .containsExactly("1 20 4", "2 30 8.5");
    assertThat(run.status()).isZero();
    assertThat(run.summary().at("/files/0/remarks")).isEmpty();
  }

  @Test
  void aHeadingOverEachGroupNamesIt() throws IOException {
    ShapeRun run = check(";;;;Maio;;Julho;\n" + SHARED + "Data;Peso;Data;Peso\n" + ANA + VISITS);
    assertThat(run.verdicts("visit_group", "weeks")).containsExactly("Maio 20", "Julho 30");
  }

  @Test
  void readsMergedHeadingsInAWorkbook() throws IOException {
    Path file = folder.resolve("sheet.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook book = new Workbook(out, "test", "1.0")) {
      Worksheet sheet = book.newWorksheet("Gestantes");
      List<String> shared = List.of("id", "Altura", "Peso inicial", "DUM");
      List<String> ana = List.of("ana", "1,60", "60", "01/01/2026");
      for (int column = 0; column < shared.size(); column++) {
        sheet.value(0, column, shared.get(column));
        sheet.range(0, column, 1, column).merge();
        sheet.value(2, column, ana.get(column));
      }
      for (int group = 0; group < 2; group++) {
        int column = 4 + 2 * group;
        sheet.value(0, column, (group + 1) + "ª consulta");
        sheet.range(0, column, 0, column + 1).merge();
        sheet.value(1, column, "Data");
        sheet.value(1, column + 1, "Peso");
        sheet.value(2, column, LocalDate.of(2026, 5, 21).plusWeeks(10L * group));
        sheet.style(2, column).format("dd/mm/yyyy").set();
        sheet.value(2, column + 1, 64 + group);
      }
    }
    assertThat(ShapeRun.check(file).verdicts("visit_group", "weeks", "gain_kg"))
        .containsExactly("1 20 4", "2 30 5");
  }

  @Test
  void anEmptyGroupIsNoRejectionAndABadOneCostsOnlyItself() throws IOException {
    ShapeRun run =
        check(
            """
            id;altura;peso inicial;DUM;Data 1;Peso 1;Data 2;Peso 2;Data 3;Peso 3
            ana;1,60;60;01/01/2026;21/05/2026;6O;30/06/2026;-;30/07/2026;68
            bia;1,60;60;01/01/2026;;;;;;
            """);
    assertThat(run.verdicts("id", "visit_group")).containsExactly("ana 3");
    assertThat(run.rejections("line", "code")).containsExactly("2 not-a-number");
    assertThat(run.rejections("reason").get(0)).matches("\\D*1\\b.*");
    assertThat(run.context()).isEqualTo(Map.of("no-weighing", 1));
  }

  @Test
  void aJobsCodeForUnknownEmptiesAGroup() throws IOException {
    String sheet = SHARED + "Data 1;Peso 1;Data 2;Peso 2\n" + ANA + "21/05/2026;64;;999";
    ShapeRun run = check(sheet, "--missing", "weight_kg=999");
    assertThat(run.verdicts("visit_group")).containsExactly("1");
    assertThat(run.status()).isZero();
  }

  @Test
  void eachGroupHasItsOwnUnitAgeAndKeptColumns() throws IOException {
    ShapeRun run =
        check(
            """
            id,pre_weight_kg,height_cm_1,weight_kg_1,weight_lb_2,ga_weeks_1,ga_weeks_2,bp_1,bp_2
            ana,60,160,64,150,20,30,110/70,120/80
            """,
            "--keep",
            "bp");
    assertThat(run.verdicts("weeks", "bmi", "gain_kg", "bp"))
        .containsExactly("20 23.43 4 110/70", "30 23.43 8.04 120/80");
  }

  @Test
  void aWeightNumberedByItsWeekIsJudgedAtThatWeek() throws IOException {
    ShapeRun run = check("id,height_cm,pre_weight_kg,weight_wk20,weight_wk30\nana,160,60,64,68");
    assertThat(run.verdicts("weeks")).containsExactly("20", "30");
  }

  @Test
  void aGroupWithNoDateIsNotJudgedAsTheEndOfThePregnancy() throws IOException {
    ShapeRun run = check("id;altura;peso inicial;IG;Peso;Peso 2\nana;1,60;60;20;64;66");
    assertThat(run.verdicts("verdict", "warnings"))
        .containsExactly("normal", "unrated no-gestational-age");
  }

  @Test
  void theOrderOfDayAndMonthIsFoundInAnyGroup() throws IOException {
    ShapeRun run =
        check(
            """
            id,height_cm,pre_weight_kg,lmp,date_1,weight_1,date_2,weight_2
            ana,160,60,1/1/2026,5/7/2026,64,7/30/2026,68
            """);
    assertThat(run.verdicts("weeks")).containsExactly("18", "30");
  }

  @Test
  void aWeightInAnUnknownUnitIsNotPassedOver() throws IOException {
    ShapeRun run = check(SHARED + "Data 1;Peso 1;Data 2;Peso 2 (arroba)\n" + ANA + VISITS);
    assertThat(run.status()).isOne();
    assertThat(run.summary().at("/files/0/remarks").toString()).contains("arroba");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Peso RN 1;Peso RN 2", "baby1_weight;baby2_weight", "Telefone 1;Telefone 2"})
  void otherNumberedColumnsLeaveATablePlain(String others) throws IOException {
    ShapeRun run = check(SHARED + "Data;Peso;" + others + "\n" + ANA + "21/05/2026;64;31;32");
    assertThat(run.verdicts("gain_kg", "visit_group")).containsExactly("4");
  }

  @Test
  void theJobMayMapWhatTheNamesShareOrChooseOneColumn() throws IOException {
    String sheet = SHARED + "Data 1;Massa 1;Data 2;Massa 2\n" + ANA + VISITS;
    assertThat(check(sheet, "--columns", "weight_kg=Massa").verdicts("gain_kg"))
        .containsExactly("4", "8.5");
    String chosen = sheet.replace("Massa", "Peso");
    assertThat(
            check(chosen, "--columns", "weight_kg=Peso 2", "--columns", "visit_date=Data 2")
                .verdicts("gain_kg"))
        .containsExactly("8.5");
  }

  @Test
  void theJobMayTakeOneNumberedWeightForTheWeightBefore() throws IOException {
    String sheet = "id;altura;DUM;Peso 0;Data 1;Peso 1;Data 2;Peso 2\nana;1,60;01/01/2026;60;";
    assertThat(check(sheet + VISITS, "--columns", "pre_weight_kg=Peso 0").verdicts("gain_kg"))
        .containsExactly("4", "8.5");
  }

  @Test
  void aHistoryKeepsTheBaselineOfARowWithNoWeightYet() throws IOException {
    String[] history = {"--history", folder.resolve("h.db").toString(), "--as-of", "2026-06-01"};
    check(SHARED + "Data 1;Peso 1;Data 2;Peso 2\n" + ANA + ";;;", history);
    assertThat(check("id;data;peso\nana;21/05/2026;64", history).verdicts("weeks", "gain_kg"))
        .containsExactly("20 4");
  }

  private ShapeRun check(String text, String... flags) throws IOException {
    return ShapeRun.check(Invocation.write(folder.resolve("sheet.csv"), text + "\n"), flags);
  }
}
