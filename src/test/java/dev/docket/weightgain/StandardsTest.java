package dev.docket.weightgain;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.docket.cli.Invocation;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardsTest {
  private static final String HEADER = "height_m,pre_weight_kg,weight_kg,weeks,fetuses";
  private static final Path BRAZIL =
      Path.of("src/main/resources/dev/docket/weightgain/brazil-2022-weekly.csv");
  private static final BigDecimal STEP = new BigDecimal("0.01");

  /** A weight before the pregnancy in each class, at 1.60 m. */
  private static final Map<String, Integer> BEFORE =
      Map.of("underweight", 45, "normal", 60, "overweight", 70, "obese", 85);

  @ParameterizedTest
  @CsvSource({
    "65, 20w0d, iom-2009, 3.35 5.63 normal",
    "65, 20w0d, iom-2009-rates, 2.95 5.50 normal",
    "65, 20w0d, brazil-2022, 0.40 3.10 excessive",
    "61.2, 21w4d, brazil-2022, 1.20 4.10 normal",
    "61.2, 21w3d, brazil-2022, 0.80 3.60 normal",
    "59, 9w0d, iom-2009, -3.00 2.00 normal"
  })
  void theWorkedExamplesHold(String now, String age, String standard, String expected) {
    CSVRecord verdict =
        Exam.one(HEADER, "1.60,60," + now + "," + age + ",", "standard=" + standard);

    assertThat(Exam.cells(verdict, "min_gain_kg", "max_gain_kg", "verdict")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "iom-2009, underweight, 12.5, 18",
    "iom-2009, normal, 11.5, 16",
    "iom-2009, overweight, 7, 11.5",
    "iom-2009, obese, 5, 9",
    "interfatecs-2014, underweight, 12.5, 18",
    "interfatecs-2014, normal, 11, 16",
    "interfatecs-2014, overweight, 7, 11.5",
    "interfatecs-2014, obese, 5, 9",
    "iom-2009-rates, normal, 9.95, 15.5",
    "brazil-2022, underweight, 9.7, 12.2",
    "brazil-2022, normal, 8, 12",
    "brazil-2022, overweight, 7, 9",
    "brazil-2022, obese, 5, 7.2"
  })
  void aRecordWithNoDatingIsJudgedAgainstTheTotals(
      String standard, String bmiClass, BigDecimal min, BigDecimal max) {
    Probes probes = new Probes("height_m,pre_weight_kg,weight_kg");
    probes.add(bmiClass, "", min, max);

    probes.check(standard);
  }

  @ParameterizedTest
  @CsvSource({"100, 28, 40", "130, 25, 35", "160, 15, 25", "200, 11, 20"})
  void poundsHaveTheirOwnTotals(int before, int min, int max) {
    // 0.025 lb is just over 0.01 kg.
    List<String> rows =
        Stream.of((min - 1) + ".975", min + "", max + "", max + ".025")
            .map(gain -> "64," + before + "," + new BigDecimal(gain).add(new BigDecimal(before)))
            .toList();

    assertThat(Exam.all("height_in,pre_weight_lb,weight_lb", rows))
        .extracting(row -> row.get("verdict"))
        .containsExactly("insufficient", "normal", "normal", "excessive");
  }

  @ParameterizedTest
  @CsvSource({
    "underweight, 1, 12.5, 18, 40",
    "normal, 1, 11.5, 16, 40",
    "overweight, 1, 7, 11.5, 40",
    "obese, 1, 5, 9, 40",
    "normal, 2, 16.8, 24.5, 37",
    "overweight, 2, 14.1, 22.7, 37",
    "obese, 2, 11.3, 19.1, 37"
  })
  void iomRunsInStraightLinesToItsTotalsOnEveryDay(
      String bmiClass, int fetuses, BigDecimal min, BigDecimal max, int term) {
    int span = 7 * (term - 13);
    everyDay(
            bmiClass,
            fetuses,
            span,
            min.subtract(new BigDecimal("0.5")),
            max.subtract(new BigDecimal(2)),
            span)
        .check("iom-2009");
  }

  @ParameterizedTest
  @CsvSource({
    "underweight, 0.44, 0.58",
    "normal, 0.35, 0.50",
    "overweight, 0.23, 0.33",
    "obese, 0.17, 0.27"
  })
  void iomRatesAddUpFromWeekThirteenOnEveryDay(String bmiClass, BigDecimal min, BigDecimal max) {
    everyDay(bmiClass, 1, 27 * 7, min, max, 7).check("iom-2009-rates");
  }

  @Test
  void theBrazilianTableIsReadAtTheNearestWeek() throws IOException {
    List<CSVRecord> weeks = Invocation.csv(BRAZIL);
    Probes probes = new Probes(HEADER);
    for (int day = 9 * 7 + 4; day < 43 * 7; day++) {
      CSVRecord week = weeks.get(Math.min(40, day / 7 + (day % 7 >= 4 ? 1 : 0)) - 10);
      for (String bmiClass : BEFORE.keySet()) {
        probes.add(
            bmiClass,
            dating(day, 1),
            new BigDecimal(week.get(bmiClass + "_min_kg")),
            new BigDecimal(week.get(bmiClass + "_max_kg")));
      }
    }

    probes.check("brazil-2022");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "60,65,20,3, | iom-2009 | triplets",
        "45,50,20,2, | iom-2009 | underweight-twins",
        "60,65,20,2, | iom-2009-rates | twins-not-covered",
        "60,65,20,2, | brazil-2022 | twins-not-covered",
        "60,65,20,2, | interfatecs-2014 | twins-not-covered",
        "60,60,9w3d,1, | brazil-2022 | outside-table",
        "60,72,43w0d,1, | iom-2009 | beyond-term",
        "60,72,39,1,2026-07-05 | iom-2009 | after-end-date"
      })
  void whatAStandardDoesNotCoverIsUnratedWithItsReason(String row, String standard, String why) {
    CSVRecord verdict =
        Exam.one(
            HEADER + ",end_date,visit_date", "1.60," + row + ",2026-07-06", "standard=" + standard);

    assertThat(Exam.cells(verdict, "verdict", "warnings")).isEqualTo("unrated " + why);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "11,1,2,1,2,1,2,1,2 | 13,1,2,1,2,1,2,1,2 | own.csv:3: week 13 stands where week 12 should",
        "11,1,2,1,2,1,2,1,2 | 12,1,2,3,2,1,2,1,2 | own.csv:3: normal_min_kg (3) is above",
        "11,1,2,1,,1,2,1,2 | 12,1,2,1,2,1,2,1,2 | own.csv:2: normal_max_kg"
      })
  void aWrongTableStopsTheJobWithItsLine(
      String first, String second, String message, @TempDir Path dir) throws IOException {
    Invocation run = Exam.run(HEADER, List.of("1.60,60,61,12,"), table(dir, first, second));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(message);
  }

  @Test
  void aClinicsOwnTableJudgesTheWeeksThatItHas(@TempDir Path dir) throws IOException {
    String standard = table(dir, "11,0,9,1,2,0,9,0,9", "12,0,9,3,4.5,0,9,0,9");

    assertThat(
            Exam.all(HEADER, List.of("1.6,60,62,11,", "1.6,60,62,12,", "1.6,60,62,13,"), standard))
        .extracting(row -> Exam.cells(row, "verdict", "max_gain_kg"))
        .containsExactly("normal 2.00", "insufficient 4.50", "unrated");
  }

  @Test
  void theSummaryNamesTheStandardAndCountsByClassTrimesterAndWarning(@TempDir Path dir)
      throws IOException {
    Path visits =
        Invocation.write(
            dir.resolve("visits.csv"),
            HEADER + "\n1.6,60,61,13w6d,\n1.6,60,70,14w0d,\n1.6,85,89,28w0d,\n1.6,60,65,,\n");

    Invocation run = Invocation.run("check", visits, "--output", dir.resolve("out"));

    JsonNode gain = Invocation.summary(dir.resolve("out/latest")).at("/evaluators/weight-gain");
    assertThat(run.out() + run.err()).contains("Standard iom-2009", "straight lines");
    assertThat(gain.at("/bmi_class/obese/normal").asInt()).as(gain.toString()).isOne();
    assertThat(gain.at("/trimester/first/normal").asInt()).isOne();
    assertThat(gain.at("/trimester/second/excessive").asInt()).isOne();
    assertThat(gain.at("/trimester/third/normal").asInt()).isOne();
    assertThat(gain.at("/warnings/no-gestational-age").asInt()).isOne();
    assertThat(gain.at("/no_gestational_age").asInt()).isOne();
  }

  private static String table(Path dir, String... rows) throws IOException {
    String header = Files.readAllLines(BRAZIL).get(0);
    return "standard="
        + Invocation.write(dir.resolve("own.csv"), header + "\n" + String.join("\n", rows));
  }

  /** Probes a range that, from week 13, rises by so much in {@code per} days for {@code span}. */
  private static Probes everyDay(
      String bmiClass, int fetuses, int span, BigDecimal minRise, BigDecimal maxRise, int per) {
    Probes probes = new Probes(HEADER);
    for (int day = 1; day < 43 * 7; day++) {
      int since = Math.min(day - 13 * 7, span);
      probes.add(
          bmiClass,
          dating(day, fetuses),
          since <= 0
              ? BigDecimal.valueOf(-5L * BEFORE.get(bmiClass), 2)
              : line("0.5", minRise, since, per),
          line("2", maxRise, Math.max(0, since), per));
    }
    return probes;
  }

  private static BigDecimal line(String from, BigDecimal rise, int days, int per) {
    return rise.multiply(new BigDecimal(days))
        .divide(new BigDecimal(per), 2, RoundingMode.HALF_UP)
        .add(new BigDecimal(from));
  }

  private static String dating(int day, int fetuses) {
    return "," + day / 7 + "+" + day % 7 + "," + fetuses;
  }

  /** Visits at both bounds of each range, and 0.01 kg beyond them. */
  private static final class Probes {
    private final String header;
    private final List<String> rows = new ArrayList<>();

    Probes(String header) {
      this.header = header;
    }

    void add(String bmiClass, String rest, BigDecimal min, BigDecimal max) {
      BigDecimal before = new BigDecimal(BEFORE.get(bmiClass));
      for (BigDecimal gain : List.of(min.subtract(STEP), min, max, max.add(STEP))) {
        rows.add("1.60," + before + "," + before.add(gain) + rest);
      }
    }

    void check(String standard) {
      List<String> expected = List.of("insufficient", "normal", "normal", "excessive");
      List<CSVRecord> verdicts = Exam.all(header, rows, "standard=" + standard);
      for (int i = 0; i < rows.size(); i++) {
        assertThat(verdicts.get(i).get("verdict")).as(rows.get(i)).isEqualTo(expected.get(i % 4));
      }
    }
  }
}
