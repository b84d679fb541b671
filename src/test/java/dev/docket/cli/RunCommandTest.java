package dev.docket.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What one run writes and prints. */
class RunCommandTest {
  @TempDir Path dir;
  private NightJob night;

  @BeforeEach
  void writeTheInput() throws IOException {
    night = new NightJob(dir);
  }

  @Test
  void printsASummaryThatSaysWhereTheReportsAre() throws IOException {
    Invocation run = Invocation.run("run", night.with("\"allowRejected\": 1"));

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out())
        .contains("night: 3 cases, 1 rejected", "visits.csv:4:", night.latest().toString());
    assertThat(Invocation.names(night.latest()))
        .containsExactly("rejected.csv", "report.html", "summary.json", "weight-gain.csv");
  }

  @Test
  void eachVerdictNamesItsFileLineAndId() throws IOException {
    Invocation.run("run", night.plain());

    assertThat(Invocation.csv(night.latest().resolve("weight-gain.csv")))
        .map(row -> row.toList().subList(0, 4))
        .containsExactly(
            List.of("visits.csv", "2", "007", "normal"),
            List.of("visits.csv", "3", "008", "excessive"),
            List.of("visits.csv", "5", "010", "insufficient"));
  }

  @Test
  void aRejectionNamesItsFieldAndValueButNotTheWholeRecord() throws IOException {
    Invocation.run("run", night.plain());

    List<CSVRecord> rejected = Invocation.csv(night.latest().resolve("rejected.csv"));
    assertThat(rejected).hasSize(1);
    assertThat(rejected.get(0).toList()).startsWith("visits.csv", "4", "009", "weight_kg");
    assertThat(rejected.get(0).get("reason")).contains("6O.5");
    assertThat(rejected.get(0).get("record")).isEmpty();
  }

  @Test
  void theSummaryCountsEveryRecordOnce() throws IOException {
    Invocation.run("run", night.with("\"groupBy\": \"unit\""));

    JsonNode summary = Invocation.summary(night.latest());
    assertThat(summary.get("format").asInt()).isEqualTo(1);
    assertThat(summary.get("job").asText()).isEqualTo("night");
    assertThat(summary.get("cases").asInt()).isEqualTo(3);
    assertThat(summary.get("rejected").asInt()).isEqualTo(1);
    assertThat(summary.at("/options/standard").asText()).isEqualTo("iom-2009");
    assertThat(summary.at("/evaluators/weight-gain/groups/North"))
        .hasToString("{\"insufficient\":1,\"normal\":1,\"excessive\":0,\"unrated\":0}");
    assertThat(summary.at("/files/0/cases").asInt()).isEqualTo(3);
  }

  @Test
  void recordsEachInputsSizeAndDigest() throws Exception {
    Invocation.run("run", night.plain());

    byte[] bytes = NightJob.VISITS.getBytes(UTF_8);
    byte[] digest = DigestUtils.sha256(bytes);
    JsonNode file = Invocation.summary(night.latest()).at("/files/0");
    assertThat(file.get("size").asInt()).isEqualTo(bytes.length);
    assertThat(file.get("sha256").asText()).isEqualTo(HexFormat.of().formatHex(digest));
  }

  @Test
  void copiesKeptColumnsAndNothingElse() throws IOException {
    Invocation.run(
        "run", night.with("\"keep\": [\"name\"], \"reports\": [\"csv\", \"jsonl\", \"html\"]"));

    assertThat(Invocation.csv(night.latest().resolve("weight-gain.csv")).get(0).get("name"))
        .isEqualTo("'=Gestante 1");
    JsonNode first =
        new ObjectMapper()
            .readTree(Files.readAllLines(night.latest().resolve("weight-gain.jsonl")).get(0));
    assertThat(first.get("name").textValue()).isEqualTo("=Gestante 1");
    assertThat(first.get("id").textValue()).isEqualTo("007");
    assertThat(first.get("evaluator").textValue()).isEqualTo("weight-gain");
    assertThat(first.get("gain_kg").doubleValue()).isEqualTo(16.0);
    for (String name : Invocation.names(night.latest())) {
      assertThat(night.latest().resolve(name)).content(UTF_8).doesNotContain("South");
    }
  }

  @Test
  void aKeptColumnNeverHidesOneOfDocketsOwn() {
    Invocation run =
        Invocation.feed(
            "height_m,pre_weight_kg,weight_kg,verdict\n1.60,60,72,theirs\n",
            "check",
            "-",
            "--format",
            "jsonl",
            "--keep",
            "verdict");

    assertThat(run.out()).contains("\"verdict\":\"normal\"", "\"input_verdict\":\"theirs\"");
  }

  @Test
  void flagsOverrideTheJobFile() throws IOException {
    Path job = night.with("\"options\": {\"standard\": \"brazil-2022\"}, \"reports\": [\"html\"]");

    Invocation.run("run", job, "--set", "standard=interfatecs-2014", "--reports", "jsonl");

    assertThat(Invocation.summary(night.latest()).at("/options/standard").asText())
        .isEqualTo("interfatecs-2014");
    assertThat(Invocation.names(night.latest()))
        .contains("weight-gain.jsonl")
        .doesNotContain("report.html");
  }

  @Test
  void theLanguageChangesTheSummaryButNoMachineReadableByte() throws IOException {
    Path job = night.with("\"reports\": [\"csv\", \"jsonl\"]");
    Invocation.run("run", job);
    Path english = night.latest().toRealPath();

    Invocation run = Invocation.run("run", job, "--language", "pt-BR");

    assertThat(run.out()).contains("3 casos, 1 rejeitado");
    assertThat(night.latest().toRealPath()).isNotEqualTo(english);
    for (String name : Invocation.names(english)) {
      assertThat(night.latest().resolve(name)).hasSameBinaryContentAs(english.resolve(name));
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkedJobFolderNamesWhereTheReportsReallyAre() throws IOException {
    Path jobs = night.plain().getParent();
    Path link = Files.createDirectory(dir.resolve("desk")).resolve("jobs");

    Invocation run = Invocation.run("run", Files.createSymbolicLink(link, jobs));

    assertThat(run.out()).contains("Reports: " + dir.toRealPath().resolve("out/latest"));
  }

  @Test
  void aCountNeverRunsIntoALabelThatEndsInANumber() {
    Invocation run =
        Invocation.feed("height_m,pre_weight_kg,weight_kg,age\n1.60,60,72,17\n", "check", "-");

    assertThat(run.err()).contains("Under 18 (1)", "no gestational age: 1");
  }
}
