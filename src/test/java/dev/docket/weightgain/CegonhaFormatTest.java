package dev.docket.weightgain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.util.List;
import org.junit.jupiter.api.Test;

class CegonhaFormatTest {
  @Test
  void theContestsInputIsReadAsNumberedPatients() {
    assertThat(Exam.all("2", List.of("1.51 50.5 65.4", "1.64\t40.3  58.9")))
        .extracting(row -> Exam.cells(row, "line", "id", "verdict"))
        .containsExactly("2 1 normal", "3 2 excessive");
  }

  @Test
  void aBadLineAndAWrongCountAreRejectedAndTheRestIsJudged() {
    Invocation run = Exam.run("4", List.of("1.51 50.5 65.4", "1.64 40.3", "1.42 60.3 68.0"));

    assertThat(Exam.parse(run.out())).extracting(row -> row.get("id")).containsExactly("1", "3");
    assertThat(run.err())
        .contains(":3: the line should hold", "promises 4 patients, but the file has 3");
  }
}
