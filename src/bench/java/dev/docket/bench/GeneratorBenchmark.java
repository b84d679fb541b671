package dev.docket.bench;

import dev.docket.grid.Grid;
import dev.docket.lightsout.Oracle;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Graded, distinct puzzles beside Flip's generator, whose puzzles are ungraded and repeat. */
public final class GeneratorBenchmark implements Benchmark {
  private static final int COUNT = 300_000;
  private static final int TRIES = 3;
  private static final String WORK = "300,000 distinct, hard 5×5 puzzles, as CSV";

  @Override
  public String name() {
    return "generator";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    Optional<Path> flip = Workbench.program("sgt-flip");
    if (flip.isEmpty()) {
      table.accept(Figure.notMeasured(WORK, "sgt-flip (Debian's sgt-puzzles) is not installed"));
      return;
    }
    String[] order =
        ("generate --size 5x5 --difficulty hard --seed 1 --format csv --count " + COUNT).split(" ");
    List<String> peer = List.of(flip.get().toString(), "--generate", "" + COUNT, "5x5c");
    double[] best =
        Workbench.bestOfEach(
            TRIES, () -> bench.time(peer, Map.of()), () -> bench.docket("", order));
    check(bench.output());
    table.accept(Figure.ratio(WORK, best[1], "sgt-flip --generate", best[0], 1));
  }

  private static void check(Path set) throws IOException {
    Set<String> distinct = new HashSet<>();
    try (BufferedReader rows = Files.newBufferedReader(set)) {
      int board = List.of(rows.readLine().split(",", -1)).indexOf("board");
      for (String row = rows.readLine(); row != null; row = rows.readLine()) {
        if (row.contains(",true,") && row.contains(",hard,")) {
          distinct.add(Oracle.canonical(Grid.parse(row.split(",", -1)[board])));
        }
      }
    }
    if (distinct.size() != COUNT) {
      throw new IOException("the set has " + distinct.size() + " distinct, hard puzzles");
    }
  }
}
