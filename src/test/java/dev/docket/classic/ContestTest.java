package dev.docket.classic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContestTest {
  private static final String IN_HARMONY = " 0 1 0 1\n1 1 0 0\n0 0 1 1\n1 0 1 0\n";

  private record Run(boolean fine, String out, String err) {}

  @Test
  void canguruAnswersTheStatementsExample() {
    assertThat(judge("canguru", "1\n1 1 0 0\n1 0 1 1\n0 0 1 1\n0 0 1 0\n2\n" + IN_HARMONY))
        .isEqualTo(
            new Run(true, "Caso 1: MOVER CANGURU DE (2,3) PARA (4,2)\nCaso 2: CORRETO\n", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1111110011000000 | MOVER CANGURU DE (1,1) PARA (4,3), DE (1,2) PARA (4,4)
          1011010101101000 | MOVER CANGURU DE (1,3) PARA (4,3)
          1110101100110010 | IMPOSSIVEL
          """)
  void canguruSettlesWhatTheStatementLeavesOpen(String pens, String answer) {
    assertThat(judge("canguru", "42 " + pens.replace("", " ")).out())
        .isEqualTo("Caso 42: " + answer + "\n");
  }

  @Test
  void anyWhiteSpaceSeparatesValues() {
    String input = "\ufeff\r\n 9\t" + IN_HARMONY.replace(" ", " \t\u00a0").replace("\n", "\r\n\f");

    assertThat(judge("canguru", input)).isEqualTo(new Run(true, "Caso 9: CORRETO\n", ""));
    assertThat(judge("canguru", "")).isEqualTo(new Run(true, "", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2~1 1 0 0~1 2 0 0 | linha 8: esperava um cercado do caso 2 (0 ou 1), mas encontrei "2"
          2~1 1 0 0~~~      | linha 7: a entrada terminou, mas falta um cercado do caso 2 (0 ou 1)
          ~dois             | linha 7: esperava o número do caso, mas encontrei "dois"
          -2                | linha 6: esperava o número do caso, mas encontrei "-2"
          """)
  void badInputIsPlacedAfterTheAnswersSoFar(String rest, String complaint) {
    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
      String input = ("1\n" + IN_HARMONY + rest.replace('~', '\n')).replace("\n", lineEnd);

      assertThat(judge("canguru", input))
          .isEqualTo(new Run(false, "Caso 1: CORRETO\n", "canguru: " + complaint + "\n"));
    }
  }

  @Test
  void aBinaryFileIsQuotedBrieflyAndHarmlessly() {
    assertThat(judge("canguru", "\033[2J".repeat(10_000)).err())
        .hasSizeLessThan(200)
        .doesNotContain("\033");
  }

  @Test
  void cegonhaAnswersTheStatementsExample() {
    String input =
        "5\n1.51 50.5 65.4\n1.64 40.3 58.9\n1.42 60.3 65.3\n1.42 60.3 68.0\n1.42 60.3 62.4";

    assertThat(judge("cegonha", input))
        .isEqualTo(
            new Run(
                true,
                """
                GANHO NORMAL
                GANHO EXAGERADO
                GANHO INSUFICIENTE
                GANHO NORMAL
                GANHO INSUFICIENTE
                """,
                ""));
  }

  @ParameterizedTest
  @CsvSource({
    "1.65 50.8 66.8, EXAGERADO", // Exactly 16 kg, but more as floats.
    "1.60 64.0 72.0, INSUFICIENTE", // A BMI of exactly 25, but less as floats.
    "2 74 85, NORMAL", // BMI 18.5 is normal, and its range starts at 11.
    "2 100 111.5, NORMAL",
    "2 100 112, EXAGERADO",
    "2 120 125, NORMAL",
    "165 5000 5012.5, NORMAL"
  })
  void cegonhaWorksInFloatOnAnyPositiveNumbers(String patient, String answer) {
    assertThat(judge("cegonha", "1 " + patient))
        .isEqualTo(new Run(true, "GANHO " + answer + "\n", ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,60 60 70",
        "0 60 70",
        "-1.6 60 70",
        "NaN 60 70",
        "1.6f 60 70",
        "1e99 60 70",
        "1.6 60"
      })
  void cegonhaRefusesWhatIsNotAPositiveNumber(String patient) {
    Run run = judge("cegonha", "2\n1.51 50.5 65.4\n" + patient + "\n");

    assertThat(run.fine()).isFalse();
    assertThat(run.out()).isEqualTo("GANHO NORMAL\n");
    assertThat(run.err()).startsWith("cegonha: linha 3: ").contains("da gestante 2");
  }

  @Test
  void cegonhaDoesNotDropPatientsBeyondTheCount() {
    Run run = judge("cegonha", "1\n1.51 50.5 65.4\n1.64 40.3 58.9\n");

    assertThat(run.fine()).isFalse();
    assertThat(run.out()).isEqualTo("GANHO NORMAL\n");
    assertThat(run.err()).startsWith("cegonha: linha 3: esperava o fim da entrada");
  }

  private static Run judge(String program, String input) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    try {
      boolean fine = Contest.judge(program, in, out, new PrintStream(err, false, UTF_8));
      return new Run(fine, out.toString(UTF_8), err.toString(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
