package dev.docket.clinic;

import static dev.docket.clinic.Clinic.BASELINES;
import static dev.docket.clinic.Clinic.WEIGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FollowUpListTest {
  private static final LocalDate LMP = LocalDate.of(2026, 1, 1);

  private Clinic clinic;

  @BeforeEach
  void open(@TempDir Path dir) {
    clinic = new Clinic(dir);
  }

  /** Days count from her last period, and a visit is {@code DAY:KG}. She weighed 60 kg before. */
  @ParameterizedTest
  @CsvSource({
    "286, 280:74, ''",
    "287, 280:74, act post-term",
    "293, 280:74, act post-term",
    "294, 280:74, confirm-outcome past-due",
    "323, 280:74, confirm-outcome past-due not-weighed",
    "324, 280:74, ''",
    "294, 280:74 290:77, confirm-outcome past-due rapid-gain above-range",
    "70, 70:57, ''",
    "70, 70:56.99, act weight-loss below-range",
    "141, 133:62.5 140:65, ''",
    "141, 134:62.5 141:64.99, ''",
    "141, 134:62.5 141:65, act rapid-gain",
    "162, 141:63.5 162:66.5, ''",
    "162, 141:63.5 162:66.51, act rapid-gain",
    "141, 135:63 141:65.5, act rapid-gain",
    "141, 134:62.5 139:65 141:65, act rapid-gain",
    "170, 133:95 140:95, check-record unusual-gain above-range",
    "171, 133:95 140:95, next-visit above-range",
    "171, 140:95, confirm-weight doubted-weight above-range",
    "182, 140:65, ''",
    "183, 140:65, overdue not-weighed",
    "195, 170:66, ''",
    "196, 175:66, ''",
    "196, 174:66, overdue not-weighed",
    "251, 235:70, ''",
    "252, 238:70, ''",
    "252, 237:70, overdue not-weighed",
    "140, 140:63, next-visit below-range"
  })
  void eachThresholdHoldsToTheDayAndTheGram(int now, String visits, String expected)
      throws IOException {
    assertThat(listOn(now, visits)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"2026-07-30, 0", "2026-07-31, 1", "2026-11-27, 1"})
  void aWomanNeverWeighedIsOverdueOnHerFirstNightFromWeek13(
      String night, int lines, @TempDir Path dir) throws IOException {
    Clinic fresh = new Clinic(dir);
    fresh.receive("sheet.csv", Clinic.BASELINES, "A,1.60,60,2026-05-01");

    assertThat(fresh.listOn(night))
        .isEqualTo(Collections.nCopies(lines, "A overdue never-weighed"));
  }

  @Test
  void aWomanWithNoDatingStillRaisesARapidGain(@TempDir Path dir) throws IOException {
    Clinic fresh = new Clinic(dir);
    fresh.receive("weights.csv", Clinic.WEIGHTS, "A,2026-09-12,65", "A,2026-09-18,69");

    assertThat(fresh.listOn("2026-09-20"))
        .singleElement()
        .asString()
        .startsWith("A act rapid-gain");
  }

  @Test
  void theThresholdsAreOptions() throws IOException {
    assertThat(listOn(169, "140:65", "--set", "overdue_weeks=4")).isEqualTo("overdue not-weighed");
  }

  @ParameterizedTest
  @CsvSource({"70, ''", "70.1, A next-visit"})
  void aGainOfZeroOrLessIsNeverListedAsTooMuch(String kg, String expected) throws IOException {
    clinic.receive("a.csv", BASELINES, "A,1.60,70,2026-01-01");
    clinic.receive("b.csv", WEIGHTS, "A,2026-03-12," + kg);
    clinic.night("2026-03-12", "--set", "standard=brazil-2022");

    assertThat(clinic.verdicts("verdict")).containsExactly("excessive");
    assertThat(String.join("", clinic.list())).isEqualTo(expected);
  }

  @Test
  void anEndDateTakesHerOffTheListAtOnce() throws IOException {
    assertThat(listOn(294, "280:74")).startsWith("confirm-outcome");

    clinic.receive("c.csv", "id,end_date", "A,2026-10-12");
    clinic.night("2026-10-23");
    assertThat(clinic.list()).isEmpty();
  }

  @Test
  void aLatestVisitWithLastYearsPeriodIsARecordToCheck() throws IOException {
    clinic.receive("a.csv", BASELINES, "A,1.60,60,2026-05-01");
    clinic.receive("b.csv", WEIGHTS + ",lmp", "A,2026-09-18,65,", "A,2026-09-30,55,2025-05-01");
    clinic.run("2026-10-01", "--reports", "csv,html");
    assertThat(clinic.rows("follow-up.csv", "priority", "visit_date", "warnings"))
        .containsExactly("check-record 2026-09-30 beyond-term no-pre-weight");

    clinic.run("2026-12-01");
    assertThat(clinic.list()).containsExactly("A overdue");
  }

  @Test
  void withNoDatingSheLeavesFortyThreeWeeksAfterHerFirstVisit() throws IOException {
    clinic.receive("a.csv", WEIGHTS, "A," + LMP + ",60");
    clinic.run(LMP.plusDays(300).toString());
    assertThat(clinic.list()).containsExactly("A overdue");

    clinic.run(LMP.plusDays(301).toString());
    assertThat(clinic.list()).isEmpty();
  }

  @Test
  void aWomanWhoIsNeverWeighedBecomesOverdue() throws IOException {
    clinic.receive("a.csv", BASELINES, "A,1.60,60," + LMP);
    clinic.run("2026-03-01");
    assertThat(clinic.list()).isEmpty();

    clinic.run("2026-04-13");
    assertThat(clinic.rows("follow-up.csv", "reasons")).containsExactly("never-weighed");
  }

  @ParameterizedTest
  @CsvSource({"2026-09-24, 0", "2026-09-25, 1"})
  void aStalledExportFailsTheRun(String asOf, int status) {
    clinic.receive("a.csv", WEIGHTS, "A,2026-09-18,65");

    Invocation run = clinic.run(asOf, "--stale-after", "7");

    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out().contains("No new visit for 7 days")).isEqualTo(status == 1);
  }

  @Test
  void nowIsTheMachinesOwnDayByDefault() throws IOException {
    clinic.receive("a.csv", WEIGHTS, "A,2026-09-18,65");

    Invocation.run("run", clinic.job());

    assertThat(Invocation.summary(clinic.latest()).get("asOf").asText())
        .isEqualTo(LocalDate.ofInstant(Invocation.NOW, ZoneId.systemDefault()).toString());
  }

  private String listOn(int now, String visits, String... flags) throws IOException {
    List<String> lines = new ArrayList<>(List.of(WEIGHTS));
    for (String visit : visits.split(" ", -1)) {
      String[] dayAndKg = visit.split(":", -1);
      lines.add("A," + LMP.plusDays(Integer.parseInt(dayAndKg[0])) + "," + dayAndKg[1]);
    }
    clinic.receive("a.csv", BASELINES, "A,1.60,60," + LMP);
    clinic.receive("b.csv", lines.toArray(new String[0]));
    clinic.night(LMP.plusDays(now).toString(), flags);
    return String.join("\n", clinic.rows("follow-up.csv", "priority", "reasons"));
  }
}
