package dev.docket.clinic.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.zip.ZipFile;
import org.apache.commons.csv.CSVRecord;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The nurse's loop, through {@code docket run}: the list, the worksheet, and the next list. */
class WorksheetTest {
  private static final LocalDate MONDAY = LocalDate.of(2026, 10, 5);
  private static final String HEADER =
      "CPF;Nome;Telefone;Unidade;Altura;Peso pré-gestacional;DUM;Data da consulta;Peso\n";

  /** Dalva has lost 3.5 of her 60 kg. Gal has no height and no weight before. Both are invented. */
  private static final String EXPORT =
      HEADER
          + """
          000.104.211-50;Dalva;(11) 5550-0110;Norte;160;60;20/08/2026;02/10/2026;56,5
          000.112.130-91;Gal;(11) 5550-0111;Sul;;;13/05/2026;02/10/2026;63,5
          """;

  @TempDir Path clinic;
  private Path inbox;
  private Path latest;

  @BeforeEach
  void setUpTheClinic() throws IOException {
    inbox = clinic.resolve("inbox");
    latest = clinic.resolve("reports/latest");
    Invocation.write(inbox.resolve("export.csv"), EXPORT);
    Invocation.write(
        clinic.resolve("nightly.json"),
        """
        { "inputs": ["inbox"], "output": "reports", "history": "clinic.db", "patientKey": ["CPF"],
          "keep": ["Nome", "Telefone"], "groupBy": "Unidade", "reports": ["csv", "html", "xlsx"] }
        """);
  }

  /** Runs a night that must reject nothing, and returns its list. */
  private List<CSVRecord> night(LocalDate asOf, String language) throws IOException {
    Invocation run =
        Invocation.run(
            "run", clinic.resolve("nightly.json"), "--as-of", asOf, "--language", language);
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    return Invocation.csv(latest.resolve("follow-up.csv"));
  }

  private List<CSVRecord> night(LocalDate asOf) throws IOException {
    return night(asOf, "en");
  }

  private static CSVRecord lineOf(String name, List<CSVRecord> list) {
    return list.stream().filter(line -> line.get("Nome").equals(name)).findFirst().orElseThrow();
  }

  private Document page() throws IOException {
    return Jsoup.parse(latest.resolve("report.html").toFile());
  }

