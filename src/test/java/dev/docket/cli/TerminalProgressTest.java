package dev.docket.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class TerminalProgressTest {
  @Test
  @Timeout(60)
  void aLongRunDrawsABarAndErasesIt() throws InterruptedException {
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            new PrintStream(screen, true, UTF_8),
            Clock.systemUTC(),
            true);

    try (TerminalProgress progress = new TerminalProgress("night", terminal, true)) {
      progress.update(1, 4);
      while (!screen.toString(UTF_8).contains("25%")) {
        Thread.sleep(20);
      }
    }

    assertThat(screen.toString(UTF_8))
        .contains("\rnight [#####---------------] 25% 0:")
        .matches("(?s).*\r {37,}\r");
  }
}
