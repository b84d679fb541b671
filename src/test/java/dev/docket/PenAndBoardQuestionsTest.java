package dev.docket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An unused column that could change a verdict on pens or a board is asked about. */
class PenAndBoardQuestionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pens;x1|110/011/101;2 2 2|per_row=x1
          pens;quota|110/011/101;1|per_row=quota
          pens;locked|110/011/101;1,1|pinned=locked
          board;x1|110/011/101;111/000/111|target=x1
          board;colours|110/011/101;3|states=colours
          board;dimensions|110011101;3|size=dimensions
          """)
  void aColumnThatCouldDecideIsAskedAbout(String header, String row, String answer) {
    Invocation run = Invocation.feed(header + "\n" + row + "\n", "check", "-");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err() + run.out()).contains(answer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pens;x1|110/011/101;7
          board;solution|110/011/101;111/000/111
          board;dimensions|110/011/101;3
          """)
  void aColumnThatCannotDecideIsNot(String header, String row) {
    assertThat(Invocation.feed(header + "\n" + row + "\n", "check", "-").status()).isZero();
  }
}
