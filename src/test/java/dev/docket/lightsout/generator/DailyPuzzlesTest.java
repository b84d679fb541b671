package dev.docket.lightsout.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.grid.Grid;
import dev.docket.lightsout.Oracle;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Jobs whose {@code generate} has a week. */
class DailyPuzzlesTest {
  @TempDir Path folder;

  private Invocation run(String generate) throws IOException {
    String job = "{'generate':{'seed':1," + generate + "},'output':'out','reports':['csv']}";
    return Invocation.run(
        "run", Invocation.write(folder.resolve("job.json"), job.replace('\'', '"')));
  }

  /** Checks the taps of each day from 2027-01-01 on, and returns the boards. */
  private List<String> calendar(String order, String lastDay) throws IOException {
    Invocation run =
        run(
            order
                + ",'dates':'2027-01-01.."
                + lastDay
                + "','week':['3-4','4-5','5-6','6-7','7-8','8-9','9-10']");
    assertThat(run.status()).as(run.err()).isZero();
    List<CSVRecord> rows = Invocation.csv(folder.resolve("out/latest/lights-out.csv"));
    for (CSVRecord row : rows) {
      int least = 2 + LocalDate.parse(row.get("id")).getDayOfWeek().getValue();
      assertThat(Integer.parseInt(row.get("taps"))).isBetween(least, least + 1);
    }
    return rows.stream().map(row -> row.get("board")).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'size':'5x5'",
        "'size':'7x7'",
        "'size':'6x6','lit':'8-24'",
        "'size':'5x5','symmetry':'mirror'"
      })
  void aLaterLastDayKeepsEveryEarlierPuzzle(String order) throws IOException {
    List<String> january = calendar(order, "2027-01-31");
    List<String> year = calendar(order, "2027-12-31");

    assertThat(year).hasSize(365).startsWith(january.toArray(String[]::new));
    assertThat(year.stream().map(board -> Oracle.canonical(Grid.parse(board))))
        .doesNotHaveDuplicates();
  }

  /** A 3x3 board has three puzzles of one tap, and the fourth Monday of 2027 is 25 January. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'dates':'2027-01-01..2027-01-31','week':'1,3-6,3-6,3-6,3-6,3-6,3-6' | 1 tap is left for 2027-01-25
          'dates':'2027-01-01..2027-01-31','week':'3,3,3,3,3,99,3'            | 99 taps is left for 2027-01-02
          'dates':'2027-01-01..2027-01-31','week':'1,2,3'                     | seven ranges
          'dates':'2027-01-01..2027-01-31','week':'1,2,3,4,5,6,7','taps':3    | week or taps
          'dates':'2027-01-01..2200-01-01','week':'1,2,3,4,5,6,7'             | at most 36,525 days
          'count':7,'week':'1,2,3,4,5,6,7'                                    | week needs dates
          """)
  void saysWhatIsWrongWithACalendar(String order, String words) throws IOException {
    Invocation run = run("'size':'3x3'," + order);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(words);
  }
}
