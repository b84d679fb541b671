package dev.docket.clinic.intake.observations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.input.shape.ShapeRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A last period on 1 January 2026 makes 21 May 20w0d, and 8 October her due date. */
class JoinedObservationsTest {
  private static final String HEADER = "patient,date,name,value\n";
  private static final String BASELINE =
      """
      ana,2026-03-02,lmp,2026-01-01
      ana,2026-03-02,height,160
      ana,2026-03-02,pre_weight,60
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eachPregnancyTakesItsOwnValuesHoweverLateTheyWereRecorded(boolean history)
      throws IOException {
    ShapeRun run =
        check(
            history,
            """
            ana,2026-06-01,lmp,2024-01-01
            ana,2025-02-01,pre_weight,55
            ana,2024-05-20,weight,60
            ana,2024-04-01,fetuses,2
            ana,2025-06-01,weight,57
            ana,2026-12-01,due_date,2026-10-08
            ana,2026-12-01,pre_weight,60
            ana,2026-12-01,height,160
            ana,2026-05-21,weight,64
            """);
    assertThat(run.verdicts("weeks", "bmi", "gain_kg")).containsExactly("20 21.48 5", "20 23.43 4");
    assertThat(run.context()).containsEntry("outside-pregnancy", 1);
    assertThat(run.verdicts("max_gain_kg").get(1))
        .isEqualTo(
            check(false, BASELINE + "ana,2026-05-21,weight,64").verdicts("max_gain_kg").get(0));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theLatestDueDateCountsUnlessItOnlyRestatesTheLastPeriod(boolean history) throws IOException {
    ShapeRun run =
        check(
            history,
            BASELINE
                + """
                ana,2026-03-10,due_date,2026-10-22
                ana,2026-04-10,due_date,2026-10-15
                ana,2026-05-21,due_date,2026-10-08
                ana,2026-05-21,weight,64
                """);
    assertThat(run.verdicts("weeks", "days")).containsExactly("19 0");
    assertThat(run.context()).containsEntry("replaced", 2);
  }

  @Test
  void weighingsBeforeTheLastPeriodOrAfterTheEndAreContext() throws IOException {
    ShapeRun run =
        check(
            false,
            BASELINE
                + """
                ana,2025-12-31,weight,60
                ana,2026-09-20,weight,72
                ana,2026-09-21,weight,66
                ana,2026-11-01,end_date,2026-09-20
                """);
    assertThat(run.verdicts("gain_kg")).containsExactly("12");
    assertThat(run.context()).containsEntry("outside-pregnancy", 2);
  }

  @Test
  void aBadValueIsARejectionOnlyInAPregnancy() throws IOException {
    ShapeRun run =
        check(
            false,
            BASELINE
                + """
                ana,2026-05-21,weight,640
                ana,2020-05-21,weight,640
                rui,2026-05-21,weight,heavy
                bia,2026-05-21,lmp,2026-02-30
                bia,2026-05-21,pre_weight,60
                eva,2026-05-21,lmp,2026-02-30
                """);
    assertThat(run.rejections("line", "code"))
        .containsExactly("5 impossible-weight", "8 no-such-day");
  }

  @Test
  void addsOddDaysToTheSameDaysWeeks() throws IOException {
    String rows = "ana,2026-05-21,days,3\nana,2026-05-21,weight,64\nana,2026-05-21,weeks,20";
    assertThat(check(false, rows).verdicts("weeks", "days")).containsExactly("20 3");
  }

  @Test
  void withNoHistoryTwoWeightsOfOneDayEachGetAVerdict() throws IOException {
    ShapeRun run = check(false, BASELINE + "ana,2026-05-21,weight,64\nana,2026-05-21,weight,65");
    assertThat(run.verdicts("gain_kg", "warnings")).containsExactly("4", "5");
  }

  @Test
  void aHistoryJoinsOneNightToTheNextAndStoresNobodyElse() throws IOException {
    check(true, BASELINE + "rui,2026-03-02,height,180");
    ShapeRun run = check(true, "ana,2026-05-21,weight,64\nrui,2026-05-21,weight,80");
    assertThat(run.verdicts("id", "weeks", "gain_kg")).containsExactly("ana 20 4");
    assertThat(run.summary().at("/history/patients").asInt()).isOne();
  }

  @Test
  void aHistoryKeyedByCpfKnowsHerByHerCnsToo() throws IOException {
    String[] history = {"--history", folder.resolve("h.db").toString(), "--patient-key", "CPF"};
    String sheet =
        "CPF,CNS,height_cm,pre_weight_kg,lmp\n52998224725,700001234567890,160,60,2026-01-01\n";
    ShapeRun.check(Invocation.write(folder.resolve("baselines.csv"), sheet), history);
    String rows = "CPF,CNS,date,name,value\n,700001234567890,2026-05-21,weight,64\n";
    ShapeRun run = ShapeRun.check(Invocation.write(folder.resolve("long.csv"), rows), history);
    assertThat(run.verdicts("weeks", "gain_kg")).containsExactly("20 4");
  }

  @Test
  void plainRowsInAnyFileLendTooAndKeepTheirPlace() throws IOException {
    String plain =
        "id,height_cm,pre_weight_kg,lmp,date,weight_kg\n%s,160,60,2026-01-01,2026-03-12,61\n";
    Invocation.write(folder.resolve("in/a.csv"), plain.formatted("ana"));
    Invocation.write(
        folder.resolve("in/b.csv"),
        HEADER + "bia,2026-05-21,weight,65\nana,2026-05-21,weight,64\n");
    Invocation.write(folder.resolve("in/c.csv"), plain.formatted("bia"));
    ShapeRun run = ShapeRun.check(folder.resolve("in"));
    assertThat(run.verdicts("file", "id", "gain_kg"))
        .containsExactly("a.csv ana 1", "b.csv bia 5", "b.csv ana 4", "c.csv bia 1");
    assertThat(run.summary().get("files")).hasSize(3);
  }

  @Test
  void readsStandardInput() {
    Invocation run =
        Invocation.feed(HEADER + BASELINE + "ana,2026-05-21,weight,64\n", "check", "-");
    assertThat(run.out()).contains("within the range for week 20");
  }

  @Test
  void twoBirthDatesAreTwoPeople() throws IOException {
    String births = "ana,2026-03-02,dob,1990-01-01\nana,2026-03-03,dob,1999-09-09\n";
    ShapeRun run = check(false, BASELINE + births + "ana,2026-05-21,weight,64");
    assertThat(run.rejections("code")).containsExactly("two-people");
  }

  @Test
  void anIdWithThousandsOfRowsIsRefusedIfSheIsPregnant() throws IOException {
    String weighings = "ana,2026-05-21,weight,64\n".repeat(5001);
    assertThat(check(false, weighings).context()).isEqualTo(Map.of("no-pregnancy", 5001));
    assertThat(check(false, BASELINE + weighings).rejections("code"))
        .hasSize(5004)
        .containsOnly("too-many-observations");
  }

  private ShapeRun check(boolean history, String rows) throws IOException {
    Path file = Invocation.write(folder.resolve("long.csv"), HEADER + rows + "\n");
    return history
        ? ShapeRun.check(file, "--history", folder.resolve("h.db").toString())
        : ShapeRun.check(file);
  }
}
