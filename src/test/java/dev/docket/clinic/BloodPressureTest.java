package dev.docket.clinic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a reading to the list. A is 20w0d and within range on 2026-09-18. */
class BloodPressureTest {
  private static final String VISITS = "id;visit_date;weight_kg;blood_pressure";
  private static final String READINGS = "id;blood_pressure_date;blood_pressure";

  private Clinic clinic;

  @BeforeEach
  void open(@TempDir Path dir) {
    clinic = new Clinic(dir);
    clinic.receive("sheet.csv", Clinic.BASELINES, "A,1.60,60,2026-05-01");
    clinic.receive("weights.csv", Clinic.WEIGHTS, "A,2026-09-18,65");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "139/89|''",
        "12x8|''",
        "-|''",
        "140/70|A act high-pressure",
        "120 X 90 mmHg|A act high-pressure",
        "15x9|A act high-pressure",
        "14,5 por 8|A act high-pressure",
        "159/109|A act high-pressure",
        "160/80|A act severe-pressure",
        "15/11|A act severe-pressure",
        "alta|A check-record unusable-pressure",
        "80/120|A check-record unusable-pressure",
        "1200/80|A check-record unusable-pressure",
        "0/0|A check-record unusable-pressure"
      })
  void aReadingIsJudgedAndNeverCostsTheRowItsWeighing(String cell, String line) throws IOException {
    clinic.receive("weights.csv", VISITS, "A;2026-09-18;65;" + cell);

    assertThat(tonight("2026-09-20")).isEqualTo(line);
    assertThat(clinic.verdicts("verdict")).containsExactly("normal");
  }

  @ParameterizedTest
  @CsvSource({
    "systolic;diastolic, 150;95, A act high-pressure",
    "PAS (mmHg);PAD (mmHg), 16;10, A act severe-pressure",
    "Pressão sistólica;Pressão diastólica, 170;, A act severe-pressure unusable-pressure",
    "Systolic BP (mmHg);Diastolic BP (mmHg), 120;80, ''",
    "PA (mmHg), 150x95, A act high-pressure"
  })
  void itIsFoundUnderItsUsualHeaders(String header, String cells, String line) throws IOException {
    clinic.receive("pressures.csv", "id;visit_date;" + header, "A;2026-09-19;" + cells);

    assertThat(tonight("2026-09-20")).isEqualTo(line);
  }

  @ParameterizedTest
  @CsvSource({
    "2026-09-19;120/80, ''",
    "2026-09-18;120/80, A act high-pressure",
    "2026-09-17;120/80, A act high-pressure",
    ";120/80, A act high-pressure",
    "2026-09-19;120/800, A act high-pressure unusable-pressure",
    "2027-09-19;120/80, A act high-pressure unusable-pressure"
  })
  void onlyANormalReadingOnALaterDayEndsIt(String next, String line) throws IOException {
    clinic.receive("weights.csv", VISITS, "A;2026-09-18;65;150/95");
    clinic.night("2026-09-20");
    clinic.receive("pressures.csv", READINGS, "A;" + next);

    assertThat(tonight("2026-09-21")).isEqualTo(line);
  }

  @ParameterizedTest
  @CsvSource({
    "65;120/80;2026-09-19;65;150/95, A act high-pressure",
    "65;150/95;2026-09-19;65;120/80, ''",
    "65;150/95;2026-09-19;65;, A act high-pressure",
    "65;120/80;2026-09-19;;170/115, A act severe-pressure",
    ";170/115;;;, A act severe-pressure"
  })
  void aWideSheetGivesEachVisitItsReading(String cells, String line) throws IOException {
    clinic.receive("wide.csv", "id;Data 1;Peso 1;PA 1;Data 2;Peso 2;PA 2", "A;2026-09-18;" + cells);

    assertThat(tonight("2026-09-20")).isEqualTo(line);
  }

  @Test
  void aWideSheetsPressureIsNotLentToALaterVisit() throws IOException {
    clinic.receive(
        "wide.csv",
        "id;Data 1;Peso 1;PA 1;Data 2;PA 2;Data 3;Peso 3",
        "A;2026-09-18;65;120/80;2026-09-19;150/95;2026-09-20;65");

    assertThat(tonight("2026-09-20")).isEqualTo("A act high-pressure");
  }

  @Test
  void aDeathAfterABirthEndsTheAlarm() throws IOException {
    clinic.receive("births.csv", "id,end_date,outcome", "A,2026-09-18,birth");
    clinic.receive("pressures.csv", READINGS, "A;2026-09-19;170/115");
    assertThat(tonight("2026-09-20")).isEqualTo("A act severe-pressure");
    clinic.receive("calls.csv", "id,contact_date,reached,outcome", "A,2026-09-21,no,death");

    assertThat(tonight("2026-09-21")).isEmpty();
  }

  @Test
  void resavingOneOfADaysTwoCallsChangesNothing() throws IOException {
    clinic.receive("pressures.csv", READINGS, "A;2026-09-19;150/95");
    clinic.night("2026-09-19");
    clinic.receive("morning.csv", "id,contact_date,reached", "A,2026-09-20,no");
    clinic.night("2026-09-20");
    clinic.receive("evening.csv", "id,contact_date,reached", "A,2026-09-20,yes");
    String waiting = tonight("2026-09-21");
    clinic.receive("morning.csv", "id;contact_date;reached", "A;2026-09-20;no");

    assertThat(tonight("2026-09-22")).isEqualTo(waiting).doesNotContain("A act");
  }

  @Test
  void aRetypedReadingClearsTheCheck() throws IOException {
    clinic.receive("pressures.csv", READINGS, "A;2026-09-18;12080");
    clinic.night("2026-09-20");
    clinic.receive("pressures.csv", READINGS, "A;2026-09-18;120/80");

    assertThat(tonight("2026-09-21")).isEmpty();
  }

  @Test
  void aBadWeightDoesNotCostTheRowItsReading() throws IOException {
    clinic.receive("more.csv", VISITS, "A;2026-09-19;650;170/115");

    assertThat(tonight("2026-09-20")).isEqualTo("A act severe-pressure rejected-record");
  }

  @Test
  void aReadingFromBeforeThePregnancyListsNobody() throws IOException {
    clinic.receive("pressures.csv", READINGS, "A;2026-04-30;170/115");

    assertThat(tonight("2026-09-20")).isEmpty();
  }

  @Test
  void theSickestComeFirstAndEveryLineHasItsReading() throws IOException {
    clinic.receive("more.csv", Clinic.BASELINES, "B,1.60,60,2026-05-01", "C,1.60,60,2026-05-01");
    clinic.receive(
        "weights.csv",
        VISITS,
        "A;2026-09-18;56;100/60",
        "B;2026-09-18;65;159/109",
        "C;2026-09-18;65;160/80");
    clinic.run("2026-09-20");

    assertThat(clinic.rows("follow-up.csv", "id", "blood_pressure", "blood_pressure_date"))
        .containsExactly("C 160/80 2026-09-18", "B 159/109 2026-09-18", "A 100/60 2026-09-18");
  }

  @ParameterizedTest
  @CsvSource({"170/115, '', act", "150/95, '', waiting", "150/95, A;2026-09-21;155/95, act"})
  void aCallQuietsASeverePressureForOneDayAndANewHighOneEndsAnyWait(
      String first, String next, String priority) throws IOException {
    clinic.receive("pressures.csv", READINGS, "A;2026-09-18;" + first);
    clinic.night("2026-09-20");
    clinic.receive(
        "calls.csv", "id,contact_date,reached,call_again", "A,2026-09-21,yes,2026-10-01");
    assertThat(tonight("2026-09-21")).startsWith("A waiting");
    clinic.receive("pressures.csv", READINGS, "A;2026-09-18;" + first, next);

    assertThat(tonight("2026-09-22")).startsWith("A " + priority);
  }

  @Test
  void itOutranksTheQuestionOfHerOutcome() throws IOException {
    clinic.receive("more.csv", VISITS, "A;2027-02-18;74;150/95");

    assertThat(tonight("2027-02-20")).isEqualTo("A act high-pressure past-due");
    assertThat(Invocation.run("patient", clinic.job(), "A", "--as-of", "2027-02-20").out())
        .contains("Check her notes before you call.");
  }

  @ParameterizedTest
  @CsvSource({
    "birth, 2027-03-15, A act high-pressure",
    "birth, 2027-03-16, ''",
    "death, 2027-02-11, ''"
  })
  void itCountsForSixWeeksAfterABirth(String outcome, String night, String line)
      throws IOException {
    clinic.receive("ends.csv", "id,end_date,outcome", "A,2027-02-01," + outcome);
    clinic.receive("pressures.csv", READINGS, "A;2027-02-01;150/95");

    assertThat(tonight(night)).isEqualTo(line);
  }

  @Test
  void theThresholdsAreOptions() throws IOException {
    clinic.receive("pressures.csv", READINGS, "A;2026-09-18;135/80");

    assertThat(clinic.listOn("2026-09-20", "--set", "high_pressure_systolic=130"))
        .containsExactly("A act high-pressure");
  }

  private String tonight(String day) throws IOException {
    return String.join(", ", clinic.listOn(day)).replace(';', ' ');
  }
}
