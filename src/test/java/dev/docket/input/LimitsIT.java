package dev.docket.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each limit is met by name, in a process with a 256 MB heap. The benchmark times the same files.
 */
class LimitsIT {
  @ParameterizedTest
  @MethodSource("dev.docket.input.Oversized#all")
  void aFileAtALimitIsRefusedByName(Oversized file, @TempDir Path folder) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Oversized.Run run = file.check(List.of(java, "-jar", "target/docket.jar"), folder);
    assertThat(run.said()).contains(file.words());
    assertThat(run.status()).isEqualTo(1);
  }
}
