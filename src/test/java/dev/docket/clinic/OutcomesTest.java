package dev.docket.clinic;

import static dev.docket.clinic.Clinic.EXPORT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An outcome or a postnatal visit takes the right woman off the list. */
class OutcomesTest extends AtTheClinic {
  private static final String LOSING = "A;2026-05-01;160;2026-09-18;55";
  private static final String WEIGHED_AGAIN = "A;2026-05-01;160;2026-10-02;55";
  private static final String NEXT_PREGNANCY = "A;2027-01-01;160;2027-06-01;65";
  private static final String ALARM = "A act weight-loss below-range";
  private static final String POSTNATAL = EXPORT + ";Última consulta de puerpério";

  @ParameterizedTest
  @ValueSource(strings = {"birth", "loss", "moved", "death", "Parto", "ABORTO", "mudança", "óbito"})
  void anOutcomeEndsThePregnancy(String outcome) throws IOException {
    assertThat(night("2026-09-20", LOSING)).containsExactly(ALARM);
    clinic.receive("outcomes.csv", "id,desfecho", "A," + outcome);

    assertThat(night("2026-09-21", LOSING)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "2026-09-18, '', unrated",
    "2026-09-19, '', insufficient",
    "2026-05-01, " + ALARM + ", insufficient"
  })
  void aPostnatalDateCountsOnlyAfterHerLastPeriod(String day, String listed, String verdict)
      throws IOException {
    clinic.export("North", "2026-09-20", POSTNATAL, LOSING + ";" + day);

    assertThat(String.join("", clinic.listOn("2026-09-20"))).isEqualTo(listed);
    assertThat(clinic.verdicts("verdict")).containsExactly(verdict);
  }

  @ParameterizedTest
  @ValueSource(strings = {"A,loss,", "A,loss,2027-01-01"})
  void anOldRowInTheSheetDoesNotEndHerNextPregnancy(String rowLater) throws IOException {
    clinic.receive("outcomes.csv", "id,outcome,lmp", "A,loss,");
    assertThat(night("2026-09-20", LOSING)).isEmpty();

    clinic.receive("outcomes.csv", "id,outcome,lmp", rowLater);
    assertThat(night("2027-06-01", NEXT_PREGNANCY)).containsExactly("A check-record not-assessed");
  }

  @Test
  void anOutcomeWithNoPregnancyOpenEndsNone() throws IOException {
    clinic.receive("outcomes.csv", "id,outcome", "A,birth");
    clinic.run("2026-06-01");

    assertThat(night("2026-09-20", LOSING)).containsExactly(ALARM);
  }

  @ParameterizedTest
  @CsvSource({
    "'moved,', " + ALARM,
    "'moved,2026-09-19', " + ALARM,
    "'loss,', A confirm-outcome weighed-after-outcome",
    "'loss,2026-09-19', ''"
  })
  void aLaterWeighingInARosterQuestionsAnOutcome(String outcome, String listed) throws IOException {
    clinic.receive("outcomes.csv", "id,outcome,end_date", "A," + outcome);
    assertThat(night("2026-09-20", LOSING)).isEmpty();

    assertThat(String.join("", night("2026-10-02", WEIGHED_AGAIN))).isEqualTo(listed);
  }

  @Test
  void onlyAnEmptyCellInTheTeamsNewerRosterTakesAPostnatalDateBack() throws IOException {
    clinic.export("North", "2026-09-20", POSTNATAL, LOSING + ";2026-09-19");
    clinic.run("2026-09-20");
    assertThat(night("2026-09-21", LOSING)).isEmpty();

    clinic.export("North", "2026-09-22", POSTNATAL, LOSING + ";-");
    assertThat(clinic.listOn("2026-09-22")).containsExactly(ALARM);
  }

  @Test
  void aLaterWeighingWithAPostnatalDateQuestionsNothing() throws IOException {
    clinic.receive("outcomes.csv", "id,outcome", "A,birth");
    night("2026-09-20", LOSING);
    clinic.export("North", "2026-10-02", POSTNATAL, WEIGHED_AGAIN + ";2026-10-02");

    assertThat(clinic.listOn("2026-10-02")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"loss,", "loss,2026-09-19", ",2026-09-19"})
  void ongoingUndoesAWrongOutcomeThoughItsRowStaysInTheInbox(String wrong) throws IOException {
    clinic.receive("outcomes.csv", "id,outcome,end_date", "A," + wrong);
    assertThat(night("2026-09-20", LOSING)).isEmpty();

    clinic.receive("undo.csv", "id,outcome", "A,em curso");
    assertThat(night("2026-09-21", LOSING)).containsExactly(ALARM);
    assertThat(night("2026-09-22", LOSING)).containsExactly(ALARM);

    clinic.receive("births.csv", "id,outcome,end_date", "A,birth,2026-09-23");
    assertThat(night("2026-09-23", LOSING)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"ongoing, true", "ongoing, false", "'', true"})
  void anOutcomeCanBeTakenBackAndGivenAgain(String undo, boolean inOneSheet) throws IOException {
    night("2026-09-19", LOSING);
    int day = 20;
    for (String outcome : List.of("loss", undo, "loss", undo)) {
      clinic.receive(
          inOneSheet ? "outcomes.csv" : day + ".csv", "id,outcome", "A," + outcome, day + ",");
      clinic.night("2026-09-" + day++);
      assertThat(clinic.list()).hasSize(outcome.equals("loss") ? 0 : 1);
    }
  }

  @Test
  void anUnreadableOutcomeRejectsItsRowAndHerWeighingIsStillStored() throws IOException {
    clinic.receive("a.csv", "id,outcome", "B,twins");
    clinic.receive("b.csv", EXPORT + ";outcome;postnatal_date", A + ";healthy;", B + ";;soon");
    clinic.run("2026-09-20");

    assertThat(clinic.rows("rejected.csv", "code"))
        .containsExactly("unknown-outcome", "unknown-outcome", "not-a-date");
    assertThat(clinic.rows("follow-up.csv", "priority", "verdict"))
        .containsExactly("check-record normal", "check-record normal");
  }
}
