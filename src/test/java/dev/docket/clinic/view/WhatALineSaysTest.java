package dev.docket.clinic.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a nurse is told of a woman, and of her rejected records. The patients are invented. */
class WhatALineSaysTest {
  private static final String VISITS =
      """
      id;Altura;Peso pré-gestacional;DUM;Data da consulta;Peso
      a;1,60;60;01/05/2026;18/08/2026;63,0
      """;

  @TempDir Path folder;

  private Document withRow(String row) throws IOException {
    return SampleNight.run(folder, VISITS + row + "\n", "--language=pt-BR").page();
  }

  @Test
  void everyWomanOutsideHerRangeIsAmongTheFurthestOnce() throws IOException {
    Document page = SampleNight.run(folder, SampleNight.EXPORT).page();

    assertThat(page.select(".card h4").eachText())
        .contains("Bia", "Dalva", "Elza")
        .doesNotHaveDuplicates();
  }

  @Test
  void aLastPeriodAfterTheVisitShowsBothDates() throws IOException {
    assertThat(withRow("a;1,60;60;25/09/2026;18/09/2026;65,0").select(".why").text())
        .contains("última menstruação, 25/09/2026", "consulta, 18/09/2026");
  }

  @Test
  void aRejectionHasTheHeaderAndTheDecimalCommaOfItsFile() throws IOException {
    Reports run =
        SampleNight.run(
            folder, VISITS + "a;1,60;60;01/05/2026;18/09/2026;653,0\n", "--language=pt-BR");
    Document page = run.page();

    assertThat(page.select("tr:has(td > code)").text()).contains("Peso 653,0 Peso é 653,0 kg");
    assertThat(page.select(".why").text()).contains("o peso na consulta é \"653,0\"");
    assertThat(page.text()).doesNotContain("653.0");
    assertThat(Invocation.csv(run.folder().resolve("rejected.csv")).get(0).get("field"))
        .isEqualTo("weight_kg");
  }

  @Test
  void aVisitInTheFutureNamesNoJobKey() throws IOException {
    assertThat(withRow("a;1,60;60;01/05/2026;18/11/2026;65,0").select("tr:has(td > code)").text())
        .contains("Data da consulta 18/11/2026 é posterior")
        .doesNotContain("asOf", "2026-11-18");
  }

  @Test
  void herRecordMarksARejectedWeighingEvenAfterALaterGoodOne() throws IOException {
    Document page =
        withRow("a;1,60;60;01/05/2026;01/09/2026;653,0\na;1,60;60;01/05/2026;28/09/2026;70,0");

    assertThat(page.select(".record .set-aside").text())
        .contains("01/09/2026", "rejeitada", "653,0");
  }

  @Test
  void aLineAndTheWorksheetGiveHerOtherPhoneHerNumbersAndHerAge() throws IOException {
    String export =
        """
        Nome,CNS,CPF,Telefone celular,Telefone residencial,birth_date,lmp,visit_date,weight_kg
        Lia,700000000000005,000.104.211-50,-,(11) 5550-0110,2012-03-01,2026-05-01,2026-09-18,65
        """;
    Reports run =
        Reports.of(
            folder,
            "export.csv",
            export,
            "--history",
            folder.resolve("clinic.db"),
            "--as-of=2026-10-01",
            "--patient-key=CPF",
            "--keep=Nome,Telefone celular,Telefone residencial",
            "--reports=html,xlsx");
    Document page = run.page();

    assertThat(page.select(".patient header p").eachText()).doesNotContain("-");
    assertThat(page.select(".patient header").text())
        .contains("(11) 5550-0110", "14 years old")
        .contains("CNS 700000000000005", "CPF 000");
    try (ZipFile book = new ZipFile(run.folder().resolve("worksheet.xlsx").toFile())) {
      StringBuilder xml = new StringBuilder();
      for (ZipEntry part : Collections.list(book.entries())) {
        xml.append(new String(book.getInputStream(part).readAllBytes(), StandardCharsets.UTF_8));
      }
      assertThat(xml)
          .contains("(11) 5550-0110", "14 years old", "CNS: 700000000000005", "CPF: 000");
    }
  }
}
