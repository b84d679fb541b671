package dev.docket.weightgain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChartsTest {
  private static final String HEADER = "height_m,pre_weight_kg,weight_kg,weeks,fetuses";

  /** The standard normal deviate of each published centile. */
  private static final Map<String, Double> DEVIATES =
      Map.of(
          "P03", -1.880794, "P10", -1.281552, "P25", -0.674490, "P50", 0.0, "P75", 0.674490, "P90",
          1.281552, "P97", 1.880794);

  @Test
  void theZScoreReproducesThePublishedCentilesWithinElevenGrams() throws IOException {
    int checked = 0;
    Path published =
        Path.of("src/test/resources/dev/docket/weightgain/intergrowth-21-centiles.csv");
    for (CSVRecord week : Invocation.csv(published)) {
      int day = 7 * Integer.parseInt(week.get("week"));
      for (Map.Entry<String, Double> centile : DEVIATES.entrySet()) {
        double kg = Double.parseDouble(week.get(centile.getKey()));
        assertThat(centile.getValue())
            .as("%s on day %d", centile.getKey(), day)
            .isBetween(Intergrowth.z(kg - 0.011, day), Intergrowth.z(kg + 0.011, day));
        checked++;
      }
    }
    assertThat(checked).isEqualTo(189);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "60,59.75,14,1 | 0.00",
        "60,62.5,14,1 | 1.88",
        "60,59.75,13w6d,1 | ''",
        "60,72,40w1d,1 | ''",
        "60,59.75,14,2 | ''",
        "70,69.75,14,1 | ''",
        "60,51,14,1 | ''"
      })
  void theZScoreIsGivenOnlyWhereItsModelApplies(String row, String z) {
    assertThat(Exam.one(HEADER, "1.60," + row).get("intergrowth_z")).isEqualTo(z);
  }

  /** At 2 m the BMI is a quarter of the weight. Week 20 is adequate from 21.6 to 26.3. */
  @ParameterizedTest
  @CsvSource({
    "86.19, 20, underweight",
    "86.2, 20, adequate",
    "86.2, 20w3d, adequate",
    "86.2, 20w4d, underweight",
    "105.39, 20, adequate",
    "105.4, 20, overweight",
    "124.19, 20, overweight",
    "124.2, 20, obese",
    "97.6, 37, underweight",
    "90, 5w3d, ''",
    "90, 5w4d, adequate",
    "110, 42w3d, adequate",
    "110, 42w4d, ''"
  })
  void atalahClassesHerCurrentBmiRoundedToATenth(String now, String age, String expected) {
    assertThat(Exam.one(HEADER, "2.00,90," + now + "," + age + ",1").get("atalah"))
        .isEqualTo(expected);
  }
}
