package dev.docket.weightgain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GestationalAgeTest {
  private static final String BODY = "height_m;pre_weight_kg;weight_kg;";
  private static final String DATES = BODY + "visit_date;lmp;due_date;weeks";

  @ParameterizedTest
  @CsvSource({
    "24, 24 0",
    "24w3d, 24 3",
    "24s3d, 24 3",
    "24+3, 24 3",
    "24 3/7, 24 3",
    "24 semanas e 3 dias, 24 3",
    "24 Weeks, 24 0",
    "10.71, 10 5",
    "24.7, 24 5",
    "24.0, 24 0",
    "24.1, 24 1",
    "24.3, 24 2 ambiguous-weeks",
    "24.6, 24 4 ambiguous-weeks"
  })
  void everySpellingIsRead(String typed, String expected) {
    assertThat(age(Exam.one(BODY + "weeks", "1.60;60;65;" + typed))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"weeks, 24 2", "days, 24 3"})
  void theOptionSettlesADecimal(String meaning, String expected) {
    assertThat(age(Exam.one(BODY + "weeks", "1.60;60;65;24.3", "decimal_weeks=" + meaning)))
        .isEqualTo(expected);
  }

  @Test
  void weeksAndDaysMayStandInTwoColumns() {
    assertThat(age(Exam.one(BODY + "weeks;days", "1.60;60;65;24;3"))).isEqualTo("24 3");
    assertThat(Exam.rejection(BODY + "weeks;days", "1.60;60;65;24;7")).contains("0 to 6");
    assertThat(Exam.rejection(BODY + "weeks;days", "1.60;60;65;24+2;3")).contains("give them once");
  }

  @ParameterizedTest
  @ValueSource(strings = {"24w7d", "24 3", "six months", "-3", "24+", "170 dias e 2"})
  void anAgeThatCannotBeReadIsRejected(String typed) {
    assertThat(Exam.rejection(BODY + "weeks", "1.60;60;65;" + typed))
        .contains("is not a gestational age");
  }

  @ParameterizedTest
  @CsvSource({
    "2026-07-06;2026-01-01;;, 26 4",
    "2026-01-01;2026-01-01;;, 0 0",
    "2026-07-06;;2026-10-08;, 26 4",
    "2026-07-06;2026-01-01;2026-10-15;, 25 4",
    "2026-07-06;2026-01-01;;28+4, 26 4",
    "2026-07-06;2026-01-01;;28+5, 26 4 dating-differs",
    "2026-07-06;2026-01-01;;26.3, 26 4",
    ";2026-01-01;;20, 20 0"
  })
  void theDueDateRanksAboveTheLastPeriodAndBothAboveATypedAge(String dating, String expected) {
    assertThat(age(Exam.one(DATES, "1.60;60;65;" + dating))).isEqualTo(expected);
  }

  @Test
  void anUltrasoundsDueDateRanksAboveTheOtherWhereItIsFilled() {
    List<CSVRecord> verdicts =
        Exam.all(
            BODY + "visit_date;DPP (DUM);DPP (ecografia obstétrica)",
            List.of(
                "1.60;60;65;2026-07-06;2026-10-08;2026-10-15",
                "1.60;60;65;2026-07-06;2026-10-08;-"));

    assertThat(verdicts).extracting(GestationalAgeTest::age).containsExactly("25 4", "26 4");
  }

  @Test
  void aVisitBeforeThePregnancyIsRejected() {
    assertThat(Exam.rejection(DATES, "1.60;60;65;2025-12-31;2026-01-01;;"))
        .contains("before the last period");
    assertThat(Exam.rejection(DATES, "1.60;60;65;2025-12-31;;2026-10-08;"))
        .contains("more than 40 weeks");
  }

  @ParameterizedTest
  @CsvSource({
    "72;2026-07-06;;;, iom-2009, unrated no-gestational-age",
    "72;;;;, iom-2009, unrated no-gestational-age",
    "72;;2026-01-01;;, brazil-2022, unrated no-gestational-age",
    "76;;;;, iom-2009, unrated no-gestational-age",
    "76.01;;;;, iom-2009, excessive no-gestational-age",
    "72;2026-07-06;;;, interfatecs-2014, normal"
  })
  void aDatedVisitWithNoAgeIsNotJudgedAgainstTheWholePregnancy(
      String rest, String standard, String expected) {
    CSVRecord verdict = Exam.one(DATES, "1.60;60;" + rest, "standard=" + standard);

    assertThat(Exam.cells(verdict, "verdict", "warnings")).isEqualTo(expected);
  }

  private static String age(CSVRecord verdict) {
    return Exam.cells(verdict, "weeks", "days", "warnings");
  }
}
