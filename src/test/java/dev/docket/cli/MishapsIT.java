package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files that the job's user may not change. Permissions do not bind root, so when root runs these
 * tests, the job's user is {@code nobody}.
 */
@EnabledOnOs(OS.LINUX)
class MishapsIT {
  private static final boolean ROOT = System.getProperty("user.name").equals("root");
  private static final String AS_USER =
      ROOT ? "setpriv --reuid=65534 --regid=65534 --clear-groups " : "";
  private static final String RUN = "\"$0\" run clinic/job.json --quiet";
  private static final Invocation SILENT_SUCCESS = new Invocation(0, "", "");

  @TempDir Path dir;
  private Installation docket;
  private Path out;

  @BeforeEach
  void setUpAJobThatKeepsOneRun() throws Exception {
    docket = Installation.unpack(dir);
    out = dir.resolve("clinic/reports/out");
    Invocation.write(
        dir.resolve("clinic/in/visits.csv"),
        "id,height_m,pre_weight_kg,lmp,visit_date,weight_kg\na,1.60,60,2026-05-01,2026-10-09,66\n");
    Invocation.write(
        dir.resolve("clinic/job.json"),
        """
        {"inputs": "in", "output": "reports/out", "reports": "csv", "keepRuns": 1, "private": true}
        """);
    shell("chmod a+rx . Meus* Meus*/* Meus*/*/*" + (ROOT ? " && chown -R 65534:65534 clinic" : ""));
  }

  @Test
  void aReadOnlyRunKeepsItsNameAndItsFilesAndStopsNoNight() throws Exception {
    shell(AS_USER + RUN);
    Path first = out.resolve("latest").toRealPath();
    List<String> files = Invocation.names(first);
    shell("chmod -R a-w '" + first + "'");

    for (int night = 2; night <= 3; night++) {
      assertThat(shell(AS_USER + RUN).err())
          .contains("the old run " + first.getFileName() + " could not be deleted")
          .hasLineCount(1);
    }

    assertThat(Invocation.names(first)).isEqualTo(files);
    assertThat(runs()).hasSize(2);
    assertThat(Invocation.summary(out.resolve("latest")).get("notices").toString())
        .contains("runs-kept", first.getFileName().toString());
  }

  @Test
  void aDraftThatCannotBeRemovedIsOnlyAWarning() throws Exception {
    shell(AS_USER + RUN);
    Path draft = out.resolve(".docket-draft-2026-10-09T020000Z");
    Invocation.write(draft.resolve("weight-gain.csv"), "half");
    shell("chmod 555 '" + draft + "'");

    assertThat(shell(AS_USER + RUN).err()).contains("could not be deleted").hasLineCount(1);
  }

  @Test
  void whatRootMakesOnTheFirstNightBlocksNobody() throws Exception {
    assumeTrue(ROOT, "only root can run a job as root");
    shell("umask 077; " + RUN);

    assertThat(docket.shell(AS_USER + RUN)).isEqualTo(SILENT_SUCCESS);
    assertThat(runs()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"444", "000"})
  void aLockFileThatTheUserCannotWriteBlocksNobody(String mode) throws Exception {
    shell(AS_USER + RUN + "; chmod " + mode + " clinic/reports/out/.docket.lock");

    assertThat(docket.shell(AS_USER + RUN)).isEqualTo(SILENT_SUCCESS);
  }

  @ParameterizedTest
  @ValueSource(strings = {".docket.lock", ".docket.lock-2"})
  void aLockFileThatTheUserCannotWriteStillKeepsRunsApart(String held) throws Exception {
    shell(AS_USER + RUN);
    try (FileChannel otherRun =
        FileChannel.open(out.resolve(held), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      assertThat(otherRun.lock().isValid()).isTrue();
      shell("chmod 444 clinic/reports/out/.docket.lock*");

      Invocation run = docket.shell(AS_USER + RUN);

      assertThat(run.status()).isEqualTo(3);
      assertThat(run.err()).contains("another run is writing to");
    }
  }

  /** Runs a line that must succeed. */
  private Invocation shell(String line) throws Exception {
    Invocation result = docket.shell(line);
    assertThat(result.status()).as(result.err()).isZero();
    return result;
  }

  private List<String> runs() throws IOException {
    return Invocation.names(out).stream().filter(name -> name.matches("\\d{4}-.*")).toList();
  }
}
