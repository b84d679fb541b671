package dev.docket.job.folder;

import static dev.docket.job.folder.Nights.name;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OldRunsTest {
  @TempDir Path dir;
  private Path out;
  private Nights nights;

  @BeforeEach
  void keepOneRun() throws IOException {
    out = dir.resolve("clinic/out");
    nights = Nights.of(dir.resolve("clinic"), out);
  }

  @Test
  void twoJobsOfOneNameEachKeepAndFindTheirOwnRuns() throws IOException {
    Nights other = Nights.of(dir.resolve("other"), out);

    nights.run(1);
    assertThat(other.store().lastSummary()).isEmpty();
    other.run(2);
    nights.run(3);
    other.run(4);

    assertThat(Invocation.names(out)).containsExactly(name(3), name(4), "latest");
    assertThat(nights.store().lastSummary()).contains(out.resolve(name(3) + "/summary.json"));
  }

  @Test
  void aJobThatMovesWithItsOutputStillKnowsItsRuns() throws IOException {
    nights.run(1);
    Path moved = Files.move(dir.resolve("clinic"), dir.resolve("moved"));

    Nights.of(moved, moved.resolve("out")).run(2);

    assertThat(Invocation.names(moved.resolve("out"))).containsExactly(name(2), "latest");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"report.html", "groups/north/report.html", "notes.txt", "groups/north/.notes"})
  void aRunWithAChangedOrAddedFileIsKeptAndNamed(String file) throws IOException {
    Invocation.write(nights.run(1).folder().resolve(file), "day 9");

    Nights.Night second = nights.run(2);

    assertThat(out.resolve(name(1)).resolve(file)).hasContent("day 9");
    assertThat(second.notices())
        .singleElement()
        .asString()
        .contains("1 old run is kept beyond keepRuns", name(1));
    assertThat(second.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".DS_Store",
        "._report.html",
        "Thumbs.db",
        "desktop.ini",
        "~$report.xlsx",
        ".~lock.report.xlsx#",
        "groups/north/.DS_Store"
      })
  void whatAViewerLeavesIsNobodysWork(String file) throws IOException {
    Invocation.write(nights.run(1).folder().resolve(file), "x");

    assertThat(nights.run(2).notices()).isEmpty();
    assertThat(Invocation.names(out)).containsExactly(name(2), "latest");
  }

  @Test
  void aRunOfTheFirstReleaseIsFoundAndPrunedUnlessItWasEdited() throws IOException {
    Path edited = nights.runAsReleased(1);
    Files.setLastModifiedTime(
        edited.resolve("report.html"), FileTime.from(Instant.now().plusSeconds(60)));
    Path untouched = nights.runAsReleased(2);
    assertThat(nights.store().lastSummary()).contains(untouched.resolve("summary.json"));

    nights.run(3);

    assertThat(Invocation.names(out)).containsExactly(name(1), name(3), "latest");
  }

  @Test
  void anotherJobsOutputInsideThisOneIsLeftAlone() throws IOException {
    Path review = Nights.of(dir.resolve("clinic"), out.resolve("review")).run(1).folder();

    nights.run(2);
    nights.run(3);

    assertThat(review.resolve("report.html")).hasContent("day 1");
  }
}
