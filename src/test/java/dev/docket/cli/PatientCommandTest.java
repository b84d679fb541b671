package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatientCommandTest {
  private static final String DALVA = "000.104.211-50";
  private static final String ANA = "000.112.130-91";

  @TempDir Path clinic;
  private Path job;

  @BeforeEach
  void runANight() throws IOException {
    Invocation.write(
        clinic.resolve("inbox/export.csv"),
        """
        CPF,name,height_m,pre_weight_kg,lmp,visit_date,weight_kg
        000.104.211-50,Dalva,1.60,60,2026-08-20,2026-09-30,56.5
        000.112.130-91,Ana,1.60,60,2026-05-01,2026-09-18,65.0
        000.112.130-91,Ana,1.60,58,2024-01-01,2024-03-01,59.0
        """);
    Invocation.write(
        clinic.resolve("inbox/calls.csv"),
        "CPF,contact_date,reached,contact_note\n000.104.211-50,2026-10-01,no,line busy\n");
    job =
        Invocation.write(
            clinic.resolve("nightly.json"),
            """
            { "inputs": ["inbox"], "output": "reports", "history": "clinic.db", "patientKey": ["CPF"],
              "keep": ["name"], "asOf": "2026-10-01", "reports": ["csv"] }
            """);
    assertThat(Invocation.run("run", job).status()).isZero();
  }

  @Test
  void saysWhySheIsListedAndWhereEachFactCameFrom() {
    Invocation printed = Invocation.run("patient", job, "00010421150");

    assertThat(printed.status()).isZero();
    assertThat(printed.out())
        .startsWith("Dalva · " + DALVA + "\nOn the list of 2026-10-01: Act now (new).\n  3.5 kg")
        .contains(
            "56.5 kg", "(export.csv, line 2)", "not reached", "“line busy” (calls.csv, line 2)")
        .doesNotContain("Ana");
  }

  @Test
  void saysWhySheIsNotListedAndGivesEveryPregnancy() {
    assertThat(Invocation.run("patient", job, ANA).out())
        .containsSubsequence(
            "Not on the list of 2026-10-01: ",
            "within",
            "Pregnancy from 2024-01-01",
            "59.0 kg",
            "Pregnancy from 2026-05-01",
            "65.0 kg");
  }

  @Test
  void showsAVoidedWeighingAsWithdrawn() {
    Invocation.run("void", job, DALVA, "2026-09-30");

    assertThat(Invocation.run("patient", job, DALVA).out())
        .containsPattern("56.5 kg +withdrawn with docket void");
  }

  @Test
  void jsonLinesGiveAllThatIsStoredOfHerAndOfNobodyElse() throws IOException {
    String printed = Invocation.run("patient", job, DALVA, "--format", "jsonl").out();

    List<JsonNode> items =
        new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(printed).readAll();
    assertThat(items).hasSameSizeAs(printed.lines().toList()).allMatch(item -> item.has("type"));
    assertThat(printed).contains("Dalva", "56.5", "2026-08-20", "line busy").doesNotContain("Ana");
  }

  @Test
  void changesNothingInTheHistory() throws IOException {
    byte[] before = Files.readAllBytes(clinic.resolve("clinic.db"));

    Invocation.run("patient", job, DALVA, "--as-of", "2026-11-20");

    assertThat(clinic.resolve("clinic.db")).hasBinaryContent(before);
  }

  @Test
  void anUnknownPatientIsAFailureThatPrintsNoRecord() {
    Invocation printed = Invocation.run("patient", job, "000.120.049-72", "--format", "jsonl");

    assertThat(printed.status()).isEqualTo(1);
    assertThat(printed.out()).isEmpty();
    assertThat(printed.err()).contains("has no patient");
  }

  @Test
  void refusesAMissingIdAndAFormatThatItDoesNotHave() {
    assertThat(Invocation.run("patient", job).status()).isEqualTo(2);
    assertThat(Invocation.run("patient", job, DALVA, "--format", "csv").status()).isEqualTo(2);
  }
}
