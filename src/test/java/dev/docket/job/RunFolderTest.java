package dev.docket.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.docket.cli.Invocation;
import dev.docket.core.AbortException;
import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.ReportFormat;
import dev.docket.report.Summary;
import dev.docket.run.BuiltInReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunFolderTest {
  private static final String CSV = "\"reports\": \"csv\"";
  private static final String FIRST = "2026-12-25T020000Z";

  @TempDir Path dir;
  private Path out;

  @BeforeEach
  void writeInput() throws IOException {
    Invocation.write(dir.resolve("in/parcels.csv"), "id,parcel_grams\n" + "p,100\n".repeat(50));
    out = dir.resolve("out");
  }

  @Test
  void twoRunsInOneSecondGetDifferentFoldersAndNothingIsDeleted() throws IOException {
    Job job = Jobs.job(dir, "night", CSV);
    Jobs.run(job);
    Jobs.run(job);

    assertThat(Invocation.names(out))
        .containsExactly(".docket.lock", FIRST, FIRST + "-2", "latest");
    assertThat(Files.readSymbolicLink(out.resolve("latest"))).isEqualTo(Path.of(FIRST + "-2"));
  }

  @Test
  void keepRunsDeletesOnlyThisJobsOwnUntouchedFolders() throws IOException {
    Job job = Jobs.job(dir, "night", CSV + ", \"keepRuns\": 2");
    Jobs.run(job);
    Invocation.write(out.resolve(FIRST + "/notes.txt"), "a person's");
    Jobs.run(Jobs.job(dir, "another", CSV));
    Invocation.write(out.resolve("2020-01-01T000000Z/summary.json"), "{\"job\": \"night\"}");
    for (int i = 0; i < 9; i++) {
      Jobs.run(job);
    }

    assertThat(Invocation.names(out))
        .containsExactlyInAnyOrder(
            ".docket.lock",
            "2020-01-01T000000Z",
            FIRST,
            FIRST + "-2",
            FIRST + "-10",
            FIRST + "-11",
            "latest");
  }

  @ParameterizedTest
  @ValueSource(strings = {"open", "commit", "finish", "close"})
  void aWriterThatFailsLeavesTheLastRunAsItWas(String step) throws IOException {
    Jobs.run(Jobs.job(dir, "night", CSV));
    Job job = Jobs.job(dir, "night", "\"reports\": [\"csv\", \"failing\"], \"keepRuns\": 1");

    assertThatThrownBy(
            () -> Jobs.run(job, List.of(new BuiltInReport("csv"), new Failing(step)), 32))
        .isInstanceOf(AbortException.class)
        .hasMessageContaining("No space left on device");

    assertThat(Invocation.names(out)).containsExactly(".docket.lock", FIRST, "latest");
    assertThat(Invocation.csv(out.resolve("latest/parcel.csv"))).hasSize(50);
  }

  @Test
  void theNextRunRemovesAKilledRunsDraft() throws IOException {
    Invocation.write(out.resolve(".docket-draft-2026-12-24T020000Z/parcel.csv"), "half");

    Jobs.run(Jobs.job(dir, "night", CSV));

    assertThat(Invocation.names(out)).containsExactly(".docket.lock", FIRST, "latest");
  }

  @Test
  void aLatestThatIsACopyOfARunIsReplaced() throws IOException {
    Job job = Jobs.job(dir, "night", CSV);
    Jobs.run(job);
    Files.delete(out.resolve("latest"));
    Files.move(out.resolve(FIRST), out.resolve("latest"));

    Jobs.run(job);

    assertThat(out.resolve("latest")).isSymbolicLink();
    assertThat(Invocation.names(out)).containsExactly(".docket.lock", FIRST, "latest");
  }

  @Test
  void aLatestThatDocketDidNotWriteIsLeftAlone() throws IOException {
    Path theirs = Invocation.write(out.resolve("latest/thesis.txt"), "years of work");
    Job job = Jobs.job(dir, "night", CSV);

    assertThatThrownBy(() -> Jobs.run(job)).hasMessageContaining("docket did not write");
    assertThat(theirs).hasContent("years of work");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aPrivateRunIsItsOwnersAlone() throws IOException {
    Path run = Jobs.run(Jobs.job(dir, "night", CSV + ", \"private\": true")).latest();

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(run)))
        .isEqualTo("rwx------");
    for (String name : Invocation.names(run)) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(run.resolve(name))))
          .isEqualTo("rw-------");
    }
  }

  @Test
  @SuppressWarnings("try") // The lock is held, not used.
  void twoJobsOnOneHistoryNeverOverlap() throws IOException {
    Job first = Jobs.job(dir, "first", "\"history\": \"clinic.db\"");
    Settings settings = JobFile.read(dir.resolve("first.json"), option -> false);
    settings.put(JobKeys.OUTPUT, new Setting(List.of("elsewhere"), dir, "--output"));
    Job second = new Job("second", settings);

    try (JobLocks held = JobLocks.acquire(first)) {
      assertThatThrownBy(() -> JobLocks.acquire(second))
          .isInstanceOf(AbortException.class)
          .hasMessageContaining("another run is using the history");
    }
    JobLocks.acquire(second).close();
  }

  /** A report whose disk fills up at one step. */
  private record Failing(String step) implements ReportFormat, Report {
    @Override
    public String name() {
      return "failing";
    }

    @Override
    public Report open(ReportContext context) throws IOException {
      failAt("open");
      return this;
    }

    @Override
    public Batch newBatch() {
      return () -> failAt("commit");
    }

    @Override
    public void finish(Summary summary) throws IOException {
      failAt("finish");
    }

    @Override
    public void close() throws IOException {
      failAt("close");
    }

    private void failAt(String now) throws IOException {
      if (now.equals(step)) {
        throw new IOException("No space left on device");
      }
    }
  }
}
