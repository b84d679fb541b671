package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SwitchesTest {
  @Test
  void noPrivateGivesPatientsRunTheAccessOfAnyNewFolder(@TempDir Path folder) throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path plain = Files.createDirectory(folder.resolve("plain"));
    Invocation run =
        Invocation.run("check", "samples/mixed", "--output", folder.resolve("out"), "--no-private");
    assertThat(run.status()).isZero();
    assertThat(Files.getPosixFilePermissions(folder.resolve("out/latest")))
        .isEqualTo(Files.getPosixFilePermissions(plain));
  }

  @Test
  void aSwitchCannotBeBothOnAndOff(@TempDir Path folder) {
    Invocation run =
        Invocation.run("check", "samples/mixed", "--output", folder, "--private", "--no-private");
    assertThat(run.status()).isEqualTo(2);
    assertThat(folder).isEmptyDirectory();
  }
}
