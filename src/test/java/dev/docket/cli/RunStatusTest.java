package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When a run that finished counts as a failure. */
class RunStatusTest {
  @TempDir Path dir;
  private NightJob night;

  @BeforeEach
  void writeTheInput() throws IOException {
    night = new NightJob(dir);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "allowRejected": 0                              | 1
          "allowRejected": "25%"                          | 0
          "allowRejected": "24.9%"                        | 1
          "allowRejected": 1, "failOn": ["excessive"]     | 1
          "allowRejected": 1, "failOn": ["unrated"]       | 0
          """)
  void allowRejectedAndFailOnSetTheStatusButTheRunIsPublished(String keys, int status)
      throws IOException {
    assertThat(Invocation.run("run", night.with(keys)).status()).isEqualTo(status);
    assertThat(Invocation.summary(night.latest()).get("exit_status").asInt()).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({"adolescent, 1", "normal, 1", "'excessive,weight-loss', 0", "adolescents, 2"})
  void aVerdictOrAWarningThatOccursFailsTheRun(String failOn, int status) {
    String visits = "height_m,pre_weight_kg,weight_kg,weeks,age\n1.60,60,65,20,16\n";

    assertThat(Invocation.feed(visits, "check", "-", "--fail-on", failOn).status())
        .isEqualTo(status);
  }

  @Test
  void aRunWithNoCaseFails() throws IOException {
    Path job = night.plain();
    Files.delete(dir.resolve("in/visits.csv"));

    Invocation run = Invocation.run("run", job);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("no case was found");
  }

  @Test
  void quietSpeaksOnlyOfFailure() throws IOException {
    assertThat(Invocation.run("run", night.with("\"allowRejected\": 1"), "--quiet"))
        .isEqualTo(new Invocation(0, "", ""));
    assertThat(Invocation.run("run", night.plain(), "--quiet").err())
        .contains("1 of 4 records was rejected");
  }

  @Test
  void aScheduledRunPrintsCausesAndPlacesButNoValueOfAPatients() throws IOException {
    Path visits =
        Invocation.write(
            dir.resolve("other/visits.csv"),
            "id,height_m,pre_weight_kg,weight_kg,birth_date\n52998224725,1.60,60,68O,1999-04-03\n11144477735,1.60,60,68,31/02/1998\n");
    Invocation.write(
        dir.resolve("other/no-header.csv"),
        "Amarilis;52998224725;61,5\nBenedita;11144477735;70,5\n");

    Invocation run =
        Invocation.run("check", visits.getParent(), "--output", dir.resolve("out"), "--quiet");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains(
            "2 rejected",
            "visits.csv:2:",
            "(weight_kg)",
            "visits.csv:3:",
            "(birth_date)",
            "no-header.csv")
        .doesNotContain("52998224725", "11144477735", "68O", "1998", "Amarilis");
    assertThat(dir.resolve("out/latest/rejected.csv")).content().contains("68O");
  }
}
