package dev.docket.clinic;

import static dev.docket.clinic.Clinic.BASELINES;
import static dev.docket.clinic.Clinic.EXPORT;
import static dev.docket.clinic.Clinic.WEIGHTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each common slip does, and how it is corrected. */
class SlipsTest extends AtTheClinic {
  @ParameterizedTest
  @ValueSource(strings = {"680", "6O.5"})
  void aRejectedRecordListsHerWithHerTeamAndDatesUntilItIsCorrected(String typed)
      throws IOException {
    clinic.set("\"groupBy\": \"Equipe responsável\"");

    clinic.export("North", "2026-09-20", EXPORT, "A;2026-05-01;160;2026-09-18;" + typed);
    clinic.run("2026-09-20", "--reports", "csv,html");
    assertThat(
            clinic.rows("follow-up.csv", "priority", "reasons", "Equipe responsável", "weeks_now"))
        .containsExactly("check-record rejected-record never-weighed North 20");
    assertThat(clinic.latest().resolve("report.html"))
        .content(UTF_8)
        .containsPattern("record was rejected: the weight at the visit is [^ ]*" + typed);

    assertThat(night("2026-09-21", A)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2026-09-17, A check-record rejected-record", "2026-09-18, ''", "2026-09-19, ''"})
  void aGoodWeighingOfThatDayOrLaterSettlesARejection(String day, String listed)
      throws IOException {
    clinic.receive("a.csv", BASELINES, "A,1.60,60,2026-05-01");
    clinic.receive("b.csv", WEIGHTS, "A,2026-09-18,650");
    clinic.run("2026-09-20");
    clinic.receive("c.csv", WEIGHTS, "A," + day + ",65");

    assertThat(String.join("", clinic.listOn("2026-09-21"))).isEqualTo(listed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A,1.60,60,2026-05-01,2062-09-18,65",
        "A,1.60,60,2026-05-01,,65",
        "A,1.60,600,2026-05-01,,",
        "A,1.60,60,2027-05-01,,"
      })
  void theCorrectedRecordSettlesARejectionThatHasNoUsableDay(String slip) throws IOException {
    String header = BASELINES + ",visit_date,weight_kg";
    clinic.receive("a.csv", header, slip);
    assertThat(clinic.listOn("2026-09-20")).containsExactly("A check-record rejected-record");

    clinic.receive("b.csv", header, "A,1.60,60,2026-05-01,2026-09-18,65");
    assertThat(clinic.listOn("2026-09-21")).isEmpty();
  }

  @Test
  void aRecordThatIsAlreadyStoredIsNoSlipWhenAnEarlierNightRejectsIt() throws IOException {
    clinic.receive("a.csv", BASELINES, "A,1.60,60,2026-05-01");
    clinic.receive("b.csv", WEIGHTS, "A,2026-09-18,65");
    clinic.run("2026-09-20");

    for (String wrong : List.of("2026-09-10", "2026-03-01")) {
      assertThat(clinic.listOn(wrong))
          .isEqualTo(wrong.equals("2026-09-10") ? List.of("A overdue never-weighed") : List.of());
      assertThat(clinic.rows("rejected.csv", "code")).contains("visit-in-future");
    }
    assertThat(clinic.listOn("2026-09-21")).isEmpty();
  }

  @Test
  void aWeighingFromBeforeHerLastPeriodIsContextOnlyInARoster() throws IOException {
    clinic.receive("visits.csv", EXPORT, "B;2026-05-01;160;2026-01-10;60");
    clinic.export("North", "2026-07-01", EXPORT, "A;2026-05-01;160;2026-01-10;60");

    assertThat(clinic.run("2026-07-01").out()).containsPattern("1 record .*before her last period");
    assertThat(clinic.rows("rejected.csv", "id", "code")).containsExactly("B visit-before-lmp");
    assertThat(night("2026-08-20", "A;2026-05-01;160;2026-01-10;60"))
        .contains("A overdue never-weighed");
  }

  @ParameterizedTest
  @CsvSource({
    "160, 106, 23.43 conflicting-heights",
    "106, 160, 23.43 conflicting-heights",
    "160, 170, 20.76 conflicting-heights",
    "160, 165, 22.03"
  })
  void aUsualHeightBeatsAnUnusualOne(int first, int then, String expected) throws IOException {
    night("2026-09-18", "A;2026-05-01;" + first + ";2026-09-18;65");
    night("2026-09-25", "A;2026-05-01;" + then + ";2026-09-25;65,4");

    assertThat(clinic.verdicts("bmi", "warnings")).containsExactly(expected);
  }

  @Test
  void aWeighingThatItsTeamsNewerRosterNoLongerHasIsWithdrawn() throws IOException {
    night("2026-09-18", A);
    assertThat(night("2026-09-28", "A;2026-05-01;160;2026-09-28;69"))
        .first()
        .asString()
        .contains("act");

    assertThat(night("2026-09-29", A)).isEmpty();

    assertThat(night("2026-09-30", "A;2026-05-01;160;2026-09-28;69")).hasSize(1);
  }

  @Test
  void herOnlyWeighingIsWithdrawnWhenTheRosterHasNone() throws IOException {
    assertThat(night("2026-09-18", "A;2026-05-01;160;2026-09-18;55")).hasSize(1);

    assertThat(night("2026-09-19", "A;2026-05-01;160;-;-"))
        .containsExactly("A overdue never-weighed");
  }

  @Test
  void anotherTeamsOlderWeighingWithdrawsNothing() throws IOException {
    night("2026-09-18", A);
    night("2026-09-28", "A;2026-05-01;160;2026-09-28;69");
    clinic.export("South", "2026-09-29", EXPORT, A);

    assertThat(clinic.listOn("2026-09-29")).containsExactly("A act rapid-gain above-range");
  }

  @ParameterizedTest
  @CsvSource({"2026-05-15, 19", "2026-07-24, 9", "2026-02-06, 33"})
  void aNewerRostersLastPeriodRedatesThePregnancy(String lmp, int weeks) throws IOException {
    night("2026-09-18", A);
    night("2026-09-25", "A;" + lmp + ";160;2026-09-25;66");

    assertThat(clinic.verdicts("weeks", "gain_kg", "kg_per_week"))
        .containsExactly(weeks + " 6.00 1.00");
  }

  @Test
  void aLastPeriodThatPutsAVisitPastFortyThreeWeeksChangesNothing() throws IOException {
    night("2026-09-18", A);

    assertThat(night("2026-09-19", "A;2025-05-01;160;2026-09-18;65"))
        .containsExactly("A check-record conflicting-dating");
    assertThat(clinic.verdicts("weeks", "verdict")).containsExactly("20 normal");

    assertThat(night("2026-09-20", A)).isEmpty();
  }

  @Test
  void aLastPeriodAfterAllHerVisitsOpensAnotherPregnancy() throws IOException {
    night("2026-09-18", A);
    night("2027-03-01", "A;2026-11-01;160;2027-03-01;66");

    assertThat(clinic.verdicts("weeks", "warnings")).containsExactly("17 no-pre-weight");
  }

  @Test
  void onlyTheSameTeamsNewerRosterCorrectsABirthDate() throws IOException {
    String header = EXPORT + ";Data de nascimento";
    clinic.export("North", "2026-09-20", header, A + ";1909-01-01");
    clinic.run("2026-09-20");
    clinic.export("North", "2026-09-21", header, A + ";1990-01-01");
    assertThat(clinic.run("2026-09-21").status()).isZero();

    clinic.export("South", "2026-09-22", header, A + ";1999-05-05");
    clinic.run("2026-09-22");
    assertThat(clinic.rows("rejected.csv", "code")).contains("two-birth-dates");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2027-09-20", "2025-09-20"})
  void anUndatedBaselineOutlastsANightWithTheWrongDay(String wrong) throws IOException {
    clinic.emptyInbox();
    clinic.receive(
        "a.csv", WEIGHTS + ",lmp,height_m", "A,2026-07-10,55,2026-05-01,1.60", "A,2026-07-24,55,,");
    clinic.night("2026-07-25");
    clinic.receive("sheet.csv", "id,pre_weight_kg", "A,60");
    clinic.night(wrong);

    assertThat(clinic.listOn("2026-07-26")).containsExactly("A act weight-loss below-range");
  }

  @ParameterizedTest
  @CsvSource({"C, 2026-07-24, estimated-pre-weight", "A, 2026-06-20, outside-table"})
  void aStandInOrAWeekOutsideTheTableIsUnratedAndListsNobody(String id, String day, String warning)
      throws IOException {
    clinic.set("\"options\": {\"standard\": \"brazil-2022\"}");

    assertThat(night(day, id + ";2026-05-01;160;" + day + ";60")).isEmpty();
    assertThat(clinic.verdicts("verdict", "warnings")).containsExactly("unrated " + warning);
  }

  @Test
  void aDoubtedWeightKeepsItsVerdictAndShowsBothWeights() throws IOException {
    night("2026-09-18", A);
    night("2026-10-02", "A;2026-05-01;160;2026-10-02;76");

    assertThat(clinic.verdicts("verdict", "warnings")).containsExactly("excessive doubted-weight");
    assertThat(clinic.rows("follow-up.csv", "priority", "weight_kg", "previous_weight_kg"))
        .containsExactly("confirm-weight 76 65");

    assertThat(night("2026-10-16", "A;2026-05-01;160;2026-10-16;67")).isEmpty();
    assertThat(clinic.verdicts("previous_verdict", "kg_per_week")).containsExactly("normal 0.50");
  }
}
