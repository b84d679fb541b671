package dev.docket.clinic;

import static dev.docket.clinic.Clinic.WEIGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForgetTest {
  private Clinic clinic;

  @BeforeEach
  void open(@TempDir Path dir) {
    clinic = new Clinic(dir);
  }

  @Test
  void noByteOfHerRemainsAndEveryoneElseDoes() throws IOException {
    for (String day : List.of("2026-09-01", "2026-09-18")) {
      List<String> lines = new ArrayList<>(List.of(WEIGHTS + ",name"));
      IntStream.range(0, 1000).forEach(i -> lines.add("p" + i + "," + day + ",65,Ana"));
      lines.add(500, "000.104.211-50," + day + ",77.123,Zuleide");
      clinic.receive("a.csv", lines.toArray(new String[0]));
      clinic.night(day, "--keep", "name");
    }
    String[] traces = {"00010421150", "000.104.211-50", "Zuleide", "77.123"};
    assertThat(bytes()).contains(traces);

    assertThat(Invocation.run("forget", clinic.job(), "00010421150").status()).isZero();

    assertThat(bytes()).doesNotContain(traces);
    clinic.run("2026-09-19");
    assertThat(clinic.list()).hasSize(1000).allMatch(line -> line.startsWith("p"));
  }

  @Test
  void itSaysWhichRunFoldersAndInputsStillNameHer() throws IOException {
    clinic.receive("a.csv", WEIGHTS, "17,2026-09-18,65");
    clinic.night("2026-09-18");
    String without = clinic.latest().toRealPath().getFileName().toString();
    clinic.receive("b.csv", WEIGHTS, "70,2026-09-19,65", "7,2026-09-19,65", "7,2026-09-20,65,5");
    clinic.receive("c.csv", WEIGHTS, "77,2026-09-19,65");
    clinic.run("2026-09-20");

    assertThat(Invocation.run("forget", clinic.job(), "7").out().lines())
        .containsExactly(
            "Erased 7 from the history " + clinic.history() + ".",
            "These run folders still name her:",
            "  " + clinic.latest().resolveSibling(without + "-2"),
            "These inputs still name her, but every run will pass over her lines in them:",
            "  b.csv, line 3 and 1 more");
  }

  @Test
  void aRunWithoutVerdictsInCsvIsNotDeclaredClean() throws IOException {
    clinic.receive(
        "a.csv", Clinic.BASELINES + ",visit_date,weight_kg", "A,1.6,60,2026-05-01,2026-09-18,65");
    clinic.night("2026-09-18", "--reports", "html");

    assertThat(Invocation.run("forget", clinic.job(), "A").out()).contains("may name her");
  }

  @Test
  void aKeyOfTwoColumnsErasesOnlyThatUnitsPatient() throws IOException {
    clinic.receive("a.csv", WEIGHTS + ",unit", "7,2026-09-18,65,North", "7,2026-09-18,65,South");
    clinic.night("2026-09-18", "--patient-key", "unit,id", "--keep", "unit");

    assertThat(Invocation.run("forget", clinic.job(), "7", "--patient-key", "unit,id").err())
        .contains("by unit, id; give one id for each");
    Invocation.run("forget", clinic.job(), "North", "7", "--patient-key", "unit,id");

    clinic.run("2026-09-19", "--patient-key", "unit,id", "--keep", "unit");
    assertThat(clinic.rows("follow-up.csv", "unit")).containsExactly("South");
  }

  @Test
  void anUnknownPatientIsAFailureAndCreatesNoHistory() {
    clinic.receive("a.csv", WEIGHTS, "A,2026-09-18,65");

    Invocation run = Invocation.run("forget", clinic.job(), "B");

    assertThat(run.status()).isOne();
    assertThat(run.out()).contains("has no patient B", "No run folder or input");
    assertThat(clinic.history()).doesNotExist();
  }

  @Test
  void herCallsLinksAndVoidsGoTooAndSoDoesAFileNamedForHer() throws IOException {
    clinic.set("\"patientKey\": \"CPF\"");
    clinic.receive(
        "a.csv", "CPF,CNS,visit_date,weight_kg", "000.104.211-50,700000000000005,2026-09-18,65");
    clinic.receive(
        "Zuleide.csv",
        "CNS,contact_date,contact_note",
        "700000000000005,2026-09-18,lives with her aunt");
    clinic.night("2026-09-18");
    Invocation.run("void", clinic.job(), "00010421150", "2026-09-18");
    String[] traces = {"00010421150", "700000000000005", "her aunt", "Zuleide"};
    assertThat(bytes()).contains(traces);

    assertThat(Invocation.run("forget", clinic.job(), "700000000000005").status()).isZero();

    assertThat(bytes()).doesNotContain(traces);
    clinic.receive("a.csv", "CPF,visit_date,weight_kg", "000.104.211-50,2026-09-18,65");
    clinic.night("2026-09-19");
    assertThat(clinic.verdicts("verdict")).hasSize(1);
  }

  @Test
  void aWomanWhoseOnlyRowWasRejectedIsFoundEverywhere() throws IOException {
    clinic.set("\"patientKey\": \"CPF\"");
    clinic.receive("a.csv", "id,CPF,visit_date,weight_kg", "4471,000.104.211-50,2026-09-18,6O.5");
    clinic.run("2026-09-18");

    assertThat(Invocation.run("forget", clinic.job(), "00010421150").out())
        .contains(clinic.latest().toRealPath().getFileName().toString(), "a.csv, line 2");
  }

  @Test
  void everyRunIsFoundThoughHerChartNumberChanged() throws IOException {
    clinic.set("\"patientKey\": \"CPF\"");
    List<String> runs = new ArrayList<>();
    for (String chart : List.of("4471", "9000", "9001")) {
      clinic.receive(
          "a.csv", "id,CPF,visit_date,weight_kg", chart + ",000.104.211-50,2026-09-18,65");
      clinic.night("2026-09-18");
      runs.add("  " + clinic.latest().resolveSibling(clinic.latest().toRealPath().getFileName()));
    }

    assertThat(Invocation.run("forget", clinic.job(), "00010421150").out().lines())
        .containsSequence(
            "These run folders still name her:", runs.get(0), runs.get(1), runs.get(2));
  }

  @Test
  void theFilesThatCouldNotBeSearchedAreNamed() throws IOException {
    clinic.receive("a.csv", WEIGHTS, "A,2026-09-18,65");
    clinic.receive("referral.pdf", "%PDF-1.7");
    clinic.run("2026-09-18");
    Invocation.write(clinic.latest().resolve("my notes.docx"), "?");

    assertThat(Invocation.run("forget", clinic.job(), "B").out())
        .contains("my notes.docx", "referral.pdf")
        .doesNotContain("No run folder or input");
  }

  private String bytes() throws IOException {
    return Files.readString(clinic.history(), StandardCharsets.ISO_8859_1);
  }
}
