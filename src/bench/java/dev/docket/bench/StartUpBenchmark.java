package dev.docket.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.tools.ToolProvider;

/** A ten-row file beside an empty Java program, launcher included. */
public final class StartUpBenchmark implements Benchmark {
  private static final int TRIES = 10;

  @Override
  public String name() {
    return "start-up";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    new Visits().writePlain(bench.folder().resolve("ten.csv"), 10);
    Path source =
        Files.writeString(
            bench.folder().resolve("Empty.java"),
            "class Empty { public static void main(String[] a) {} }");
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()) != 0) {
      throw new IOException("the empty program did not compile");
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    double[] best =
        Workbench.bestOfEach(
            TRIES,
            () -> bench.docket("", "check", "ten.csv"),
            () -> bench.time(List.of(java, "-cp", ".", "Empty"), Map.of()));
    table.accept(
        Figure.ratio(
            "a ten-row file, verdicts printed", best[0], "an empty Java program", best[1], 5));
    table.accept(besideRelease(bench));
  }

  private static Figure besideRelease(Workbench bench) throws IOException, InterruptedException {
    String work = "the same";
    Optional<Path> release = Workbench.program("docket-1.1.0");
    if (release.isEmpty()) {
      return Figure.notMeasured(work, "docket-1.1.0 is not on the PATH");
    }
    Workbench old = new Workbench(bench.folder(), release.get());
    double[] best =
        Workbench.bestOfEach(
            TRIES,
            () -> bench.docket("", "check", "ten.csv"),
            () -> old.docket("", "check", "ten.csv"));
    return Figure.ratio(work, best[0], "release 1.1.0", best[1], 1);
  }
}
