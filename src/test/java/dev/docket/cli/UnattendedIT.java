package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, killed and starved, on a job with a history. */
@DisabledOnOs(OS.WINDOWS)
class UnattendedIT {
  private static final int PATIENTS = 6000;
  private static final int KILLS = 8;
  private static final List<String> REPORTS = List.of("weight-gain.csv", "follow-up.csv");

  @TempDir static Path dir;
  private static Installation docket;

  @BeforeAll
  static void runTheFirstNightAndLayOutTheSecond() throws Exception {
    docket = Installation.unpack(dir).forShortRuns();
    Path job =
        Invocation.write(
            dir.resolve("first/job.json"),
            """
            {"inputs": "in", "output": "out", "history": "clinic.db", "asOf": "2026-10-10"}
            """);
    export(job, List.of("2026-09-10"));
    assertThat(docket.run("run", job).status()).isZero();
    export(job, List.of("2026-09-25", "2026-10-09"));
  }

  @Test
  void aKillAtAnyMomentLeavesOneWholeNightAndTheNextRunGivesTheLostReport() throws Exception {
    Path undisturbed = secondNightOf("undisturbed");
    List<String> firstNight = reportsOf(undisturbed);
    long recordsBefore = storedRecords(undisturbed);
    long start = System.nanoTime();
    assertThat(docket.run("run", undisturbed).status()).isZero();
    long millis = (System.nanoTime() - start) / 1_000_000;
    List<String> secondNight = reportsOf(undisturbed);
    long recordsAfter = storedRecords(undisturbed);
    assertThat(secondNight).isNotEqualTo(firstNight);
    assertThat(recordsAfter).isGreaterThan(recordsBefore);

    Path job = secondNightOf("killed");
    for (int kill = 1; kill <= KILLS; kill++) {
      Process run = docket.command("run", job, "--quiet").start();
      run.waitFor(millis * kill / KILLS, TimeUnit.MILLISECONDS);
      run.destroyForcibly().waitFor(); // SIGKILL, and the launcher has become Java by exec.

      assertThat(List.of(firstNight, secondNight).contains(reportsOf(job))).as("whole").isTrue();
      assertThat(storedRecords(job)).isIn(recordsBefore, recordsAfter);
    }

    assertThat(docket.run("run", job, "--quiet")).isEqualTo(new Invocation(0, "", ""));
    assertThat(reportsOf(job).equals(secondNight)).as("the lost report").isTrue();
    assertThat(Invocation.names(job.resolveSibling("out")))
        .noneMatch(name -> name.contains("draft"));
  }

  @Test
  void aDiskThatFillsUpPublishesNothingAndTheNextRunNeedsNoHelp() throws Exception {
    Path job = secondNightOf("full");
    List<String> firstNight = reportsOf(job);

    // Files may not pass 1.5 MB (3 MB where a block is 1,024 bytes); the JSON Lines report does.
    Invocation starved =
        docket.shell("ulimit -f 3000; \"$0\" run full/job.json --reports csv,jsonl");

    assertThat(starved.status()).as(starved.err()).isEqualTo(3);
    assertThat(starved.err()).startsWith("docket: ").hasLineCount(1);
    assertThat(reportsOf(job).equals(firstNight)).as("the last good run").isTrue();
    assertThat(docket.run("run", job).status()).isZero();
    assertThat(Invocation.summary(job.resolveSibling("out/latest")).get("cases").asInt())
        .isEqualTo(2 * PATIENTS);
  }

  @Test
  void aSecondRunExitsWithThreeUntilTheFirstOnesProcessDies() throws Exception {
    Path job = secondNightOf("locked");
    // This run waits for standard input, and so holds its locks until it is killed.
    Process first = docket.command("run", job, "--inputs", "-").start();
    try {
      while (Invocation.names(job.resolveSibling("out")).stream()
          .noneMatch(n -> n.contains("draft"))) {
        assertThat(first.waitFor(20, TimeUnit.MILLISECONDS)).as("it ended early").isFalse();
      }

      Invocation sameJob = docket.run("run", job);
      Invocation sameHistory = docket.run("run", job, "--output", "elsewhere");

      assertThat(List.of(sameJob.status(), sameHistory.status())).containsOnly(3);
      assertThat(sameJob.err()).contains("another run is writing to");
      assertThat(sameHistory.err()).contains("another run is using the history");
    } finally {
      first.destroyForcibly().waitFor();
    }
    assertThat(docket.run("run", job).status()).isZero();
  }

  @Test
  void anInterruptedRunLeavesNoDraft() throws Exception {
    Path job = secondNightOf("interrupted");
    Path out = job.resolveSibling("out");
    List<String> before = Invocation.names(out);
    Process run = docket.command("run", job, "--inputs", "-").start();
    try {
      while (Invocation.names(out).equals(before)) {
        assertThat(run.waitFor(20, TimeUnit.MILLISECONDS)).as("it ended early").isFalse();
      }

      run.toHandle().destroy(); // SIGTERM, which Java treats as it does Ctrl-C.

      assertThat(run.waitFor()).isEqualTo(143);
    } finally {
      run.destroyForcibly();
    }
    assertThat(Invocation.names(out)).isEqualTo(before);
  }

  /** Copies the job as it stands before its second night, and returns the copy's job file. */
  private static Path secondNightOf(String name) throws Exception {
    assertThat(docket.shell("cp -pRP first " + name).status()).isZero();
    return dir.resolve(name + "/job.json");
  }

  private static void export(Path job, List<String> days) throws IOException {
    StringBuilder csv = new StringBuilder("id,height_m,pre_weight_kg,lmp,visit_date,weight_kg\n");
    for (String day : days) {
      for (int i = 0; i < PATIENTS; i++) {
        csv.append("p%d,1.60,60,2026-05-01,%s,%d\n".formatted(i, day, 60 + i % 12));
      }
    }
    Invocation.write(job.resolveSibling("in/visits.csv"), csv.toString());
  }

  private static List<String> reportsOf(Path job) throws IOException {
    Path latest = job.resolveSibling("out/latest");
    List<String> texts = new ArrayList<>(List.of(Invocation.summary(latest).get("cases").asText()));
    for (String report : REPORTS) {
      texts.add(Files.readString(latest.resolve(report)));
    }
    return texts;
  }

  /** Counts the patients' records in a copy of the history, so that docket must recover itself. */
  private long storedRecords(Path job) throws IOException, SQLException {
    Path copy = Files.createTempDirectory(dir, "copy");
    for (String name : Invocation.names(job.getParent())) {
      if (name.startsWith("clinic.db")) {
        Files.copy(job.resolveSibling(name), copy.resolve(name));
      }
    }
    try (Connection db = DriverManager.getConnection("jdbc:sqlite:" + copy.resolve("clinic.db"));
        Statement sql = db.createStatement()) {
      assertThat(column(sql, "PRAGMA integrity_check")).containsExactly("ok");
      return Long.parseLong(column(sql, "SELECT count(*) FROM record").get(0));
    }
  }

  private static List<String> column(Statement sql, String query) throws SQLException {
    List<String> values = new ArrayList<>();
    try (ResultSet rows = sql.executeQuery(query)) {
      while (rows.next()) {
        values.add(rows.getString(1));
      }
    }
    return values;
  }
}
