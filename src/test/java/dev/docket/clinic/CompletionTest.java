package dev.docket.clinic;

import static dev.docket.clinic.Clinic.BASELINES;
import static dev.docket.clinic.Clinic.WEIGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whose a record is, which pregnancy it is of, and what it borrows. */
class CompletionTest {
  private static final String UNDATED = "id,height_m,pre_weight_kg";
  private static final String DATED = WEIGHTS + ",lmp";

  private Clinic clinic;

  @BeforeEach
  void open(@TempDir Path dir) {
    clinic = new Clinic(dir);
  }

  @Test
  void aRecordWithNoWeightIsContextAndACpfMatchesWithoutItsPunctuation() throws IOException {
    clinic.receive("a.csv", WEIGHTS, "00010421150,2026-09-18,65");
    clinic.receive("b.csv", BASELINES, "000.104.211-50,1.60,60,2026-05-01");
    clinic.night("2026-10-01");

    assertThat(clinic.verdicts("id", "verdict", "weeks")).containsExactly("00010421150 normal 20");
    assertThat(Invocation.summary(clinic.latest()).get("context").asInt()).isOne();
    assertThat(Invocation.summary(clinic.latest()).get("asOf").asText()).isEqualTo("2026-10-01");
  }

  @Test
  void weightsUnderAnUnknownHeaderDoNotPassInSilence() {
    clinic.receive("a.csv", "id,visit_date,weight_lb", "A,2026-09-18,140");
    clinic.receive("b.csv", "id,visit_date,PESO_ATU", "B,2026-09-18,65");

    assertThat(clinic.run("2026-10-01").out())
        .contains("b.csv: it has visit dates but no column of weights")
        .doesNotContain("a.csv");
  }

  @Test
  void aVisitIsJudgedAsItWouldBeWithoutAHistory() throws IOException {
    clinic.receive(
        "a.csv",
        "id,height_in,pre_weight_lb,weight_lb,visit_date,weeks,fetuses,age,due_date,end_date",
        "A,64,130,155.25,2026-09-18,24.3,2,17,,",
        "B,64.5,130.123456789012345678,140,2026-09-18,9,1,30,2027-01-05,",
        "C,64,130,155,2026-09-18,39,,,,2026-09-17");
    String[] columns = {"verdict", "bmi", "gain_kg", "min_gain_kg", "weeks", "days", "warnings"};
    Invocation.run("check", clinic.folder().resolve("in"), "--output", clinic.latest().getParent());
    List<String> plain = clinic.verdicts(columns);

    clinic.night("2026-10-01");

    assertThat(clinic.verdicts(columns)).hasSize(3).isEqualTo(plain);
  }

  @Test
  void whatCannotBeFiledIsRejected() throws IOException {
    clinic.receive(
        "a.csv",
        "id;visit_date;weight_kg;birth_date;lmp",
        ";2026-09-18;65;;",
        "7,00001E+14;2026-09-18;65;;",
        "A;;65;;",
        "B;2026-10-02;65;;",
        "C;2026-09-18;65;1990-01-01;",
        "C;2026-09-19;80;1999-05-05;",
        "D;;;;2026-10-02",
        "1E5;2026-10-01;65;;");
    clinic.night("2026-10-01");

    assertThat(clinic.rows("rejected.csv", "code"))
        .containsExactly(
            "missing-key",
            "mangled-key",
            "undated-weight",
            "visit-in-future",
            "two-birth-dates",
            "two-birth-dates",
            "pregnancy-in-future");
    assertThat(clinic.rows("follow-up.csv", "id", "reasons"))
        .containsExactlyInAnyOrder(
            "A rejected-record",
            "B rejected-record",
            "C rejected-record",
            "D rejected-record",
            "1E5 not-assessed");
  }

  @Test
  void unitsThatShareChartNumbersAreKeptApartByTheKey() throws IOException {
    clinic.receive(
        "a.csv", BASELINES + ",unit", "7,1.60,60,2026-05-01,North", "7,1.60,50,2026-05-01,South");
    clinic.receive("b.csv", WEIGHTS + ",unit", "7,2026-09-18,65,North", "7,2026-09-18,65,South");
    clinic.night("2026-10-01", "--patient-key", "unit,id");
    assertThat(clinic.verdicts("gain_kg")).containsExactly("5.00", "15.00");

    assertThat(clinic.run("2026-10-02").err()).contains("patientKey is now id");
  }

