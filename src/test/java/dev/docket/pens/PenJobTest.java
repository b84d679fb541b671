package dev.docket.pens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PenJobTest {
  @TempDir Path folder;

  @Test
  void theSampleJobCountsItsLayoutsByMoves() throws IOException {
    assertThat(Invocation.run("run", "jobs/pens.json", "--output", folder).status()).isZero();

    assertThat(
            Invocation.summary(folder.resolve("latest"))
                .at("/evaluators/pen-layout/moves/2/repairable")
                .asInt())
        .isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "0101/1100/0011/1010, 0",
    "1100/1011/0011/0010, 1",
    "1110/1011/0011/0010, 1",
    "1100/101, 1"
  })
  void failOnLetsOnlyLayoutsInQuotaThrough(String pens, int status) throws IOException {
    Path file = Invocation.write(folder.resolve("today.csv"), "id,pens\nnorth," + pens + "\n");

    assertThat(
            Invocation.run("check", file, "--fail-on", "repairable,impossible", "--quiet").status())
        .isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1-3;0-2;;                 | repairable: 1 move
          2 - 3 0–1;0-1;;           | correct
          1-2;1;1,1 1,2;            | 1 move: (1,3) to (2,3)
          1-2;1;;101/010            | 1 move: (1,2) to (2,2)
          1-2;1;;101/010            | since the previous layout: (2,2) was emptied; (1,2) was filled
          1-2;1;1,1 1,2 1,3;        | the pins alone are the cause: row 1 has 3 pinned animals
          2-3;1-2;;                 | 3 animals, but the row quotas add up to at least 4
          1-2;1;the sick one;none yet | pinned "the sick one" is not a list of cells
          1-2;1;2,1;                | pinned names the pen (2,1), which holds no animal
          1-2;1;3,1;                | pinned names the pen (3,1), but the layout is 2×3
          1-2;1;;10/01              | previous is 2×2, but the layout is 2×3
          2-1;1;;                   | per_row has the range 2-1
          1 -2;1;;                  | per_row has the quota -2
          1-;1;;                    | per_row "1-"
          2026-01-02;1;;            | a spreadsheet turns a range such as 1-3 into one
          """)
  void rangesPinsAndPreviousLayoutsAreReadOrRefusedWithAReason(String cells, String said)
      throws IOException {
    String header = "pens;per_row;per_column;pinned;previous\n";
    Path file = Invocation.write(folder.resolve("today.csv"), header + "111/000;" + cells + "\n");

    Invocation run = Invocation.run("check", file);

    assertThat(run.out() + run.err()).contains(said);
  }

  @Test
  void aWalkOfTooManyMovesToBeSureOfGetsAWarning() throws IOException {
    String pens = ("1".repeat(1001) + "/").repeat(2) + ("0".repeat(1001) + "/").repeat(2);
    Path file =
        Invocation.write(
            folder.resolve("today.csv"), "pens,per_row,per_column\n" + pens + ",0 0 1001 1001,2");

    assertThat(Invocation.run("check", file, "--set", "shortest_walk=true").out())
        .contains("a walk of 4,004 pens", "exact only up to 2,000 moves");
    assertThat(Invocation.run("check", file).out()).doesNotContain("walk");
  }

  @Test
  void rowsWithSpacesBetweenThemAreNotTakenForOneLongRow() throws IOException {
    Path file =
        Invocation.write(folder.resolve("today.csv"), "id,pens\nnorth,1100 1011 0011 0010\n");

    Invocation run = Invocation.run("check", file);

    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("today.csv:2:", "join the rows with /");
  }

  @Test
  void theTerminalShowsEveryMoveOfAPlanTooLongForItsSentence() throws IOException {
    Path file =
        Invocation.write(
            folder.resolve("today.csv"), "pens,per_row,per_column\n1111111/0000000,0 7,1");

    assertThat(Invocation.run("check", file).out())
        .endsWith(
            """
            and 1 more
              (1,1)->(2,1)  (1,2)->(2,2)  (1,3)->(2,3)  (1,4)->(2,4)  (1,5)->(2,5)
              (1,6)->(2,6)  (1,7)->(2,7)

            """);
  }
}
