package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectCommandTest {
  private static final String WINDOWS_EXPORT = "samples/clinic/export-windows.csv";

  private static JsonNode block(Invocation run) throws IOException {
    String block = run.out().substring(run.out().lastIndexOf("\"columns\": {"));
    return new ObjectMapper().readTree("{" + block + "}").get("columns");
  }

  @Test
  void showsWhatWasDetectedAndWhichColumnFeedsWhichField() {
    Invocation run = Invocation.run("inspect", WINDOWS_EXPORT);
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .startsWith("export-windows.csv: read")
        .contains("windows-1252", "semicolon", "header on line: 6", "day first")
        .contains("evaluator: weight-gain", "12 readable, 0 not", "a row of totals")
        .contains(
            "pre_weight_kg ← Peso pré-gestacional (kg)", "not used: name, clinic, Observações");
  }

  @Test
  void knowsTheUsualHeadersForWeeks() {
    for (String weeks : new String[] {"Semanas de gestação", "IG (sem)", "IG atual"}) {
      String text = "Altura;Peso inicial;Peso;" + weeks + "\n1,6;60;70;30\n";
      assertThat(Invocation.feed(text, "inspect", "-").out())
          .containsPattern("weeks +← " + Pattern.quote(weeks));
    }
  }

  @Test
  void aFileThatLacksAFieldGetsABlockToComplete() throws IOException {
    Invocation run =
        Invocation.feed(
            "Relatório\nAltura (cm);P0;Peso;\"Peso\natual\"\n160;60;61;62\n", "inspect", "-");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("stdin: refused", "missing: pre_weight_kg", "not used: P0");
    assertThat(block(run)).hasToString("{\"pre_weight_kg\":\"ITS HEADER\"}");
  }

  @Test
  void aFileThatIsReadGetsNoBlock() {
    assertThat(Invocation.run("inspect", WINDOWS_EXPORT).out()).doesNotContain("\"columns\"");
  }

  @Test
  void showsTheFirstRecordsThatCannotBeReadAndTakesTheFlagsThatMendThem() {
    String text = "height,P0,weight,date\n1.6,60,70,03/04/2026\n";
    assertThat(Invocation.feed(text, "inspect", "-", "--columns", "pre_weight_kg=P0").out())
        .contains("0 readable, 1 not", "Line 2: visit_date", "dateOrder");
    assertThat(
            Invocation.feed(
                    text, "inspect", "-", "--columns", "pre_weight_kg=P0", "--date-order", "dmy")
                .out())
        .contains("1 readable, 0 not");
  }

  @Test
  void speaksPortugueseAndListsEachSheet() {
    assertThat(
            Invocation.run("inspect", "samples/clinic/planilha.xlsx", "--language", "pt-BR").out())
        .contains(
            "planilha.xlsx#Vila Nova",
            "planilha.xlsx#Beira-Rio",
            "planilha.xlsx#Leia-me",
            "6 legíveis");
  }

  @Test
  void anEmptyFolderIsAFault(@TempDir Path folder) {
    Invocation run = Invocation.run("inspect", folder);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("no file");
  }

  @Test
  void checkReadsStandardInputAsItReadsAFile() throws IOException {
    String text = Files.readString(Path.of(WINDOWS_EXPORT), Charset.forName("windows-1252"));
    Invocation piped = Invocation.feed(text, "check", "-", "--format", "csv", "--keep", "name");
    Invocation named = Invocation.run("check", WINDOWS_EXPORT, "--format", "csv", "--keep", "name");
    assertThat(piped.status()).isZero();
    assertThat(piped.out())
        .hasLineCount(13)
        .isEqualTo(named.out().replace("export-windows.csv", "stdin"));
  }

  @Test
  void itSaysHowEachColumnWasMatchedAndWhatMustBeAsked() {
    String file = "ALT,pre_weight,Weight today,weight_unit,weeks_elapsed\n160,120,130,lb,20\n";
    Invocation run = Invocation.feed(file, "inspect", "-", "--columns", "height_cm=ALT");
    assertThat(run.out())
        .contains(
            "← ALT  [from the job]",
            "← pre_weight  [exact]",
            "← Weight today  [by its words]",
            "← weight_unit  [its unit]",
            "waits for an answer",
            "\"columns\": {\"weeks\": \"weeks_elapsed\"}");
  }
}