  @ParameterizedTest
  @CsvSource({"2026-06-26, 5.00", "2026-06-27, ''"})
  void lastPeriodsWithinEightWeeksAreOnePregnancy(String lmp, String gain) throws IOException {
    clinic.receive("a.csv", BASELINES, "A,1.60,60,2026-05-01");
    clinic.receive("b.csv", DATED, "A,2026-11-18,65," + lmp);
    clinic.night("2026-11-20");

    assertThat(clinic.verdicts("gain_kg")).containsExactly(gain);
  }

  @Test
  void aSecondPregnancyBorrowsHerHeightButNoWeightOrDating() throws IOException {
    clinic.receive("a.csv", BASELINES, "A,1.60,60,2025-01-01");
    clinic.receive("b.csv", WEIGHTS, "A,2025-10-28,72", "A,2025-10-29,72");
    clinic.night("2025-11-01");
    assertThat(clinic.verdicts("weeks", "days")).containsExactly("42 6", "");

    clinic.receive("c.csv", DATED, "A,2026-09-18,70,2026-05-01");
    clinic.night("2026-10-01");
    assertThat(clinic.verdicts("verdict", "warnings")).containsExactly("unrated no-pre-weight");
  }

  @Test
  void anUndatedBaselineStaysInThePregnancyWhereItWasFirstPlaced() throws IOException {
    clinic.receive("sheet.csv", UNDATED, "A,1.60,60");
    clinic.receive("visits.csv", DATED, "A,2025-05-21,65,2025-01-01");
    clinic.run("2025-06-01");
    assertThat(clinic.verdicts("gain_kg")).containsExactly("5.00");

    clinic.receive("visits.csv", DATED, "A,2026-09-18,70,2026-05-01");
    clinic.run("2026-10-01");
    assertThat(clinic.verdicts("warnings")).containsExactly("no-pre-weight");

    clinic.receive("sheet.csv", UNDATED, "A,1.60,66");
    clinic.run("2026-10-02");
    assertThat(clinic.verdicts("gain_kg")).containsExactly("4.00");
  }

  @Test
  void anUndatedBaselineJoinsThePregnancyUnderWayElseTheNext() throws IOException {
    clinic.receive("a.csv", DATED, "A,2026-09-18,65,2026-05-01", "B,2025-05-21,65,2025-01-01");
    clinic.night("2026-09-19");
    clinic.receive("b.csv", UNDATED, "A,1.60,60", "B,1.60,61");
    clinic.night("2026-09-20");
    clinic.receive("c.csv", DATED, "A,2026-09-21,65,", "B,2026-09-21,65,2026-05-01");
    clinic.night("2026-09-21");

    assertThat(clinic.verdicts("gain_kg")).containsExactly("5.00", "4.00");
  }

  @Test
  void whereRecordsDisagreeTheLatestRunWinsThenTheLatestVisit() throws IOException {
    String header = DATED + ",height_m,pre_weight_kg";
    clinic.receive(
        "a.csv",
        header,
        "A,2026-09-10,64,2026-05-01,1.60,59",
        "A,2026-09-01,63,2026-05-01,1.60,58",
        "A,2026-09-18,65,,,");
    clinic.night("2026-10-01");
    assertThat(clinic.verdicts("gain_kg")).containsExactly("5.00", "5.00", "6.00");

    clinic.receive("b.csv", header, "A,2026-08-01,62,,,61", "A,2026-09-18,65,,,");
    clinic.night("2026-10-02");
    assertThat(clinic.verdicts("gain_kg")).containsExactly("1.00", "4.00");
  }

