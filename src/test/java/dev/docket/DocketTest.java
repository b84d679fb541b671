package dev.docket;

import static dev.docket.cli.Invocation.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.docket.core.AbortException;
import dev.docket.core.Message;
import dev.docket.core.SetupException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocketTest {
  private static final String VISITS = "id,height_m,pre_weight_kg,weight_kg,weeks\n";

  @TempDir Path dir;

  @Test
  void aRunGivesItsCountsAndItsFolder() throws IOException {
    Docket.Run run =
        Docket.run(job("night", "1,1.60,60,65,20\n2,1.60,60,75,20\n3,1.60,60,6O,20\n"));

    assertThat(run.cases()).isEqualTo(2);
    assertThat(run.rejected()).isEqualTo(1);
    assertThat(run.exitStatus()).isEqualTo(1);
    assertThat(run.failures()).extracting(Message::code).containsExactly("too-many-rejected");
    assertThat(run.verdicts().get("weight-gain"))
        .containsEntry("normal", 1L)
        .containsEntry("excessive", 1L)
        .containsEntry("unrated", 0L);
    assertThat(run.folder().resolve("weight-gain.csv")).content().contains(",1,normal,");
  }

  @Test
  void overridesReplaceKeysAsFlagsDo() throws IOException {
    Map<String, ?> overrides =
        Map.of(
            "options",
            Map.of("standard", "brazil-2022"),
            "reports",
            List.of("jsonl"),
            "output",
            dir.resolve("other"),
            "private",
            true);

    Docket.Run run = Docket.run(job("night", "1,1.60,60,65,20\n"), overrides);

    assertThat(run.exitStatus()).isZero();
    assertThat(run.folder()).hasParentRaw(dir.resolve("other"));
    assertThat(run.folder().resolve("weight-gain.jsonl")).content().contains("excessive");
  }

  @Test
  void whatWouldBeExitStatus2Or3IsAnException() throws IOException {
    Path job = job("night", "1,1.60,60,65,20\n");

    assertThatThrownBy(() -> Docket.run(dir.resolve("none.json")))
        .isInstanceOf(SetupException.class);
    assertThatThrownBy(() -> Docket.run(job, Map.of("groupby", "unit")))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("groupBy");
    assertThatThrownBy(() -> Docket.run(job, Map.of("options", "standard")))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("must be an object");
    assertThatThrownBy(() -> Docket.run(job, Map.of("output", job.resolve("under-a-file"))))
        .isInstanceOf(AbortException.class);
  }

  @Test
  void severalThreadsMayRunJobsAndNoThreadIsLeft() throws Exception {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    ExecutorService callers = Executors.newFixedThreadPool(4, work -> new Thread(work, "caller"));
    List<Future<Docket.Run>> runs = new ArrayList<>();
    for (int i = 1; i <= 8; i++) {
      Path job = job("night" + i, "1,1.60,60,65,20\n".repeat(1000 * i));
      runs.add(callers.submit(() -> Docket.run(job, Map.of("threads", 3, "reports", "csv"))));
    }

    for (int i = 1; i <= 8; i++) {
      assertThat(runs.get(i - 1).get().cases()).isEqualTo(1000L * i);
    }
    callers.shutdown();
    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(thread -> !before.contains(thread))
        .allMatch(thread -> thread.getName().equals("caller"));
  }

  @Test
  void theManualsExampleCompilesRunsAndPrintsOnlyItsOwnLines() throws Exception {
    String example =
        StringUtils.substringBetween(Files.readString(Path.of("docs/java.md")), "```java\n", "```");
    Path source = write(dir.resolve("Nightly.java"), example);
    String classPath = System.getProperty("java.class.path");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", classPath, source.toString()))
        .isZero();

    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-cp",
                dir + File.pathSeparator + classPath,
                "Nightly",
                job("night", "1,1.60,60,65,20\n").toString())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
        .matches("1 cases, 0 rejected\\RReports: .*Z\\R");
    assertThat(java.waitFor()).isZero();
  }

  private Path job(String name, String visits) throws IOException {
    write(dir.resolve(name + "/visits.csv"), VISITS + visits);
    return write(
        dir.resolve(name + ".json"),
        "{\"inputs\": \"%s\", \"output\": \"%s-out\"}".formatted(name, name));
  }

  @Test
  void anInterruptedRunSaysSoAndPublishesNothing() throws IOException {
    Path job = job("night", "1,1.60,60,65,20\n");
    Path output = dir.resolve("stopped");
    for (Map<String, ?> keys :
        List.of(
            Map.of("output", output),
            Map.of("output", output, "history", dir.resolve("clinic.db")))) {
      Thread.currentThread().interrupt();
      try {
        assertThatThrownBy(() -> Docket.run(job, keys))
            .isInstanceOf(AbortException.class)
            .hasMessageContaining("was interrupted");
      } finally {
        assertThat(Thread.interrupted()).isTrue();
      }
      assertThat(output.resolve("latest")).doesNotExist();
    }
  }
}
