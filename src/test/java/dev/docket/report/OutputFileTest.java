package dev.docket.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @Test
  void aFileThatIsFlushedWhileItGrowsIsWholeAndLeavesNoThread(@TempDir Path folder)
      throws IOException {
    int piece = OutputFile.FLUSH_BYTES / 8;
    byte[] content = new byte[20 * piece];
    new Random(1).nextBytes(content);
    Path file = folder.resolve("large.csv");

    try (OutputStream out = OutputFile.create(file)) {
      for (int at = 0; at < content.length; at += piece) {
        out.write(content, at, piece);
      }
    }

    assertThat(Arrays.mismatch(Files.readAllBytes(file), content)).isEqualTo(-1);
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().equals("docket-flusher"));
  }
}
