package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassicCommandsTest {
  private static final String ONE_PATIENT = "1\n1.51 50.5 65.4\n";

  @TempDir Path folder;

  @Test
  void judgeReadsAFileOrStandardInput() throws IOException {
    Path file = Invocation.write(folder.resolve("cegonha.in"), ONE_PATIENT);
    Invocation answered = new Invocation(0, "GANHO NORMAL\n", "");

    assertThat(Invocation.run("judge", "cegonha", file)).isEqualTo(answered);
    assertThat(Invocation.feed(ONE_PATIENT, "judge", "cegonha")).isEqualTo(answered);
    assertThat(Invocation.feed(ONE_PATIENT, "judge", "cegonha", "-")).isEqualTo(answered);
  }

  @Test
  void badInputEndsInStatusOneAfterTheAnswersSoFar() {
    Invocation run =
        Invocation.feed("7  0 1 0 1  1 1 0 0  0 0 1 1  1 0 1 0\n8 x", "judge", "canguru");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEqualTo("Caso 7: CORRETO\n");
    assertThat(run.err()).startsWith("canguru: linha 2: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          judge                      | canguru, cegonha
          judge kanguru              | canguru
          judge canguru no-such-file | no-such-file does not exist
          judge canguru .            | . is a folder
          judge canguru one two      | does not expect "two"
          play board.txt             | does not expect "board.txt"
          play --eco                 | --echo
          """)
  void wrongArgumentsRunNothing(String arguments, String advice) {
    Invocation run = Invocation.run((Object[]) arguments.split(" ", -1));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(advice);
  }

  @ParameterizedTest
  @CsvSource({"judge, cegonha", "play, --echo"})
  void outputThatCannotBeWrittenIsNoSuccess(String command, String argument) {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("No space left on device");
          }
        };

    Invocation run = Invocation.into(full, ONE_PATIENT, command, argument);

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).isEqualTo("docket: No space left on device\n");
  }

  @Test
  void playEchoesTheKeysOnlyWhenAsked() {
    Invocation echoed = Invocation.feed("s\n4 4\n4\nf\nd\n", "play", "--echo");

    assertThat(echoed.status()).isZero();
    assertThat(echoed.out()).contains(">>> s\n", "[f/m/d]: f\n");
    assertThat(Invocation.feed("s\n", "play").out()).contains(">>> Digite a dimensao");
  }
}
