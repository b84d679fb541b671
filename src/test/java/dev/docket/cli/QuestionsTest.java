package dev.docket.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.docket.Docket;
import dev.docket.core.Message;
import dev.docket.core.Question;
import dev.docket.input.shape.ShapeRun;
import dev.docket.messages.Bundles;
import dev.docket.report.AnswerText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Her last period was on 1 January 2026, so 21 May is week 20 and 30 July is week 30. */
class QuestionsTest {
  private static final String MISTYPED =
      """
      id,team,height_cm,pre_weight_kg,lmp,Data 1,Peso 1,Data 2,Pseo 2
      ana,north,160,60,2026-01-01,2026-05-21,64,2026-07-30,68.25
      """;

  @TempDir Path folder;

  /** The last column has what each answer gives, in order: every verdict's week and gain. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lmp,Data 1,Peso 1,Data 2,Pseo 2|2026-01-01,2026-05-21,64,2026-07-30,68|20 4,30 8;20 4
          lmp,Peso 1,Data 1,Pseo 2,Data 2|2026-01-01,64,2026-05-21,68,2026-07-30|20 4,30 8;20 4
          lmp,Data 1,Peso 1,Data 2,Peso atual|2026-01-01,2026-05-21,64,2026-07-30,68|20 4,30 8;20 4,8
          a_ga,b_ga,weight_kg|20,30,64|20 4;30 4;4
          GA,weight_1,weight_2|20,64,68|20 4,8;4,20 8;4,8
          lmp,date,weight_1,weight_2|2026-01-01,2026-05-21,64,68|20 4,8;4,20 8;4,8
          Xq 1,Peso 1,Xq 2,Peso 2|20,64,30,68|20 4,30 8;4,8
          lmp,Data 1,Peso 1,Dtaa 2,Peso 2|2026-01-01,2026-05-21,64,2026-07-30,68|20 4,30 8;20 4,8
          """)
  void everyAnswerSettlesItsQuestionAsAFlagAndAsAJobLine(String header, String row, String results)
      throws IOException {
    Path file = write("id,height_cm,pre_weight_kg," + header + "\nana,160,60," + row + "\n");
    ShapeRun asked = ShapeRun.check(file);
    assertThat(asked.status()).isOne();
    assertThat(asked.verdicts("id")).isEmpty();
    assertThat(asked.summary().get("questions")).hasSize(1);

    List<String> given = new ArrayList<>();
    for (JsonNode answer : asked.summary().at("/questions/0/answers")) {
      String flag = answer.get("flag").asText();
      String line = answer.get("job").asText();
      assertThat(said(asked.printed())).contains(flag, line);
      ShapeRun byFlag = ShapeRun.check(file, flag.replace("\"", "").split(" ", 2));
      ShapeRun byJob = new ShapeRun(Invocation.run("run", job(line)), folder.resolve("out/latest"));
      assertThat(byFlag.status()).as(flag).isZero();
      assertThat(byJob.status()).as(line).isZero();
      assertThat(byJob.verdicts("weeks", "gain_kg")).isEqualTo(byFlag.verdicts("weeks", "gain_kg"));
      given.add(String.join(",", byFlag.verdicts("weeks", "gain_kg")));
    }
    assertThat(String.join(";", given)).isEqualTo(results);
  }

  @Test
  void aFlagIsQuotedForAShell() {
    Message meaning = Bundles.REPORT.get("answer");
    assertThat(AnswerText.flag(Question.Answer.mapping(meaning, "weeks", "it's $GA")))
        .isEqualTo("--columns 'weeks=it'\\''s $GA'");
    assertThat(AnswerText.flag(new Question.Answer(meaning, "gridSize", "", "5x5")))
        .isEqualTo("--grid-size 5x5");
    assertThat(AnswerText.flag(new Question.Answer(meaning, "options", "a", "b")))
        .isEqualTo("--set a=b");
  }

  @Test
  void aQuestionWithManyColumnsStaysShortAndNamesThemAll() throws IOException {
    List<String> headers =
        "abcefijklmnopqruxz".chars().mapToObj(c -> "q" + (char) c + "_ga").toList();
    String ages =
        IntStream.range(0, headers.size())
            .mapToObj(i -> "," + (15 + i))
            .collect(Collectors.joining());
    Path file =
        write(
            "height_cm,pre_weight_kg,weight_kg,"
                + String.join(",", headers)
                + "\n160,60,64"
                + ages
                + "\n");
    String said = said(ShapeRun.check(file).printed());
    assertThat(said).contains(headers);
    assertThat(said.lines()).hasSizeLessThan(40);
  }

  @Test
  void quietNamesTheColumnsAndShowsNoValue() throws IOException {
    Path file = write(MISTYPED);
    assertThat(said(ShapeRun.check(file).printed())).contains("68.25");
    assertThat(said(ShapeRun.check(file, "--quiet").printed()))
        .contains("weight=Pseo 2")
        .doesNotContain("68.25");
  }

  @Test
  void inspectAndJavaProgramsAreToldToo() throws IOException {
    Invocation inspected = Invocation.run("inspect", write(MISTYPED), "--language", "pt-BR");
    assertThat(inspected.status()).isOne();
    assertThat(inspected.out()).contains("aguarda resposta", "--columns \"weight=Pseo 2\"");
    assertThat(Docket.run(job("\"threads\": 1")).failures().toString())
        .contains("\"columns\": {\"weight\": \"Pseo 2\"}");
  }

  @Test
  void everyListSaysThatAlarmsAreMissingAndTheFileIsReadAgain() throws IOException {
    write(MISTYPED);
    Invocation.write(
        folder.resolve("in/clean.csv"),
        "id,team,height_cm,pre_weight_kg,lmp,date,weight_kg\nbia,south,160,60,2026-01-01,2026-07-30,55\n");
    Path job =
        job(
            "\"history\": \"h.db\", \"onlyNew\": true, \"asOf\": \"2026-08-01\", \"groupBy\": \"team\", \"perGroup\": true");
    assertThat(Invocation.run("run", job).status()).isOne();
    Path latest = folder.resolve("out/latest");
    assertThat(latest.resolve("report.html"))
        .content(UTF_8)
        .contains("alarms are missing", "Pseo 2");
    assertThat(latest.resolve("groups/south/report.html"))
        .content(UTF_8)
        .contains("alarms are missing")
        .doesNotContain("68.25");

    assertThat(Invocation.run("run", job).status()).isOne();
    ShapeRun answered =
        new ShapeRun(Invocation.run("run", job, "--columns", "weight=Pseo 2"), latest);
    assertThat(answered.verdicts("id", "weeks")).contains("ana 20", "ana 30");
  }

  @Test
  void aJobThatFailsOnAFormerWarningIsToldWhatToDo() throws IOException {
    Invocation run = Invocation.run("check", write(MISTYPED), "--fail-on", "maybe-pounds");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Remove it from \"failOn\"");
  }

  private Path write(String table) throws IOException {
    return Invocation.write(folder.resolve("in/visits.csv"), table);
  }

  private Path job(String line) throws IOException {
    return Invocation.write(
        folder.resolve("job.json"),
        "{\"inputs\": [\"in/*.csv\"], \"output\": \"out\", \"reports\": [\"csv\", \"html\", \"xlsx\"], "
            + line
            + "}");
  }

  private static String said(Invocation run) {
    return run.out() + run.err();
  }
}
