package dev.docket.lightsout.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.grid.Grid;
import dev.docket.lightsout.Oracle;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jobs whose {@code generate} has chapters. */
class CampaignTest {
  private static final String FIRST = "{'title':'One','size':'3x4','count':20,'taps':'2-3'}";

  @TempDir Path folder;

  private Invocation run(String generate, String more) throws IOException {
    String job =
        "{'generate':{'seed':1," + generate + "},'output':'out','reports':['csv']" + more + "}";
    return Invocation.run(
        "run", Invocation.write(folder.resolve("job.json"), job.replace('\'', '"')));
  }

  private List<CSVRecord> campaign(String chapters, String more) throws IOException {
    Invocation run = run("'chapters':[" + chapters + "]", more);
    assertThat(run.status()).as(run.err()).isZero();
    return Invocation.csv(folder.resolve("out/latest/lights-out.csv"));
  }

  private static List<String> column(List<CSVRecord> rows, String name) {
    return rows.stream().map(row -> row.get(name)).toList();
  }

  @Test
  void idsRunOnAndNoChapterRepeatsAnEarlierOneEvenTurned() throws IOException {
    List<CSVRecord> rows =
        campaign(FIRST + ",{'title':'Two','size':'4x3','count':30,'taps':'2-3'}", "");

    assertThat(column(rows, "id"))
        .isEqualTo(IntStream.rangeClosed(1, 50).mapToObj(Integer::toString).toList());
    assertThat(column(rows, "chapter").subList(19, 21)).containsExactly("One", "Two");
    assertThat(column(rows, "board").stream().map(board -> Oracle.canonical(Grid.parse(board))))
        .doesNotHaveDuplicates();
  }

  @Test
  void changingALaterChapterLeavesTheEarlierOnes() throws IOException {
    List<String> alone = column(campaign(FIRST, ""), "board");
    List<CSVRecord> followed =
        campaign(FIRST + ",{'title':'Two','size':'3x4','count':3,'taps':2}", "");

    assertThat(column(followed, "board")).startsWith(alone.toArray(String[]::new));
  }

  @Test
  void aGeneratedLevelsParIsItsFewestTaps() throws IOException {
    List<CSVRecord> rows = campaign(FIRST + ",{'title':'Two','size':'6x6','count':6}", "");

    assertThat(column(rows, "par")).isEqualTo(column(rows, "taps"));
  }

  @Test
  void theSetReadsBackWithNoFlags() throws IOException {
    List<CSVRecord> made =
        campaign(
            """
            {'title':'Inherits','size':'4x4','count':3},
            {'title':'Plain','size':'4x4','count':3,'options':{'states':2,'wrap':false}},
            {'title':'Odd','size':'3x3','count':3,'options':{'neighbours':'000/011/010','target':'x12/000/00x'}}
            """,
            ",'options':{'states':3,'wrap':true}");
    List<CSVRecord> read =
        Invocation.csv(
            Reports.run(folder, "check", folder.resolve("out/latest/lights-out.csv"))
                .folder()
                .resolve("lights-out.csv"));

    assertThat(column(made, "states")).containsExactly("333222333".split(""));
    for (String name :
        List.of(
            "id",
            "board",
            "taps",
            "states",
            "neighbours",
            "wrap",
            "target",
            "chapter",
            "warnings")) {
      assertThat(column(read, name)).as(name).isEqualTo(column(made, name));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'chapters':[]                                                | chapters
          'chapters':[{'title':'A','size':'99x99','count':999999999}]  | set JAVA_OPTS=-Xmx
          'chapters':'all'                                             | expected a list of chapters
          'size':'5x5','chapters':[{'title':'A','count':1}]            | size belongs inside each chapter
          'chapters':[{'size':'3x3','count':1}]                        | chapter 1 needs a title
          'chapters':[{'title':'A','size':'3x3','cont':1}]             | did you mean "count"
          'chapters':[{'title':'A','count':1}]                         | Chapter "A": generate needs a size
          'chapters':[{'title':'A','size':'3x3','count':999}]          | Chapter "A": 3x3 has only 101 puzzles
          'chapters':[{'title':'A','size':'3x3','count':1,'options':3} ] | expected an object
          'chapters':[{'title':'A','size':'3x3','count':1,'options':{'state':3}}] | did you mean "states"
          """)
  void saysWhatIsWrongWithACampaign(String generate, String words) throws IOException {
    Invocation run = run(generate, "");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(words);
  }
}
