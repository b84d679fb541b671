package dev.docket.clinic;

import static dev.docket.clinic.Clinic.EXPORT;
import static dev.docket.clinic.Clinic.WEIGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A roster says who is in a team's care on one day. */
class RostersTest extends AtTheClinic {
  @Test
  void herTeamAndKeptColumnsComeFromTheNewestRosterThatHasHer() throws IOException {
    clinic.set("\"groupBy\": \"Equipe responsável\", \"keep\": \"phone\"");
    String low = "A;2026-05-01;160;2026-09-18;62;";
    clinic.export("South", "2026-09-21", EXPORT + ";phone", low + "222");
    clinic.run("2026-09-21");
    clinic.export("North", "2026-09-20", EXPORT + ";phone", low + "111");
    clinic.receive("phones.csv", "id,phone,height_m", "A,333,1.60");
    clinic.run("2026-09-22");

    assertThat(clinic.rows("follow-up.csv", "Equipe responsável", "phone"))
        .containsExactly("South 222");
  }

  @Test
  void aWomanWhoLeavesIsAskedAboutForThirtyDaysAndForNothingElse() throws IOException {
    assertThat(night("2026-09-20", "A;2026-05-01;160;2026-09-18;55", B))
        .containsExactly("A act weight-loss below-range");

    assertThat(night("2026-09-21", B)).containsExactly("A confirm-outcome left-roster");
    assertThat(night("2026-10-20", B)).containsExactly("A confirm-outcome left-roster");
    assertThat(night("2026-10-21", B)).isEmpty();

    clinic.receive("visits.csv", WEIGHTS, "A,2026-10-22,56");
    assertThat(night("2026-10-22", B)).containsExactly("A act weight-loss below-range");
  }

  @Test
  void sheHasNotLeftIfAnotherTeamHasHerOrHerPregnancyHasEnded() throws IOException {
    night("2026-09-20", A, B);
    clinic.export("South", "2026-09-21", EXPORT, A);
    clinic.receive("births.csv", "id,end_date", "B,2026-09-19");

    assertThat(night("2026-09-21")).isEmpty();
  }

  @Test
  void aNamedRosterTakesItsTeamAndDayFromItsName() throws IOException {
    clinic.set("\"rosters\": \"team-*.csv\", \"groupBy\": \"team\"");
    clinic.receive("team-north-2026-09-21.csv", EXPORT, B);
    clinic.receive("team-north-2026-09-20.csv", EXPORT, A, B);

    clinic.run("2026-09-22");

    assertThat(clinic.rows("follow-up.csv", "id", "team", "reasons"))
        .containsExactly("A team-north left-roster");
    assertThat(clinic.summary("/rosters/0/day")).isEqualTo("2026-09-21");
  }

  @Test
  void withNoDateARosterIsOfTheNightOnWhichItsContentWasFirstSeen() {
    clinic.set("\"rosters\": \"north.csv\", \"staleAfter\": 3");
    clinic.receive("north.csv", EXPORT, A);

    assertThat(clinic.run("2026-09-20").status()).isZero();
    assertThat(clinic.run("2026-09-22").status()).isZero();
    assertThat(clinic.run("2026-09-23").out()).contains("roster of north is from 2026-09-20");
  }

  @Test
  void aRosterThatMayBeCutOffDropsNobodyUntilALaterDayAgrees() throws IOException {
    String[] ten =
        IntStream.range(0, 10).mapToObj(i -> i + ";2026-08-01;160;-;-").toArray(String[]::new);
    night("2026-09-20", ten);

    clinic.export("North", "2026-09-21", EXPORT, ten[0], ten[1], A);
    for (int again = 0; again < 2; again++) {
      Invocation run = clinic.run("2026-09-21");
      assertThat(run.status()).isOne();
      assertThat(run.out()).contains("North", "lacks 8 of the 10 women");
      assertThat(clinic.list()).isEmpty();
      assertThat(clinic.verdicts("id")).containsExactly("A");
    }

    clinic.export("North", "2026-09-22", EXPORT, ten[0], ten[1], A);
    assertThat(clinic.run("2026-09-22").status()).isZero();
    assertThat(clinic.list()).hasSize(8).allMatch(line -> line.endsWith("confirm-outcome"));
  }

