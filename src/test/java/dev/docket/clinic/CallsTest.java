package dev.docket.clinic;

import static dev.docket.clinic.Clinic.BASELINES;
import static dev.docket.clinic.Clinic.WEIGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a call, and a worksheet that tells of it, do to the list. A is listed on 2026-09-20. */
class CallsTest {
  private static final String CALLS = "id,contact_date,reached,call_again,contact_note";
  private static final String WORKSHEET =
      "id,List date,Height (cm),phone,Contact date,Reached,Contact note,Outcome,Outcome date,Weight before pregnancy (kg)";

  private Clinic clinic;

  @BeforeEach
  void raiseAnAlarm(@TempDir Path dir) throws IOException {
    clinic = new Clinic(dir);
    clinic.set("\"keep\": \"phone\"");
    clinic.receive("a.csv", BASELINES + ",phone", "A,1.60,60,2026-05-01,111");
    clinic.receive("b.csv", WEIGHTS, "A,2026-09-18,56");
    clinic.night("2026-09-20");
  }

  @ParameterizedTest
  @CsvSource({"'', 2026-09-28", "2026-09-24, 2026-09-24", "2026-12-01, 2026-10-19"})
  void sheWaitsUntilTheDayNamed(String named, LocalDate back) throws IOException {
    clinic.receive("calls.csv", CALLS, "A,2026-09-21,yes," + named + ",eats little");

    assertThat(clinic.run("2026-09-21").status()).isZero();
    assertThat(
            clinic.rows("follow-up.csv", "priority", "contact_date", "call_again", "contact_note"))
        .containsExactly("waiting 2026-09-21 " + back + " eats little");
    assertThat(tonight(back.minusDays(1).toString())).isEqualTo("waiting same");
    assertThat(tonight(back.toString())).isEqualTo("act worse");
  }

  @ParameterizedTest
  @CsvSource({
    "2026-09-21, sim, waiting",
    "2026-09-18, yes, waiting",
    "2026-09-17, yes, act",
    "2026-09-21, Não, act",
    "2026-09-21, no answer, act"
  })
  void onlyACallThatReachedHerAfterHerReasonAroseCounts(String day, String reached, String priority)
      throws IOException {
    clinic.receive("calls.csv", "id,Data do contato,Conseguiu falar", "A," + day + "," + reached);
    clinic.run("2026-09-21");

    assertThat(clinic.rows("follow-up.csv", "priority", "contact_date"))
        .containsExactly(priority + " " + day);
  }

  @ParameterizedTest
  @CsvSource({"2026-09-23, 56, act", "2026-09-20, 56, act", "2026-09-23, 58.4, waiting"})
  void aNewWeighingBringsHerBackOnlyIfItIsAlarming(String day, String kg, String priority)
      throws IOException {
    clinic.receive("calls.csv", CALLS, "A,2026-09-21,yes,,");
    clinic.run("2026-09-21");
    clinic.receive("b.csv", WEIGHTS, "A," + day + "," + kg);

    assertThat(tonight("2026-09-23")).startsWith(priority);
  }

  @Test
  void aCallOrAnOutcomeUnderAMistypedKeyGetsANotice() throws IOException {
    clinic.receive(
        "calls.csv", "id,contact_date,outcome", "A,2026-09-21,", "AA,2026-09-21,", "AB,,loss");

    Invocation run = clinic.run("2026-09-21");

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("no pregnancy on record: 2. One is in calls.csv, line 3.");
  }

  @Test
  void aReasonThatSheLackedOnTheDayOfTheCallBringsHerBack() throws IOException {
    clinic.receive("calls.csv", CALLS, "A,2026-10-28,yes,,");

    assertThat(tonight("2026-10-30")).startsWith("waiting");
    assertThat(clinic.listOn("2026-10-31"))
        .containsExactly("A act weight-loss not-weighed below-range");
  }

