package dev.docket.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.function.Consumer;

/** Boards of a few bytes and millions of cells, in a small heap. */
public final class SparseBoardsBenchmark implements Benchmark {
  @Override
  public String name() {
    return "sparse-boards";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    Files.writeString(
        bench.folder().resolve("boards.csv"), "size,lit_cells\n" + "2000,7\n".repeat(30));
    double seconds = bench.docket("-Xmx256m", "check", "boards.csv", "--output", "out");
    table.accept(Figure.within("30 boards of 2,000×2,000, 256 MB heap", seconds, 30));
  }
}