  @ParameterizedTest
  @CsvSource({
    "en, Contact date, Reached, yes, Contact note, Call again",
    "pt-BR, Data do contato, Conseguiu falar, sim, Nota do contato, Ligar de novo"
  })
  void anAlarmThatWasAnsweredIsSilentUntilTheDayNamed(
      String language, String date, String reached, String yes, String note, String callAgain)
      throws IOException {
    LocalDate nextMonday = MONDAY.plusDays(7);
    LocalDate friday = MONDAY.plusDays(4);
    assertThat(lineOf("Dalva", night(MONDAY, language)).toMap())
        .containsEntry("priority", "act")
        .containsEntry("change", "new");

    new SavedWorksheet(latest)
        .type("Dalva", date, MONDAY)
        .type("Dalva", reached, yes)
        .type("Dalva", note, "nausea, comes on Thursday")
        .type("Dalva", callAgain, friday)
        .saveAs(inbox.resolve("monday.xlsx"));

    for (LocalDate day = MONDAY.plusDays(1); day.isBefore(friday); day = day.plusDays(1)) {
      assertThat(lineOf("Dalva", night(day, language)).toMap())
          .as("on " + day)
          .containsEntry("priority", "waiting")
          .containsEntry("contact_note", "nausea, comes on Thursday");
      assertThat(page().select(".patient:has(.change.new, .change.worse) h4")).isEmpty();
    }
    assertThat(lineOf("Dalva", night(friday, language)).get("priority")).isEqualTo("act");
    assertThat(page().select(".patient:has(.change.new, .change.worse) h4").eachText())
        .containsExactly("Dalva");
    assertThat(page().select("[data-priority=act] .contact").text()).contains("nausea");

    assertThat(lineOf("Dalva", night(nextMonday, language)).get("since"))
        .isEqualTo(friday.toString());
    assertThat(page().select("[data-priority=act] .change").text()).contains("3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "pt-BR"})
  void anUntouchedWorksheetChangesNothingEvenWhenItIsOld(String language) throws IOException {
    night(MONDAY, language);
    Path old = Files.copy(latest.resolve("worksheet.xlsx"), clinic.resolve("old.xlsx"));
    Invocation.write(
        inbox.resolve("export.csv"),
        HEADER + "000.104.211-50;Dalva;(11) 5550-0999;Sul;160;60;20/08/2026;06/10/2026;56,0\n");
    List<CSVRecord> before = night(MONDAY.plusDays(1), language);

    Files.delete(inbox.resolve("export.csv"));
    Files.move(old, inbox.resolve("old.xlsx"));
    List<CSVRecord> after = night(MONDAY.plusDays(1), language);

    assertThat(after.stream().map(CSVRecord::toList))
        .containsExactlyElementsOf(before.stream().map(CSVRecord::toList).toList());
    assertThat(lineOf("Dalva", after).toList()).contains("(11) 5550-0999", "Sul");
  }

  @ParameterizedTest
  @CsvSource({
    "en, Weight before pregnancy (kg), Height (cm)",
    "pt-BR, Peso pré-gestacional (kg), Altura (cm)"
  })
  void whatDocketLackedCompletesHerVisit(String language, String weight, String height)
      throws IOException {
    assertThat(lineOf("Gal", night(MONDAY, language)).get("priority")).isEqualTo("check-record");

    new SavedWorksheet(latest)
        .type("Gal", weight, 55.5)
        .type("Gal", height, 160)
        .saveAs(inbox.resolve("monday.xlsx"));

    // A gain of 8 kg by week 20 is above the range.
    assertThat(lineOf("Gal", night(MONDAY.plusDays(1), language)).get("verdict"))
        .isEqualTo("excessive");
  }

  @ParameterizedTest
  @CsvSource({"en, Outcome", "pt-BR, Desfecho"})
  void everyOutcomeInTheDropDownIsReadAndTheLastUndoesTheOthers(String language, String header)
      throws IOException {
    night(MONDAY, language);
    SavedWorksheet monday = new SavedWorksheet(latest);
    List<String> choices =
        List.of(
            sheetXml()
                .select("dataValidation[type=list]")
                .get(1)
                .text()
                .replace("\"", "")
                .split(","));
    assertThat(choices).hasSize(5);

    for (int i = 0; i < choices.size(); i++) {
      monday.type("Dalva", header, choices.get(i)).saveAs(inbox.resolve("calls.xlsx"));

      assertThat(
              night(MONDAY.plusDays(1L + i), language).stream()
                  .anyMatch(line -> line.get("Nome").equals("Dalva")))
          .as("listed after " + choices.get(i))
          .isEqualTo(i == choices.size() - 1);
    }
  }

  @Test
  void itHasTheListInOrderAndChecksEveryCellToFillInButTheNote() throws IOException {
    night(MONDAY);

    SavedWorksheet sheet = new SavedWorksheet(latest);
    assertThat(sheet.column("Who")).containsExactly("Dalva", "Gal");
    assertThat(sheet.column("CPF")).allMatch(key -> ((String) key).startsWith("000"));
    assertThat(sheet.column("Contact date")).containsOnly("");
    assertThat(sheetXml().select("dataValidation").eachAttr("sqref"))
        .containsExactly(
            "E4:E15", "F4:F15", "H4:H15", "I4:I15", "J4:J15", "K4:K15", "L4:L15", "M4:M15",
            "N4:N15", "Q4:Q15", "S4:S15");
  }

  @Test
  void aGroupsWorksheetAndPageHaveItsOwnPatientsAlone() throws IOException {
    Invocation.run("run", clinic.resolve("nightly.json"), "--as-of", MONDAY, "--per-group");

    Path north = latest.resolve("groups/Norte");
    assertThat(new SavedWorksheet(north).column("Who")).containsExactly("Dalva");
    assertThat(north.resolve("report.html"))
        .content(UTF_8)
        .contains("Dalva")
        .doesNotContain("Gal<", "5550-0111", "112.130");
  }

  private Document sheetXml() throws IOException {
    try (ZipFile book = new ZipFile(latest.resolve("worksheet.xlsx").toFile())) {
      return Jsoup.parse(
          book.getInputStream(book.getEntry("xl/worksheets/sheet1.xml")),
          "UTF-8",
          "",
          Parser.xmlParser());
    }
  }
}
