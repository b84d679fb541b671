package dev.docket.lightsout.search;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.docket.grid.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeapClaimTest {
  private static final long MEGABYTE = 1 << 20;

  @TempDir Path folder;

  @Test
  void aHeapTooSmallEndsTheRunAndTheSuggestedEffortFitsIt() throws Exception {
    Grid board = new Boards.Extent(128, 128).random(new Random(3));
    Files.writeString(folder.resolve("board.csv"), "board\n" + board + "\n");

    assertThat(check(ClassicSolver.DEFAULT_EFFORT)).isEqualTo(3);
    assertThat(folder.resolve("out/latest")).doesNotExist();
    String complaint = Files.readString(folder.resolve("log"));
    assertThat(complaint).contains("128x128 board at effort 40000", "JAVA_OPTS=-Xmx768m");
    Matcher advice = Pattern.compile("--set effort=(\\d+)").matcher(complaint);
    assertThat(advice.find()).isTrue();

    assertThat(check(Integer.parseInt(advice.group(1)))).isZero();
    assertThat(folder.resolve("out/latest/lights-out.csv")).content().contains("unproven");
  }

  @Test
  void aLargeSearchWaitsForAnotherButASmallOneDoesNot() throws Exception {
    CompletableFuture<Void> second;
    try (HeapClaim first = new HeapClaim(1000 * MEGABYTE)) {
      first.claim(100 * MEGABYTE);
      claimElsewhere(MEGABYTE).get(60, SECONDS);
      second = claimElsewhere(100 * MEGABYTE);
      assertThatThrownBy(() -> second.get(100, MILLISECONDS)).isInstanceOf(TimeoutException.class);
    }
    second.get(60, SECONDS);
  }

  private static CompletableFuture<Void> claimElsewhere(long bytes) {
    return CompletableFuture.runAsync(
        () -> {
          try (HeapClaim heap = new HeapClaim(1000 * MEGABYTE)) {
            heap.claim(bytes);
          }
        });
  }

  /** Checks the board in a Java of its own with a 48 MB heap, and returns the exit status. */
  private int check(int effort) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx48m", "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of("dev.docket.cli.Main", "check", "board.csv", "--output", "out"));
    command.addAll(List.of("--language", "en", "--reports", "csv", "--set", "effort=" + effort));
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("log").toFile())
        .start()
        .waitFor();
  }
}
