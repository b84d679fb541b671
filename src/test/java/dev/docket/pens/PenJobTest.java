package dev.docket.pens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Docket;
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
    assertThat(Docket.run("run", "jobs/pens.json", "--output", folder).status()).isZero();

    assertThat(
            Docket.summary(folder.resolve("latest"))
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
    Path file = Docket.write(folder.resolve("today.csv"), "id,pens\nnorth," + pens + "\n");

    assertThat(Docket.run("check", file, "--fail-on", "repairable,impossible", "--quiet").status())
        .isEqualTo(status);
  }

  @Test
  void rowsWithSpacesBetweenThemAreNotTakenForOneLongRow() throws IOException {
    Path file = Docket.write(folder.resolve("today.csv"), "id,pens\nnorth,1100 1011 0011 0010\n");

    Docket run = Docket.run("check", file);

    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("today.csv:2:", "join the rows with /");
  }

  @Test
  void theTerminalShowsEveryMoveOfAPlanTooLongForItsSentence() throws IOException {
    Path file =
        Docket.write(folder.resolve("today.csv"), "pens,per_row,per_column\n1111111/0000000,0 7,1");

    assertThat(Docket.run("check", file).out())
        .endsWith(
            """
            and 1 more
              (1,1)->(2,1)  (1,2)->(2,2)  (1,3)->(2,3)  (1,4)->(2,4)  (1,5)->(2,5)
              (1,6)->(2,6)  (1,7)->(2,7)

            """);
  }
}