  @Test
  void aStalledExportMakesNobodyOverdueAndIsNamed() throws IOException {
    night("2026-09-20", A);
    assertThat(clinic.run("2026-09-27").out()).doesNotContain("out of date");

    Invocation unguarded = clinic.run("2026-11-15");
    assertThat(unguarded.status()).isZero();
    assertThat(unguarded.out()).contains("roster of North is from 2026-09-20");
    assertThat(clinic.list()).isEmpty();

    clinic.export("South", "2026-11-15", EXPORT, "B;2026-05-01;160;2026-11-15;68");
    assertThat(clinic.run("2026-11-15", "--stale-after", "7").status()).isOne();
    assertThat(Invocation.summary(clinic.latest()).get("failures").toString())
        .contains("North")
        .doesNotContain("South");

    assertThat(night("2026-11-15", A)).containsExactly("A overdue not-weighed");
  }

  @Test
  void aRetiredTeamIsNotStaleAndItsWomenHaveLeft() throws IOException {
    clinic.export("North, 0001", "2026-09-20", EXPORT, A, B);
    clinic.run("2026-09-20");
    clinic.export("South", "2026-10-10", EXPORT, B);
    clinic.set("\"staleAfter\": 7, \"retiredTeams\": [\"North\"]");

    assertThat(clinic.run("2026-10-10").status()).isZero();
    assertThat(clinic.listOn("2026-10-11")).containsExactly("A confirm-outcome left-roster");
  }

  @Test
  void theSameVisitInSeveralRostersGetsOneVerdict() throws IOException {
    clinic.export("South", "2026-09-21", EXPORT, A);
    night("2026-09-21", A, B);

    assertThat(clinic.verdicts("id")).containsExactlyInAnyOrder("A", "B");
    assertThat(clinic.summary("/context")).isEqualTo("3");
  }

  @Test
  void aNewerRosterCorrectsAWeightThoughBothArriveTogether() throws IOException {
    clinic.export("South", "2026-09-20", EXPORT, "A;2026-05-01;160;2026-09-18;56");

    assertThat(night("2026-09-21", A)).isEmpty();
    assertThat(clinic.verdicts("gain_kg", "warnings")).containsExactly("5.00");
  }

  @ParameterizedTest
  @CsvSource({"24, ''", "20, ''", "30, dating-differs"})
  void aTypedAgeMayFitTheVisitOrTheRostersDay(int weeks, String warning) throws IOException {
    clinic.export("North", "2026-10-16", EXPORT + ";IG (DUM) (semanas)", A + ";" + weeks);
    clinic.run("2026-10-16");

    assertThat(clinic.verdicts("warnings")).containsExactly(warning);
  }

  @Test
  void aLineThatCannotBeCutIntoColumnsDoesNotMakeHerLeave() throws IOException {
    night("2026-09-20", "000.104.211-49;2026-05-01;160;-;-", B);

    assertThat(night("2026-09-21", "000.104.211-49;2026-05-01;160;2026-09-21;65;5;5", B))
        .containsExactly("000.104.211-49 check-record rejected-record never-weighed");
  }

  @Test
  void aRosterThatEndsInTheMiddleOfALineDropsNobody() throws IOException {
    night("2026-09-20", A, B);
    clinic.export("North", "2026-09-21", EXPORT, A, "B;2026-0");

    assertThat(clinic.run("2026-09-21", "--allow-rejected", "100%").status()).isOne();
    assertThat(clinic.list()).isEmpty();
  }

  @Test
  void anESusListOfAnotherThemeIsNoRoster() throws IOException {
    night("2026-09-20", A, B);
    clinic.receive(
        "diabetes.csv",
        "Equipe responsável (Nome/INE);North",
        "Lista temática;Diabetes",
        "Gerado em;21/09/2026",
        EXPORT,
        B);

    assertThat(clinic.listOn("2026-09-21")).isEmpty();
  }
}
