package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.job.JobKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HelpCommandTest {
  @Test
  void everyCommandIsListedAndHasAPageWithAnExample() {
    for (String command : Main.commands().keySet()) {
      assertThat(Invocation.run("--help").out()).contains("docket " + command);
      assertThat(Invocation.run(command, "--help").out())
          .startsWith("Usage: docket " + command)
          .contains("Example");
    }
  }

  @Test
  void everyFlagIsExplained() {
    String pages =
        Stream.of("run", "check", "generate")
            .map(command -> Invocation.run("help", command).out())
            .collect(Collectors.joining());

    assertThat(Stream.concat(JobFlags.valued().stream(), JobFlags.switches().stream()))
        .allSatisfy(flag -> assertThat(pages).contains("\n  --" + flag + " "));
  }

  @Test
  void everyJobKeyIsInTheManual() throws IOException {
    String manual = Files.readString(Path.of("docs/jobs.md"));

    assertThat(JobKeys.top())
        .allSatisfy(key -> assertThat(manual).contains("`" + key.name() + "`"));
  }

  @Test
  void anEvaluatorsPageListsFieldsAliasesUnitsStandardsAndWarnings() {
    assertThat(Invocation.run("help", "weight-gain").out())
        .contains("pre_weight_kg", "height_cm", "altura", "brazil-2022", "ambiguous-weeks");
  }

  @Test
  void weightGainsPageListsWhatAHistoryAdds() {
    assertThat(Invocation.run("help", "weight-gain").out())
        .containsSubsequence(
            "need a history", "overdue_weeks", "corrected-weight", "previous_verdict");
    assertThat(Invocation.run("help", "lights-out").out()).doesNotContain("history");
  }
}
