package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that fail while the history itself is being written. */
@DisabledOnOs(OS.WINDOWS)
class HistoryIT {
  /** Enough for the history to outgrow SQLite's own library, which a run unpacks to a file. */
  private static final int PATIENTS = 20_000;

  @TempDir Path dir;
  private Installation docket;
  private Path job;

  @BeforeEach
  void runTheFirstNight() throws Exception {
    docket = Installation.unpack(dir);
    job =
        Invocation.write(
            dir.resolve("job.json"),
            """
            {"inputs": "in.csv", "output": "out", "history": "clinic.db", "asOf": "2026-10-10"}
            """);
    export(
        "id,height_m,pre_weight_kg,lmp,visit_date,weight_kg", ",1.60,60,2026-05-01,2026-09-18,65");
    assertThat(docket.run("run", job).status()).isZero();
    export("id,visit_date,weight_kg", ",2026-10-02,68");
  }

  @Test
  void aHistoryThatCannotGrowStaysAsItWas() throws Exception {
    byte[] before = Files.readAllBytes(dir.resolve("clinic.db"));
    Path lastRun = dir.resolve("out/latest").toRealPath();

    // POSIX counts the limit in blocks of 512 bytes.
    Invocation starved =
        docket.shell("ulimit -f " + (before.length / 512 + 8) + "; \"$0\" run job.json");

    assertThat(starved.status()).isEqualTo(3);
    assertThat(starved.err()).contains("the history clinic.db").hasLineCount(1);
    assertThat(dir.resolve("clinic.db")).hasBinaryContent(before);
    assertThat(dir.resolve("out/latest").toRealPath()).isEqualTo(lastRun);
    assertTheSecondNightRuns();
  }

  @Test
  void aMillionLayoutsStreamThroughAJobWithAHistory() throws Exception {
    Files.writeString(dir.resolve("in.csv"), "pens\n" + "1010/0101/1010/0101\n".repeat(1_000_000));

    Invocation run = docket.shell("JAVA_OPTS=-Xmx128m \"$0\" run job.json --reports csv");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("1,000,000 cases");
  }

  @Test
  void aKillInsideTheTransactionIsUndoneByTheNextRun() throws Exception {
    Process run = docket.command("run", job, "--quiet").start();
    try {
      while (!Files.exists(dir.resolve("clinic.db-journal"))) {
        assertThat(run.waitFor(2, TimeUnit.MILLISECONDS)).as("it ended early").isFalse();
      }
    } finally {
      run.destroyForcibly().waitFor();
    }

    assertTheSecondNightRuns();
    assertThat(dir.resolve("clinic.db-journal")).doesNotExist();
  }

  private void assertTheSecondNightRuns() throws Exception {
    assertThat(docket.run("run", job, "--quiet")).isEqualTo(new Invocation(0, "", ""));
    assertThat(Invocation.summary(dir.resolve("out/latest")).at("/follow_up/act").asInt())
        .isEqualTo(PATIENTS);
  }

  private void export(String header, String afterId) throws IOException {
    Files.write(
        dir.resolve("in.csv"),
        Stream.concat(
                Stream.of(header), IntStream.range(0, PATIENTS).mapToObj(i -> "p" + i + afterId))
            .toList());
  }
}