  @ParameterizedTest
  @CsvSource({"2026-08-06, 4.00 estimated-pre-weight", "2026-08-07, no-pre-weight"})
  void herFirstWeightUpToThirteenWeeksAndSixDaysStandsIn(String first, String expected)
      throws IOException {
    clinic.receive("a.csv", BASELINES, "A,1.60,,2026-05-01");
    clinic.receive("b.csv", WEIGHTS, "A,2026-09-18,65", "A," + first + ",61");
    clinic.night("2026-10-01");

    assertThat(clinic.verdicts("gain_kg", "warnings")).first().isEqualTo(expected);
  }

  @Test
  void twoWeightsForOneDayAreUnratedUntilALaterRunSettlesIt() throws IOException {
    clinic.receive("a.csv", BASELINES, "A,1.60,60,2026-05-01");
    clinic.receive("b.csv", WEIGHTS, "A,2026-09-18,65", "A,2026-09-18,65.0", "A,2026-09-18,63");
    clinic.night("2026-10-01");
    assertThat(clinic.verdicts("verdict", "warnings"))
        .hasSize(3)
        .containsOnly("unrated conflicting-weights");
    assertThat(clinic.rows("follow-up.csv", "priority", "warnings"))
        .containsExactly("check-record conflicting-weights");

    clinic.receive("c.csv", WEIGHTS, "A,2026-09-18,65", "A,2026-09-18,65.0");
    clinic.night("2026-10-02");
    assertThat(clinic.verdicts("verdict")).containsExactly("normal", "normal");
    assertThat(clinic.list()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"2026-08-01", "2026-01-05", "2026-05-20"})
  void aMistypedLastPeriodInTheSheetCanBeCorrected(String mistyped) throws IOException {
    clinic.receive("visits.csv", WEIGHTS, "A,2026-09-18,65");
    clinic.receive("sheet.csv", BASELINES, "A,1.60,60," + mistyped);
    clinic.run("2026-10-01");
    clinic.receive("sheet.csv", BASELINES, "A,1.60,60,2026-05-01");
    clinic.run("2026-10-02");

    assertThat(clinic.verdicts("verdict", "weeks")).containsExactly("normal 20");
    assertThat(clinic.list()).isEmpty();
  }

  @Test
  void aMistypedLastPeriodAtOneVisitDoesNotHideHerLaterVisits() throws IOException {
    clinic.receive(
        "a.csv",
        DATED + ",height_m,pre_weight_kg",
        "A,2026-08-10,61,2026-08-01,1.60,60",
        "A,2026-09-18,65,2026-05-01,1.60,60",
        "A,2026-10-02,68,,,");
    clinic.night("2026-10-03");

    assertThat(clinic.rows("follow-up.csv", "priority", "visit_date", "weeks_now"))
        .containsExactly("act 2026-10-02 22");
  }

  @Test
  void aPregnancySoonAfterALossIsNotTakenForATypingError() throws IOException {
    clinic.receive("a.csv", BASELINES, "A,1.60,60,2026-05-01");
    clinic.night("2026-07-01");
    clinic.receive("b.csv", BASELINES, "A,1.60,58,2026-01-05");
    clinic.receive("c.csv", WEIGHTS, "A,2026-03-01,59", "A,2026-09-18,65");
    clinic.receive("d.csv", BASELINES, "A,1.60,60,2026-05-01");
    clinic.night("2026-10-01");

    assertThat(clinic.verdicts("weeks", "gain_kg")).containsExactly("7 1.00", "20 5.00");
  }

  @Test
  void keptColumnsComeFromAnyFileAndOnlyOneThatNoFileFillsIsRemarkedOn() throws IOException {
    clinic.receive("a.csv", BASELINES + ",name,unit", "A,1.60,60,2026-05-01,Ana,North");
    clinic.receive("b.csv", WEIGHTS, "A,2026-09-18,69");

    Invocation run = clinic.run("2026-10-01", "--keep", "name,phnoe", "--group-by", "unit");

    assertThat(clinic.verdicts("name")).containsExactly("Ana");
    assertThat(clinic.rows("follow-up.csv", "name", "unit")).containsExactly("Ana North");
    assertThat(run.out()).containsOnlyOnce("\"phnoe\"").doesNotContain("\"name\"", "\"unit\"");
  }
}
