package dev.docket.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleStreamsTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Java 17, a console       | sun.stdout.encoding=cp850 native.encoding=Cp1252 | IBM850
          Java 17, a file          | sun.stderr.encoding=cp850 native.encoding=Cp1252 | UTF-8
          Java 25, a console       | stdout.encoding=cp850 native.encoding=Cp1252     | IBM850
          Java 25, after chcp 1252 | stdout.encoding=cp1252 native.encoding=Cp1252    | windows-1252
          Java 25, a file          | stdout.encoding=Cp1252 native.encoding=Cp1252    | UTF-8
          an unknown code page     | sun.stdout.encoding=cp9999                       | UTF-8
          Linux with no locale     | sun.stdout.encoding=ANSI_X3.4-1968               | UTF-8
          """)
  void onlyAConsoleGetsAnEncodingOtherThanUtf8(String where, String properties, String expected)
      throws IOException {
    Properties system = new Properties();
    system.load(new StringReader(properties.replace(' ', '\n')));

    assertThat(ConsoleStreams.encoding("stdout", system).name()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "IBM850, execução: -2 kg...",
    "IBM437, execuçao: -2 kg...",
    "UTF-8, execução: −2 kg…"
  })
  void aConsoleGetsItsOwnCharactersAndLookAlikesForThoseItLacks(Charset codePage, String shown)
      throws IOException {
    ByteArrayOutputStream console = new ByteArrayOutputStream();
    OutputStream out = ConsoleStreams.writingIn(codePage, console);

    for (byte part : "execução: −2 kg…".getBytes(UTF_8)) {
      out.write(part);
    }

    assertThat(console.toString(codePage)).isEqualTo(shown);
  }
}
