package dev.docket.job.folder;

import static dev.docket.messages.Bundles.JOB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.AbortException;
import dev.docket.core.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunLockTest {
  private static final Message ANY_REASON = JOB.get("not-private");

  private final AtomicInteger holders = new AtomicInteger();

  @Test
  void threadsNeverHoldOneLockTogetherAndLeaveItFree(@TempDir Path dir) {
    Path file = dir.resolve("new/out/.docket.lock");

    int mostAtOnce = IntStream.range(0, 500).parallel().map(i -> holdersOf(file)).max().orElse(0);

    assertThat(mostAtOnce).isEqualTo(1);
    assertThat(holdersOf(file)).isEqualTo(1);
  }

  @SuppressWarnings("try") // The lock is held, not used.
  private int holdersOf(Path file) {
    try (RunLock lock = RunLock.take(file, ANY_REASON)) {
      holders.incrementAndGet();
      assertThat(file).isEmptyFile();
      return holders.getAndDecrement();
    } catch (AbortException e) {
      return 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
