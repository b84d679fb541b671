package dev.docket.weightgain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A record whose own cells can be read two ways gets only a verdict that both readings give. */
class WithinOneRecordTest {
  private static final String BODY = "height_cm;pre_weight_kg;weight_kg;";

  // The last period of 2026-01-05 gives the due date 2026-10-12, and 20w0d on 2026-05-25.
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          due_date|2026-11-09|normal 16
          due_date|2026-11-10|unrated 15 conflicting-dating
          due_date|2026-09-13|unrated 24 conflicting-dating
          EDD by ultrasound|2026-11-10|normal 15
          due_date;DPP (USG)|2026-12-10;2026-10-12|normal 20
          end_date|2023-04-02|normal 20
          end_date|2026-05-01|unrated 20 after-end-date
          """)
  void otherDatesBesideTheLastPeriod(String header, String cells, String expected) {
    var verdict =
        Exam.one(BODY + "visit_date;lmp;" + header, "160;60;63.4;2026-05-25;2026-01-05;" + cells);
    assertThat(Exam.cells(verdict, "verdict", "weeks", "warnings")).isEqualTo(expected);
  }

  // The least gain is 0.5 + 11 × (day − 91) / 189 kg: 5.10 at 24w2d, 5.16 at 24w3d, 5.21 at 24w4d,
  // 5.27 at 24w5d and 5.33 at 24w6d.
  @ParameterizedTest
  @CsvSource({
    "24.3,65.0,insufficient",
    "24.3,65.12,unrated",
    "24.3,65.2,normal",
    "24.5,65.3,normal",
    "24.6,65.3,unrated"
  })
  void decimalWeeksNeedBothReadingsToAgree(String weeks, String weight, String verdict) {
    assertThat(Exam.one(BODY + "weeks", "160;60;" + weight + ";" + weeks).get("verdict"))
        .isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "20/40|20 0",
        "20+2/40|20 2",
        "20/40+2|20 2",
        "Week 20, Day 2|20 2",
        "semana 20|20 0"
      })
  void usualWaysToWriteAnAge(String typed, String age) {
    assertThat(Exam.cells(Exam.one(BODY + "weeks", "160;60;64;" + typed), "weeks", "days"))
        .isEqualTo(age);
  }

  @ParameterizedTest
  @CsvSource({"1,normal", "Sim,normal", "0,excessive", "não,excessive"})
  void twinsAreYesOrNo(String twins, String verdict) {
    assertThat(Exam.one(BODY + "weeks;twins", "168;68;78.5;25;" + twins).get("verdict"))
        .isEqualTo(verdict);
  }

  @Test
  void aTrimesterSaysThatTheWeightIsNotFinal() {
    assertThat(Exam.cells(Exam.one(BODY + "trimestre", "160;60;65;2"), "verdict", "warnings"))
        .isEqualTo("unrated no-gestational-age");
  }

  @Test
  void stonesAndPoundsAreReadAsTheJobSays() {
    // From 133 lb to 150 lb.
    assertThat(Exam.one("height_cm;pre_weight_st_lb;weight_st_lb", "160;9.7;10.10").get("gain_kg"))
        .isEqualTo("7.71");
  }

  @Test
  void oneInchMayBeTenThatLostTheirZero() {
    assertThat(Exam.rejection("height_ft_in;pre_weight_kg;weight_kg", "5.1;60;65"))
        .contains("5 ft 10 in");
  }
}
