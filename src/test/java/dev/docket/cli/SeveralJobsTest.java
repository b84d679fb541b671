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
    Invocation.write(dir.resolve("jobs/broken.json"), "{");
    Invocation.write(dir.resolve("in/a-stranger.csv"), "colour,shape\nred,round\n");

    Invocation run = Invocation.run("run", dir.resolve("jobs"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).contains("3 cases", "Could not read a-stranger.csv");
    assertThat(Invocation.summary(night.latest()).get("exit_status").asInt()).isEqualTo(1);
  }

  @Test
  void severalJobsEndByNamingThoseThatNeedAttention() throws IOException {
    Path good = night.with("\"allowRejected\": 1");
    Path blocked =
        Invocation.write(
            dir.resolve("jobs/blocked.json"),
            "{\"inputs\": \"../in\", \"output\": \"../in/visits.csv\"}");

    Invocation run = Invocation.run("run", good.getParent());

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).startsWith("docket: " + blocked + ": ").doesNotContain("..");
    assertThat(run.out().lines())
        .endsWith("", "1 of 2 jobs needs attention: blocked (exit status 3)");
    assertThat(Invocation.run("run", good, good).out().lines()).endsWith("All 2 jobs finished.");
    assertThat(Invocation.run("run", good, good, "--quiet")).isEqualTo(new Invocation(0, "", ""));
  }

  @Test
  void jobsThatShareAnOutputEachNameTheirOwnFolder() throws IOException {
    Path job = night.plain();

    Invocation run = Invocation.run("run", job, job, "--output", dir.resolve("both"));

    assertThat(run.out()).contains("2026-12-25T020000Z-2").doesNotContain("latest");
  }
}