  @Test
  void aWeighingThatArrivesWithTheWorksheetWasNotWhatSheWasCalledAbout() throws IOException {
    clinic.receive("worksheet.csv", WORKSHEET, "A,2026-09-20,,,2026-09-21,,,,,");
    clinic.receive("b.csv", WEIGHTS, "A,2026-09-21,55");

    assertThat(tonight("2026-09-21")).startsWith("act");
  }

  @ParameterizedTest
  @CsvSource({
    "'2026-09-22,,,,,', contact-in-future",
    "',,she is well,,,', undated-contact",
    "'Monday,,,,,', ",
    "',,,birth,soon,', not-a-date"
  })
  void aCallThatCannotBeBelievedIsRejected(String cells, String code) throws IOException {
    clinic.receive("worksheet.csv", WORKSHEET, "A,2026-09-20,,," + cells);

    assertThat(tonight("2026-09-21")).startsWith("act");
    assertThat(clinic.rows("rejected.csv", "code"))
        .singleElement()
        .matches(found -> code == null || code.equals(found));
  }

  @Test
  void aCallThatWasWrittenDownBeforeItsDayNeverLetsHerWait() throws IOException {
    clinic.receive("calls.csv", CALLS, "A,2026-09-23,yes,,");
    clinic.run("2026-09-21");

    assertThat(tonight("2026-09-24")).startsWith("act");
  }

  @Test
  void aColumnOfHerOwnRejectsNothing() throws IOException {
    clinic.receive(
        "worksheet.csv", WORKSHEET + ",Peso informado", "A,2026-09-20,,,2026-09-21,yes,,,,,57");

    assertThat(tonight("2026-09-21")).startsWith("waiting");
  }

  @Test
  void anUntouchedWorksheetChangesNothing() throws IOException {
    clinic.receive("worksheet.csv", WORKSHEET, "A,2026-09-20,,000,,,,,,", "Z,2026-09-20,,,,,,,,");

    assertThat(clinic.run("2026-09-21").status()).isZero();
    assertThat(clinic.rows("follow-up.csv", "priority", "phone")).containsExactly("act 111");
    assertThat(clinic.summary("/history/patients")).isEqualTo("1");
  }

  @Test
  void onlyTheCellsThatSheFilledCount() throws IOException {
    clinic.receive("worksheet.csv", WORKSHEET, "A,2026-09-20,,000,,,,,,55");

    assertThat(clinic.run("2026-09-21").status()).isZero();
    assertThat(clinic.rows("follow-up.csv", "priority", "gain_kg", "phone"))
        .containsExactly("next-visit 1.00 111");
  }

  @Test
  void aLaterWorksheetUndoesAWrongOutcomeThoughTheOldOneComesAgain() throws IOException {
    clinic.receive("worksheet.csv", WORKSHEET, "A,2026-09-20,,,2026-09-21,,,loss,2026-09-19,");
    assertThat(tonight("2026-09-21")).isEmpty();
    clinic.receive("worksheet.csv", WORKSHEET, "A,2026-09-20,,,2026-09-22,no,,ongoing,,");
    assertThat(tonight("2026-09-30")).isEqualTo("act new");

    clinic.receive("worksheet.csv", WORKSHEET, "A,2026-09-20,,,2026-09-21,,,loss,2026-09-19,");
    assertThat(tonight("2026-10-01")).isEqualTo("act same");
  }

  @Test
  void aKeptColumnGivesUpItsNameToOneOfTheLists() throws IOException {
    clinic.receive("b.csv", WEIGHTS + ",since", "A,2026-09-18,56,May");
    clinic.run("2026-09-21", "--keep", "since");

    assertThat(clinic.rows("follow-up.csv", "input_since", "since"))
        .containsExactly("May 2026-09-20");
  }

  private String tonight(String asOf) throws IOException {
    clinic.run(asOf);
    return String.join(", ", clinic.rows("follow-up.csv", "priority", "change"));
  }
}
