package dev.docket.weightgain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeasurementsTest {
  private static final String METRIC = "height_m,pre_weight_kg,weight_kg";

  @Test
  void theContestsExampleGetsItsAnswers() {
    List<String> rows =
        List.of(
            "1.51,50.5,65.4",
            "1.64,40.3,58.9",
            "1.42,60.3,65.3",
            "1.42,60.3,68.0",
            "1.42,60.3,62.4");

    assertThat(Exam.all(METRIC, rows, "standard=interfatecs-2014"))
        .extracting(row -> row.get("verdict"))
        .containsExactly("normal", "excessive", "insufficient", "normal", "insufficient");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.65,50.8,66.8", "1.60,57.9,73.9", "1.60,64.0,72.0"})
  void patientsWhomBinaryFractionsMisjudgeAreNormal(String row) {
    assertThat(Exam.one(METRIC, row).get("verdict")).isEqualTo("normal");
  }

  @ParameterizedTest
  @CsvSource({
    "73.99, 18.49 underweight",
    "74, 18.50 normal",
    "99.999, 24.99 normal",
    "100, 25.00 overweight",
    "119.999, 29.99 overweight",
    "120, 30.00 obese"
  })
  void aBoundaryBelongsToTheHigherClassAndTheBmiIsCut(String before, String expected) {
    CSVRecord verdict = Exam.one(METRIC, "2.00," + before + ",125");

    assertThat(Exam.cells(verdict, "bmi", "bmi_class")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"76.004, 16.00 normal", "76.005, 16.01 excessive", "59.995, -0.01 insufficient"})
  void theGainIsRoundedAwayFromZeroBeforeItIsCompared(String now, String expected) {
    assertThat(Exam.cells(Exam.one(METRIC, "1.60,60," + now), "gain_kg", "verdict"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "height_cm,pre_weight_kg,weight_kg | 160,60,72 | 23.43 12.00 11.50",
        "altura,peso inicial,peso | 160,60,72 | 23.43 12.00 11.50",
        "altura,peso inicial,peso | 1.6,60,72 | 23.43 12.00 11.50",
        "height_m,pre_weight_kg,weight_kg | 160 cm,60,72 kg | 23.43 12.00 11.50",
        "height_in,pre_weight_lb,weight_lb | 64,130,155 | 22.31 11.34 11.34",
        "height,pre_weight,weight | 5'4\",130 lbs,155 lbs | 22.31 11.34 11.34",
        "height_in,pre_weight_kg,weight_lb | 64,60,160 | 22.70 12.57 11.50"
      })
  void unitsAreHonouredAndOnlyTwoWeightsInPoundsGetThePoundRanges(
      String header, String row, String expected) {
    assertThat(Exam.cells(Exam.one(header, row), "bmi", "gain_kg", "min_gain_kg"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0.89,60,70 | height_m is 0.89 m",
        "2.31,60,70 | height_m is 2.31 m",
        "1.60,19.9,70 | pre_weight_kg is 19.9 kg",
        "1.60,60,350.1 | weight_kg is 350.1 kg",
        "1.60,60,6O.5 | is not a number"
      })
  void valuesThatCannotBeRightAreRejected(String row, String reason) {
    assertThat(Exam.rejection(METRIC, row)).contains(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1.30,30,60,18 | ''",
        "2.00,170,180,40 | ''",
        "0.9,60,70,25 | unusual-height",
        "1.29,60,70,25 | unusual-height",
        "2.01,60,70,25 | unusual-height",
        "1.60,29.9,40,25 | unusual-weight",
        "1.60,170,180.1,25 | unusual-weight",
        "1.60,60,90.01,25 | unusual-gain",
        "1.60,60,57,25 | ''",
        "1.60,60,56.99,25 | weight-loss",
        "1.60,60,50,25 | weight-loss",
        "1.60,60,49.99,25 | unusual-gain weight-loss",
        "1.60,60,70,17 | adolescent",
        "1.60,60,70,17 anos e 11 meses | adolescent"
      })
  void unusualValuesGetAVerdictAndAWarning(String row, String warnings) {
    assertThat(Exam.one(METRIC + ",age", row).get("warnings")).isEqualTo(warnings);
  }

  @ParameterizedTest
  @CsvSource({"2026-07-05, adolescent", "2026-07-06, ''"})
  void sheIsAnAdolescentUntilHerEighteenthBirthday(String visit, String warnings) {
    CSVRecord verdict =
        Exam.one(METRIC + ",weeks,birth_date,visit_date", "1.60,60,65,20,2008-07-06," + visit);

    assertThat(verdict.get("warnings")).isEqualTo(warnings);
  }
}
