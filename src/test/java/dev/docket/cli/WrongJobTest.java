package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A job file with a slip in it is refused with the place and the cause. */
class WrongJobTest {
  @TempDir Path dir;
  private NightJob night;

  @BeforeEach
  void writeTheInput() throws IOException {
    night = new NightJob(dir);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "groupby": "unit"                   | night.json:2: there is no key "groupby": did you mean "groupBy"?
          "options": {"standrd": "x"}         | did you mean "standard"?
          "options": {"standard": "iom-209"}  | did you mean "iom-2009"?
          "options": {"per_row": "two"}       | night.json:2: options.per_row: the option per_row must be a whole number
          "evaluator": "weight_gain"          | did you mean "weight-gain"?
          "reports": ["cvs"]                  | did you mean "csv"?
          "failOn": ["exessive"]              | did you mean "excessive"?
          "language": "pt"                    | did you mean "pt-BR"?
          "columns": {"hight_cm": "ALT"}      | height_cm
          "allowRejected": "101%"             | a percentage
          "allowRejected": 0.02               | a percentage
          "keepRuns": 0                       | from 1 to
          "private": "yes"                    | true, false
          "keep": null                        | keep must be
          "keep": "a", "keep": "b"            | given twice
          "options": {"overdue_weeks": 4}     | options.overdue_weeks: has no effect without "history"
          "staleAfter": 3                     | without "history"
          "history": "h.db", "asOf": "9/3/26" | a date such as
          "generate": {"size": "5x5"}         | not both
          "history": "C:\\data"               | backslash
          "keep": ["a"                        | not valid JSON
          "keep": "a",                        | remove the comma
          "keep": ["a",]                      | remove the comma
          "keep": "a" "groupBy": "b"          | a comma is missing
          'keep': 'a'                         | straight double quotes
          “keep”: “a”                         | straight double quotes
          "private": True                     | lower case
          "allowRejected": 2%                 | as in "2%"
          "standard": "iom-2009"              | belongs inside "options"
          "size": "5x5"                       | belongs inside "generate"
          "history": "~/h.db"                 | ~ means something only to a shell
          "history": "$HOME/h.db"             | $HOME means something only to a shell
          "history": "..\\new\\table.db"      | backslash
          "history": "../out/latest/h.db"     | every run replaces
          "keep": []} {                       | closing brace
          """)
  void aWrongJobSaysWhereAndWhyAndRunsNothing(String keys, String message) throws IOException {
    Invocation run = Invocation.run("run", night.with(keys));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(dir.resolve("out")).doesNotExist();
  }
}
