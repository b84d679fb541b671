package dev.docket.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
  private static final String VISITS =
      """
      id,name,unit,height_m,pre_weight_kg,weight_kg,secret
      007,=Gestante 1,North,1.65,50.8,66.8,s1
      008,Gestante 2,South,1.64,40.3,58.9,s2
      009,Gestante 3,North,1.60,60,6O.5,s3
      010,Gestante 4,North,1.42,60.3,62.4,s4
      """;

  @TempDir Path dir;

  private Path job(String keys) throws IOException {
    Docket.write(dir.resolve("in/visits.csv"), VISITS);
    return Docket.write(
        dir.resolve("jobs/night.json"),
        "{\"inputs\": [\"../in\"], \"output\": \"../out\""
            + (keys.isEmpty() ? "" : ",\n")
            + keys
            + "}");
  }

  private Path latest() {
    return dir.resolve("out/latest");
  }

  @Test
  void writesVerdictsRejectionsAndASummaryThatCountsEveryRecordOnce() throws IOException {
    Docket run = Docket.run("run", job("\"allowRejected\": 1, \"groupBy\": \"unit\""));

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out())
        .contains("night: 3 cases, 1 rejected", "visits.csv:4:", latest().toString());
    assertThat(Docket.names(latest()))
        .containsExactly("rejected.csv", "report.html", "summary.json", "weight-gain.csv");
    assertThat(Docket.csv(latest().resolve("weight-gain.csv")))
        .map(row -> row.toList().subList(0, 4))
        .containsExactly(
            List.of("visits.csv", "2", "007", "normal"),
            List.of("visits.csv", "3", "008", "excessive"),
            List.of("visits.csv", "5", "010", "insufficient"));
    assertThat(Docket.csv(latest().resolve("rejected.csv")))
        .singleElement()
        .satisfies(
            row -> {
              assertThat(row.toList().subList(0, 4))
                  .containsExactly("visits.csv", "4", "009", "weight_kg");
              assertThat(row.get("reason")).contains("6O.5");
              assertThat(row.get("record")).isEmpty();
            });
    JsonNode summary = Docket.summary(latest());
    assertThat(Stream.of("/format", "/job", "/cases", "/rejected", "/options/standard"))
        .map(key -> summary.at(key).asText())
        .containsExactly("1", "night", "3", "1", "iom-2009");
    assertThat(summary.at("/evaluators/weight-gain/groups/North"))
        .hasToString("{\"insufficient\":1,\"normal\":1,\"excessive\":0,\"unrated\":0}");
    assertThat(summary.at("/files/0/cases").asInt()).isEqualTo(3);
  }

  @Test
  void recordsEachInputsSizeAndDigest() throws Exception {
    Docket.run("run", job(""));

    byte[] bytes = VISITS.getBytes(UTF_8);
    byte[] digest = java.security.MessageDigest.getInstance("SHA-256").digest(bytes);
    JsonNode file = Docket.summary(latest()).at("/files/0");
    assertThat(file.get("size").asInt()).isEqualTo(bytes.length);
    assertThat(file.get("sha256").asText()).isEqualTo(java.util.HexFormat.of().formatHex(digest));
  }

  @Test
  void copiesKeptColumnsAndNothingElse() throws IOException {
    Docket.run("run", job("\"keep\": [\"name\"], \"reports\": [\"csv\", \"jsonl\", \"html\"]"));

    assertThat(Docket.csv(latest().resolve("weight-gain.csv")).get(0).get("name"))
        .isEqualTo("'=Gestante 1");
    JsonNode first =
        new ObjectMapper()
            .readTree(Files.readAllLines(latest().resolve("weight-gain.jsonl")).get(0));
    assertThat(first.get("name").textValue()).isEqualTo("=Gestante 1");
    assertThat(first.get("id").textValue()).isEqualTo("007");
    assertThat(first.get("evaluator").textValue()).isEqualTo("weight-gain");
    assertThat(first.get("gain_kg").doubleValue()).isEqualTo(16.0);
    for (String name : Docket.names(latest())) {
      assertThat(latest().resolve(name)).content(UTF_8).doesNotContain("South");
    }
  }

  @Test
  void aKeptColumnNeverHidesOneOfDocketsOwn() {
    Docket run =
        Docket.feed(
            "height_m,pre_weight_kg,weight_kg,verdict\n1.60,60,72,theirs\n",
            "check",
            "-",
            "--format",
            "jsonl",
            "--keep",
            "verdict");

    assertThat(run.out()).contains("\"verdict\":\"normal\"", "\"input_verdict\":\"theirs\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "allowRejected": 0                              | 1
          "allowRejected": "25%"                          | 0
          "allowRejected": "24.9%"                        | 1
          "allowRejected": 1, "failOn": ["excessive"]     | 1
          "allowRejected": 1, "failOn": ["unrated"]       | 0
          """)
  void theGateSetsTheStatusButTheRunIsPublished(String keys, int status) throws IOException {
    assertThat(Docket.run("run", job(keys)).status()).isEqualTo(status);
    assertThat(Docket.summary(latest()).get("exit_status").asInt()).isEqualTo(status);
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
    Docket run = Docket.run("run", job(keys));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(dir.resolve("out")).doesNotExist();
  }

  @Test
  void flagsOverrideTheJobFile() throws IOException {
    Path job = job("\"options\": {\"standard\": \"brazil-2022\"}, \"reports\": [\"html\"]");

    Docket.run("run", job, "--set", "standard=interfatecs-2014", "--reports", "jsonl");

    assertThat(Docket.summary(latest()).at("/options/standard").asText())
        .isEqualTo("interfatecs-2014");
    assertThat(Docket.names(latest())).contains("weight-gain.jsonl").doesNotContain("report.html");
  }

  @Test
  void aBadJobOrFileDoesNotStopTheNext() throws IOException {
    job("\"allowRejected\": 1");
    Docket.write(dir.resolve("jobs/broken.json"), "{");
    Docket.write(dir.resolve("in/a-stranger.csv"), "colour,shape\nred,round\n");

    Docket run = Docket.run("run", dir.resolve("jobs"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).contains("3 cases", "Could not read a-stranger.csv");
    assertThat(Docket.summary(latest()).get("exit_status").asInt()).isEqualTo(1);
  }

  @Test
  void aRunWithNoCaseFails() throws IOException {
    Path job = job("");
    Files.delete(dir.resolve("in/visits.csv"));

    Docket run = Docket.run("run", job);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("no case was found");
  }

  @Test
  void quietSpeaksOnlyOfFailure() throws IOException {
    assertThat(Docket.run("run", job("\"allowRejected\": 1"), "--quiet"))
        .isEqualTo(new Docket(0, "", ""));
    assertThat(Docket.run("run", job(""), "--quiet").err()).contains("1 of 4 records was rejected");
  }

  @Test
  void theLanguageChangesTheSummaryButNoMachineReadableByte() throws IOException {
    Path job = job("\"reports\": [\"csv\", \"jsonl\"]");
    Docket.run("run", job);
    Path english = latest().toRealPath();

    Docket run = Docket.run("run", job, "--language", "pt-BR");

    assertThat(run.out()).contains("3 casos, 1 rejeitado");
    assertThat(latest().toRealPath()).isNotEqualTo(english);
    for (String name : Docket.names(english)) {
      assertThat(latest().resolve(name)).hasSameBinaryContentAs(english.resolve(name));
    }
  }

  @Test
  void severalJobsEndByNamingThoseThatNeedAttention() throws IOException {
    Path night = job("\"allowRejected\": 1");
    Path blocked =
        Docket.write(
            dir.resolve("jobs/blocked.json"),
            "{\"inputs\": \"../in\", \"output\": \"../in/visits.csv\"}");

    Docket run = Docket.run("run", night.getParent());

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).startsWith("docket: " + blocked + ": ").doesNotContain("..");
    assertThat(run.out().lines())
        .endsWith("", "1 of 2 jobs needs attention: blocked (exit status 3)");
    assertThat(Docket.run("run", night, night).out().lines()).endsWith("All 2 jobs finished.");
    assertThat(Docket.run("run", night, night, "--quiet")).isEqualTo(new Docket(0, "", ""));
  }

  @Test
  void jobsThatShareAnOutputEachNameTheirOwnFolder() throws IOException {
    Path job = job("");

    Docket run = Docket.run("run", job, job, "--output", dir.resolve("both"));

    assertThat(run.out()).contains("2026-12-25T020000Z-2").doesNotContain("latest");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkedJobFolderNamesWhereTheReportsReallyAre() throws IOException {
    Path jobs = job("").getParent();
    Path link = Files.createDirectory(dir.resolve("desk")).resolve("jobs");

    Docket run = Docket.run("run", Files.createSymbolicLink(link, jobs));

    assertThat(run.out()).contains("Reports: " + dir.toRealPath().resolve("out/latest"));
  }

  @Test
  void aCountNeverRunsIntoALabelThatEndsInANumber() {
    Docket run = Docket.feed("height_m,pre_weight_kg,weight_kg,age\n1.60,60,72,17\n", "check", "-");

    assertThat(run.err()).contains("Under 18 (1)", "no gestational age: 1");
  }
}
