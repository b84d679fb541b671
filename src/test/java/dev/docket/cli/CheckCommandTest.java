package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
  private static final String MIXED =
      """
      {"id": "a", "pens": "1100/1011/0011/0010"}
      {"id": "b", "board": "110/100"}
      {"id": "c\\u001b[2J", "height_m": 1.60, "pre_weight_kg": 57.9, "weight_kg": 73.9}
      """;

  @Test
  void printsEachKindInInputOrderAndTheSummaryOnStandardError() throws IOException {
    Invocation run = Invocation.feed(MIXED, "check", "-", "--format", "jsonl");

    assertThat(run.status()).as(run.err()).isZero();
    List<JsonNode> lines = new ArrayList<>();
    for (String line : run.out().lines().toList()) {
      lines.add(new ObjectMapper().readTree(line));
    }
    assertThat(lines)
        .map(line -> line.get("evaluator").asText() + " " + line.get("verdict").asText())
        .containsExactly("pen-layout repairable", "lights-out solvable", "weight-gain normal");
    assertThat(lines.get(0).get("plan")).hasToString("[{\"from\":[2,3],\"to\":[4,2]}]");
    assertThat(lines.get(1).get("proven").booleanValue()).isTrue();
    assertThat(run.err()).contains("3 cases, 0 rejected");
  }

  @ParameterizedTest
  @CsvSource({
    "iom-2009, 20w5d, week 20",
    "brazil-2022, 20w3d, week 20",
    "brazil-2022, 20w5d, week 21",
    "brazil-2022, 41w5d, week 40",
    "interfatecs-2014, 8w0d, the whole pregnancy"
  })
  void aSentenceNamesTheRangeThatWasUsed(String standard, String age, String range) {
    String visit = "height_m,pre_weight_kg,weight_kg,weeks\n1.60,60,80," + age;

    assertThat(Invocation.feed(visit, "check", "-", "--set", "standard=" + standard).out())
        .contains("above the range for " + range);
  }

  @Test
  void textKeepsControlCharactersOffTheTerminal() {
    assertThat(Invocation.feed(MIXED, "check", "-").out())
        .contains("c?[2J")
        .doesNotContain("\u001b");
  }

  @Test
  void csvStopsAtASecondKindAndSuggestsJsonLines() {
    Invocation run = Invocation.feed(MIXED, "check", "-", "--format", "csv");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).hasLineCount(2).contains("\"(2,3)->(4,2)\"");
    assertThat(run.err()).contains(":2: this is a lights-out case", "--format jsonl");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          chek x                                  | did you mean "check"?
          check                                   | needs a file
          check x --out y                         | did you mean "--output"?
          check x --output --forse                | --output needs a value
          check x --output                        | --output needs a value
          check x --language en --language pt-BR  | --language is given twice
          check x --set standard                  | NAME=VALUE
          check x --set flip=true --set flip=no   | given twice
          check x --format json                   | did you mean "jsonl"?
          check x --format csv --output y         | --reports
          check x --reports html                  | without "output"
          check x --quiet=yes                     | takes no value
          check x --threads 0                     | from 1 to 256
          check x --size 5x5                      | flags of generate
          check x --standard brazil-2022          | --set standard=VALUE
          check x --per-row 3                     | --set per_row=VALUE
          check x --verbose                       | docket help check lists them
          check x --columns height_cm=A,weeks=B   | repeat the flag
          check x --output=~/reports              | only to a shell
          check ~/exports                         | only to a shell
          visits.csv                              | docket check visits.csv
          run no-such-job.json --language pt-BR   | ler a tarefa
          run                                     | needs a job file
          run no-such-job.json                    | does not exist
          help weigth-gain                        | did you mean "weight-gain"?
          """)
  void aWrongCommandLineGetsOneLineAndStatusTwo(String line, String message) {
    Invocation run = Invocation.run((Object[]) line.split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aClosedPipeEndsItQuietly() {
    assertThat(Invocation.into(failing("Broken pipe"), MIXED, "check", "-"))
        .isEqualTo(new Invocation(141, "", ""));
  }

  @Test
  void aFullDiskBehindStandardOutputIsNeverTakenForSuccess() {
    Invocation run = Invocation.into(failing("No space left on device"), MIXED, "check", "-");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("No space left on device").hasLineCount(1);
  }

  private static OutputStream failing(String words) {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        throw new IOException(words);
      }
    };
  }
}
