package dev.docket.job.folder;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.docket.cli.Invocation;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftTest {
  @Test
  void aRunThatWritesOnAfterASignalPublishesNothing(@TempDir Path dir) throws Exception {
    RunStore store = Nights.of(dir, dir.resolve("out")).store();

    try (RunFolder folder = RunFolder.begin(store, Instant.EPOCH)) {
      folder.abandon();
      Invocation.write(folder.draft().resolve("groups/north/report.html"), "the second half");

      assertThatIOException().isThrownBy(() -> folder.publish(false));
    }

    assertThat(store.folder()).isEmptyDirectory();
  }

  @Test
  void onWindowsARenameOutlastsAPassingRefusal() throws Exception {
    try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows())) {
      Path draft = Files.createDirectory(windows.getPath("C:\\draft"));
      Path run = windows.getPath("C:\\run");
      Path obstacle = Invocation.write(run.resolve("obstacle"), "");
      FutureTask<Boolean> clearing = new FutureTask<>(() -> Files.deleteIfExists(obstacle));
      CompletableFuture.delayedExecutor(50, MILLISECONDS).execute(clearing);

      Folders.rename(draft, run);

      assertThat(clearing.get()).isTrue();
      assertThat(draft).doesNotExist();
    }
  }
}
