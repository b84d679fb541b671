package dev.docket.pens.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabelledSheetTest {
  private static final String BOB_TO_DI = "repairable: 1 move: Bob, Wed → Di, Tue";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        ",Mon,Tue,Wed\nAnn,x,,\nBob,,,x\nCy,,,X\nDi,,,",
        "Name;Mon;Tue;Wed\nAnn;✓;;\nBob;-;;✔️\nCy;;;yes\nDi;;;",
        "Name\tMon\tTue\tWed\nAnn\tX\nBob\tO\t\tX\nCy\to\t\tx\nDi",
        ",Mon,Tue,Wed\nAnn,✓,✗,✗\nBob,x,,✓\nCy,❌,,✓\nDi,,✗,",
        ",Mon,Tue,Wed\nAnn,Y,N,N\nBob,N,N,Y\nCy,N,N,Y\nDi,N,N,N",
        ",Mon,Tue,Wed\nSoma,x,,\nBob,,,x\nCy,,,x\n,,,\nDi,,,\nKey: x,,,",
        ",Mon,Tue,Wed,Soma\nSoma,1,0,0,1\nBob,0,0,1,1\nCy,0,0,1,1\nDi,0,0,0,0\nSum,1,0,2,3",
        ",Mon,Tue,Wed\nAnn,1,0,0\nBob,0,0,1\nCy,0,0,1\nDi,0,0,0",
        "Week 12,,,,\n,,,,\n,,Mon,Tue,Wed,Total\n,Ann,x,,,1\n,Bob,,,x,1\n,Cy,,,x,1\n,Di,,,,0\n,Total,1,0,2,3",
        ",Mon,Tue,Wed,Notes\nAnn,x,,,new\nBob,,,x,\nCy,,,x,\nDi,,,,\n,,,,\nx means on duty,,,,"
      })
  void aSheetIsReadHoweverItIsMarkedAndFramed(String sheet) throws IOException {
    Invocation run = check(sheet, "1 0 1 1", "1");

    assertThat(run.out()).hasLineCount(1).contains("roster  " + BOB_TO_DI);
    assertThat(run.status()).isZero();
  }

  @Test
  void aSheetMayGiveItsOwnQuotas() throws IOException {
    String sheet = ",Mon,Tue,Wed,quota\nAnn,x,,,1\nBob,,,x,0\nCy,,,x,1-2\nDi,,,,1\nquota,1,1,1,\n";

    assertThat(check(sheet, "2", "2").out()).contains(BOB_TO_DI);
    assertThat(check(sheet.replace(",0\n", ",\n"), "2", "2").err()).contains("none for Bob");
    assertThat(check(sheet.replace("1-2", "02-Jan"), "2", "2").err()).contains("is a date");
  }

  @Test
  void aSheetMayHaveEachAnimalsNameInItsPen() throws IOException {
    assertThat(check(",A,B\n1,Jill,Jack\n2,closed,\n", "1", "1").out())
        .contains("Jack: from row 1, column 2 to row 2, column 2 (B1 → B2)");
  }

  @Test
  void besideOnesACrossIsAClosedPenAndTheReportSaysSo() throws IOException {
    Invocation run = check(",Mon,Tue\nAnn,1,1\nBob,x,\n", "1", "1");

    assertThat(run.out()).contains("Ann, Tue → Bob, Tue");
    assertThat(run.err()).contains("an x is read as a closed pen");
  }

  @Test
  void aReasonNamesTheLines() throws IOException {
    assertThat(check(",Mon,Tue\nAnn,x,x\nBob,closed,closed\n", "1", "1").out())
        .contains("impossible: row Bob needs 1 animal");
  }

  @Test
  void unknownWordsAreAskedAboutAndOptionsAnswer() throws IOException {
    Invocation run = check(",Mon,Tue\nAnn,early,late\nBob,sick,\n", "1", "1");

    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("--set animal_marks=early", "--set closed_marks=sick");
    assertThat(
            Invocation.run(
                    "check",
                    folder.resolve("roster.csv"),
                    "--set",
                    "per_row=1",
                    "--set",
                    "per_column=1",
                    "--set",
                    "animal_marks=Early, late",
                    "--set",
                    "closed_marks=sick")
                .out())
        .contains("Ann, Tue → Bob, Tue");
  }

  @ParameterizedTest
  @ValueSource(strings = {"off", "Leave", "closed (repair)", "fechado para obras"})
  void noPlanFillsAClosedPen(String mark) throws IOException {
    assertThat(check(",Mon,Tue\nAnn,x,x\nBob," + mark + ",\n", "1", "1").out())
        .contains("Ann, Tue → Bob, Tue");
  }

  @Test
  void anEmptySheetWithQuotasIsAReserve() throws IOException {
    assertThat(check("Row,A,B,quota\n1,,,1\n2,,,1\n", "1", "1").out()).contains("impossible");
  }

  @Test
  void aMergedMarkFillsEachOfItsPensAndAMergedTitleNone() throws IOException {
    Path file = folder.resolve("park.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook book = new Workbook(out, "test", "1.0")) {
      Worksheet sheet = book.newWorksheet("North");
      sheet.value(0, 1, "Duties");
      sheet.range(0, 1, 0, 2).merge();
      sheet.value(1, 1, "Mon");
      sheet.value(1, 2, "Tue");
      sheet.value(2, 0, "Ann");
      sheet.value(3, 0, "Bob");
      sheet.value(2, 1, "x");
      sheet.range(2, 1, 3, 2).merge();
    }

    assertThat(Invocation.run("check", file).out()).contains("North  correct");
  }

  @Test
  void aTableOfCodesIsNoSheetThoughMostAreOnes() throws IOException {
    StringBuilder table = new StringBuilder(",a,b,c,d\n");
    for (int row = 0; row < 20; row++) {
      table.append(row + ",1,0,1," + (100 + row) + "\n");
    }

    assertThat(check(table.toString(), "1", "1").err())
        .contains("no header that an evaluator knows");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,town,team\n1,Lins,\n2,Bauru,Azul\n",
        "name,smoker,insured\nAnn,yes,no\nBea,no,no\n",
        "id,smoker,insured\n1,yes,\n2,no,no\n",
        ",a,b\n0,61.5,\n1,70.2,3\n"
      })
  void someOtherTableWithUnknownHeadersIsStillRefused(String table) throws IOException {
    Invocation run = check(table, "1", "1");

    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("no header that an evaluator knows");
  }

  @Test
  void eachSheetOfAWorkbookIsAReserve() throws IOException {
    Path file = folder.resolve("park.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook book = new Workbook(out, "test", "1.0")) {
      for (String name : List.of("North", "South")) {
        Worksheet sheet = book.newWorksheet(name);
        sheet.value(0, 1, "Mon");
        sheet.value(0, 2, "Tue");
        sheet.value(1, 0, "Ann");
        sheet.value(2, 0, "Bob");
        sheet.value(1, 1, "x");
        sheet.value(name.equals("North") ? 2 : 1, 2, "x");
      }
    }

    assertThat(Invocation.run("check", file, "--set", "per_row=1", "--set", "per_column=1").out())
        .contains("North  correct", "South  repairable: 1 move: Ann, Mon → Bob, Mon");
  }

  private Invocation check(String sheet, String perRow, String perColumn) throws IOException {
    Path file = Invocation.write(folder.resolve("roster.csv"), sheet);
    return Invocation.run(
        "check", file, "--set", "per_row=" + perRow, "--set", "per_column=" + perColumn);
  }
}
