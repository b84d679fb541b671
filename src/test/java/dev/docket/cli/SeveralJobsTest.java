package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One command that runs several job files. */
class SeveralJobsTest {
  @TempDir Path dir;
  private NightJob night;

  @BeforeEach
  void writeTheInput() throws IOException {
    night = new NightJob(dir);
  }

  @Test
  void aBadJobOrFileDoesNotStopTheNext() throws IOException {
    night.with("\"allowRejected\": 1");
    Docket.write(dir.resolve("jobs/broken.json"), "{");
    Docket.write(dir.resolve("in/a-stranger.csv"), "colour,shape\nred,round\n");

    Docket run = Docket.run("run", dir.resolve("jobs"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).contains("3 cases", "Could not read a-stranger.csv");
    assertThat(Docket.summary(night.latest()).get("exit_status").asInt()).isEqualTo(1);
  }

  @Test
  void severalJobsEndByNamingThoseThatNeedAttention() throws IOException {
    Path good = night.with("\"allowRejected\": 1");
    Path blocked =
        Docket.write(
            dir.resolve("jobs/blocked.json"),
            "{\"inputs\": \"../in\", \"output\": \"../in/visits.csv\"}");

    Docket run = Docket.run("run", good.getParent());

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).startsWith("docket: " + blocked + ": ").doesNotContain("..");
    assertThat(run.out().lines())
        .endsWith("", "1 of 2 jobs needs attention: blocked (exit status 3)");
    assertThat(Docket.run("run", good, good).out().lines()).endsWith("All 2 jobs finished.");
    assertThat(Docket.run("run", good, good, "--quiet")).isEqualTo(new Docket(0, "", ""));
  }

  @Test
  void jobsThatShareAnOutputEachNameTheirOwnFolder() throws IOException {
    Path job = night.plain();

    Docket run = Docket.run("run", job, job, "--output", dir.resolve("both"));

    assertThat(run.out()).contains("2026-12-25T020000Z-2").doesNotContain("latest");
  }
}
