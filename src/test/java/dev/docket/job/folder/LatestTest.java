package dev.docket.job.folder;

import static dev.docket.job.folder.Nights.name;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LatestTest {
  @TempDir Path dir;
  private Path out;
  private Nights nights;

  @BeforeEach
  void keepOneRun() throws IOException {
    out = dir.resolve("out");
    nights = Nights.of(dir, out);
  }

  @Test
  void theLinkIsMadeOnlyOnceItsTargetExists() throws IOException {
    Latest asWindows =
        new Latest(nights.store()) {
          @Override
          void link(Path link, Path target) throws IOException {
            assertThat(link.resolveSibling(target)).isDirectory();
            super.link(link, target);
          }
        };

    assertThat(nights.run(1, asWindows).latest()).isSymbolicLink();
  }

  @Test
  void aLinkThatDoesNotWorkGivesWayToACopyWithItsSubfolders() throws IOException {
    nights.run(1, withoutLinks(path -> false));
    Invocation.write(out.resolve("latest/Thumbs.db"), "x");

    assertThat(nights.run(2, withoutLinks(path -> false)).warnings()).isEmpty();

    assertThat(Files.isSymbolicLink(out.resolve("latest"))).isFalse();
    assertThat(out.resolve("latest/groups/north/report.html")).hasContent("north, day 2");
    assertThat(Invocation.names(out)).containsExactly(name(2), "latest");
  }

  @Test
  void whenAFileOfLatestIsOpenTheRunIsStillPublishedAndSaysWhere() throws IOException {
    nights.run(1, withoutLinks(path -> false));

    Nights.Night second = nights.run(2, withoutLinks(path -> path.endsWith("latest")));

    assertThat(second.latest()).isEqualTo(out.resolve(name(2)));
    assertThat(second.warnings())
        .singleElement()
        .asString()
        .startsWith("the run is published in " + out.resolve(name(2)));
    assertThat(out.resolve("latest/report.html")).hasContent("day 1");
    assertThat(Invocation.names(out)).containsExactly(name(2), "latest");
  }

  @Test
  void aSwapThatFailsHalfWayPutsTheOldCopyBack() throws IOException {
    nights.run(1, withoutLinks(path -> false));

    Nights.Night second = nights.run(2, withoutLinks(path -> path.toString().endsWith("-next")));

    assertThat(second.warnings()).hasSize(1);
    assertThat(out.resolve("latest/report.html")).hasContent("day 1");
  }

  @Test
  void theRunThatAStuckLinkPointsToIsNotPruned() throws IOException {
    nights.run(1);

    nights.run(2, withoutLinks(path -> true));

    assertThat(out.resolve("latest/report.html")).hasContent("day 1");
  }

  @Test
  void aCopyThatSomeoneSavedIntoIsKeptAsideAndStopsNothing() throws IOException {
    nights.run(1, withoutLinks(path -> false));
    Invocation.write(out.resolve("latest/report.html"), "called Ana");

    Nights.Night second = nights.run(2, withoutLinks(path -> false));

    Path kept = out.resolve("latest-edited-" + name(2));
    assertThat(kept.resolve("report.html")).hasContent("called Ana");
    assertThat(second.warnings()).singleElement().asString().endsWith("was kept as " + kept);
    assertThat(out.resolve("latest/report.html")).hasContent("day 2");
  }

  @Test
  void aPrivateJobOnAWindowsDiskWithoutPermissionsIsPublishedWithAWarning() throws IOException {
    Configuration twoDrives =
        Configuration.windows().toBuilder()
            .setRoots("C:\\", "D:\\")
            .setWorkingDirectory("C:\\")
            .build();
    try (FileSystem disks = Jimfs.newFileSystem(twoDrives)) {
      RunStore open = Nights.of(disks.getPath("C:\\clinic"), disks.getPath("D:\\out")).store();
      Nights closed =
          new Nights(
              new RunStore(
                  open.folder(),
                  open.jobName(),
                  open.jobFile(),
                  Optional.of(true),
                  open.keepRuns()));

      closed.run(1);
      Nights.Night second = closed.run(2);

      assertThat(second.notices()).singleElement().asString().contains("could not confirm");
      assertThat(second.warnings()).isEqualTo(second.notices());
      assertThat(Invocation.names(open.folder())).containsExactly(name(2), "latest");
      assertThat(second.latest().resolve("groups\\north\\report.html")).hasContent("north, day 2");
    }
  }

  /** Reports a link and makes none, as Wine does, and cannot rename what is {@code inUse}. */
  private Latest withoutLinks(Predicate<Path> inUse) {
    return new Latest(nights.store()) {
      @Override
      void link(Path link, Path target) {}

      @Override
      void rename(Path from, Path to) throws IOException {
        if (inUse.test(from)) {
          throw new AccessDeniedException(from.toString());
        }
        super.rename(from, to);
      }
    };
  }
}
