package dev.docket.weightgain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Units wherever a file puts them. 10 lb is 4.54 kg, and 60 kg at 5 ft 6 in is a BMI of 21.34. */
class UnitsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pre_weight;weight;weight_unit|120;130;lb|4.54
          pre_weight;weight;Weight units|60;65;kg|5.00
          peso inicial;peso;Unidade do peso|120;130;libras|4.54
          pre_weight;pre_weight_uom;weight;weight_uom|60;kg;143.3;lb|5.00
          pre_weight;weight;unit|120;130;lbs|4.54
          pre_weight;weight;unit|60;65;Maternity|5.00
          pre_weight_kg;weight;weight_unit|60;143.3;lb|5.00
          pre_weight;weight|9st 7lb;10 st 3|4.54
          pre_weight;Weight (stone);lb|133 lb;10;3|4.54
          pre_weight;weight|60;65000 g|5.00
          pre_weight;Peso (g)|60;65.000|5.00
          pre_weight;Peso;Peso (g)|60;65;3200|5.00
          pre_weight;Peso (kg);Peso (g)|60;65;900|5.00
          pre_weight;weight|52,5;56.900|4.40
          pre_weight;weight|52.5;56,900|4.40
          """)
  void weights(String header, String row, String gain) {
    assertThat(Exam.cells(Exam.one("altura;" + header, "160;" + row), "gain_kg", "warnings"))
        .isEqualTo(gain);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          height_ft;height_in|5;6|21.34
          height_ft;inches|5;6|21.34
          inches;name;height_ft|6;Ann;5|21.34
          feet;inches|5;6|21.34
          Patient height (feet);Patient height (inches)|5;6|21.34
          height_ft;height_in|5.5;66|21.34
          height_ft;height_in|;66|21.34
          height;height_unit|66;in|21.34
          height_ft|5.5|21.34
          height_ft_in|5.10|18.97
          height_ft_in|5.6|21.34
          height|5'10"|18.97
          """)
  void heights(String header, String row, String bmi) {
    assertThat(
            Exam.cells(
                Exam.one(header + ";pre_weight_kg;weight_kg", row + ";60;65"), "bmi", "warnings"))
        .isEqualTo(bmi);
  }

  @Test
  void aJsonObjectMayHoldAValueAndItsUnit() {
    String record =
        """
        {"height": {"value": 160, "unit": "cm"}, "pre_weight": {"unit": "lb", "value": 120},
         "weight": {"value": 130, "unit": "%s"}, "weeks": {"value": 140, "unit": "d"}}
        """;
    Invocation run = Invocation.feed(record.formatted("lb"), "check", "-", "--format", "csv");
    assertThat(Exam.cells(Exam.parse(run.out()).get(0), "gain_kg", "weeks", "warnings"))
        .isEqualTo("4.54 20");
    assertThat(Invocation.feed(record.formatted("oz"), "check", "-").out())
        .doesNotContain("normal");
  }

  @ParameterizedTest
  @CsvSource({
    "days,143",
    "gestational age (days),143",
    "ga_days,143",
    "weeks;days,;143",
    "weeks,143 days",
    "weeks;GA days,20;143",
    "GA;GA unit,143;days"
  })
  void daysWithNoWeeksAreTheWholeAge(String header, String row) {
    assertThat(
            Exam.cells(
                Exam.one("altura;pre_weight;peso;" + header, "160;60;65;" + row), "weeks", "days"))
        .isEqualTo("20 3");
  }

  @ParameterizedTest
  @CsvSource({"weeks,5 months", "IG,5 meses", "IG (meses),5", "gest_months,5", "GA;GA unit,5;mo"})
  void anAgeInMonthsIsRefusedByName(String header, String row) {
    assertThat(Exam.rejection("altura;pre_weight;peso;" + header, "160;60;65;" + row))
        .contains("in months");
  }

  @Test
  void theRowOfUnitsMayGiveAnAgeInDaysOrMonths() {
    String header = "height;pre_weight;weight;gestational age";
    assertThat(Exam.run(header, List.of("cm;kg;kg;months", "160;60;65;5")).err())
        .contains("in months", "1 rejected");
    assertThat(Exam.run(header, List.of("cm;kg;kg;days", "160;60;65;143")).out())
        .contains(",20,3,");
  }

  @Test
  void monthsBesideABetterAgeDoNoHarm() {
    assertThat(Exam.one("altura;pre_weight;peso;IG;IG (meses)", "160;60;65;20;5").get("verdict"))
        .isEqualTo("normal");
  }
}
