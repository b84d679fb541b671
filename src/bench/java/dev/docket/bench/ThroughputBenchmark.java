package dev.docket.bench;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/** Millions of visits, whole process, beside DuckDB and beside docket's own plainest run. */
public final class ThroughputBenchmark implements Benchmark {
  private static final int VISITS = 3_000_000;
  private static final int TRIES = 5;
  private static final String PLAINEST = "undated visits";
  private static final int MOST_MEGABYTES = 150;

  @Override
  public String name() {
    return "throughput";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    Path folder = bench.folder();
    new Visits().writeDated(folder.resolve("dated.csv"), VISITS);
    new Visits().writePlain(folder.resolve("visits.csv"), VISITS);
    new Visits().writeAsClinic(folder.resolve("clinic.csv"), VISITS);
    new Visits().writePlain(folder.resolve("year.csv"), 10 * VISITS);
    table.accept(besideDuckDb(bench, "dated visits by week", "dated.csv", "by-week.sql", 1.5));
    table.accept(peakMemory(bench));
    table.accept(besideDuckDb(bench, "undated visits", "visits.csv", "weight-gain.sql", 1));
    double[] best =
        Workbench.bestOfEach(
            TRIES,
            () -> check(bench, "", "visits.csv", "csv", VISITS),
            () -> check(bench, "", "visits.csv", "csv,html", VISITS),
            () -> check(bench, "", "clinic.csv", "csv", VISITS),
            () -> check(bench, "-Xmx128m", "year.csv", "csv", 10 * VISITS));
    table.accept(Figure.ratio("the same, default reports", best[1], PLAINEST, best[0], 1.3));
    table.accept(Figure.ratio("dated, as a clinic saves them", best[2], PLAINEST, best[0], 2));
    table.accept(Figure.ratio("30,000,000 visits, 128 MB heap", best[3], PLAINEST, best[0], 11));
    table.accept(manyFiles(bench));
  }

  private static Figure besideDuckDb(
      Workbench bench, String visits, String input, String sql, double most)
      throws IOException, InterruptedException {
    String work = "3,000,000 " + visits + ", CSV to CSV";
    Optional<List<String>> query = query(sql);
    if (query.isEmpty()) {
      return Figure.notMeasured(work, "duckdb is not on the PATH");
    }
    double[] best =
        Workbench.bestOfEach(
            TRIES,
            () -> {
              Files.deleteIfExists(bench.folder().resolve("duckdb-verdicts.csv"));
              return bench.time(query.get(), Map.of());
            },
            () -> check(bench, "", input, "csv", VISITS));
    return Figure.ratio(work, best[1], "DuckDB", best[0], most);
  }

  private static Figure peakMemory(Workbench bench) throws IOException, InterruptedException {
    String work = "its peak resident memory, with no settings";
    if (!PeakMemory.canBeMeasured()) {
      return Figure.notMeasured(work, "only Linux reports it");
    }
    String docket = bench.launcher().toString();
    double own =
        PeakMemory.of(
            bench, List.of(docket, "check", "dated.csv", "--output", "out", "--reports", "csv"));
    FileUtils.deleteDirectory(bench.folder().resolve("out").toFile());
    String measured = Figure.format("%.0f MB", own);
    Optional<List<String>> query = query("by-week.sql");
    if (query.isPresent()) {
      measured += Figure.format(" (DuckDB: %.0f MB)", PeakMemory.of(bench, query.get()));
    }
    return new Figure(work, measured, "at most " + MOST_MEGABYTES + " MB", own <= MOST_MEGABYTES);
  }

  /** Returns the command that runs one of the peer's queries; empty if there is no DuckDB. */
  private static Optional<List<String>> query(String sql) {
    String file = Path.of("src/bench", sql).toAbsolutePath().toString();
    return Workbench.program("duckdb").map(duckdb -> List.of(duckdb.toString(), "-f", file));
  }

  private static Figure manyFiles(Workbench bench) throws IOException, InterruptedException {
    Path many = Files.createDirectory(bench.folder().resolve("many"));
    Visits visits = new Visits();
    for (int i = 0; i < 10_000; i++) {
      visits.writePlain(many.resolve("unit-" + i + ".csv"), 100);
    }
    new Visits().writePlain(bench.folder().resolve("one.csv"), 1_000_000);
    double[] best =
        Workbench.bestOfEach(
            TRIES,
            () -> check(bench, "", "many", "csv", 1_000_000),
            () -> check(bench, "", "one.csv", "csv", 1_000_000));
    return Figure.ratio("10,000 files of 100 visits", best[0], "one file", best[1], 3);
  }

  private static double check(Workbench bench, String java, String input, String reports, int cases)
      throws IOException, InterruptedException {
    double seconds = bench.docket(java, "check", input, "--output", "out", "--reports", reports);
    Path out = bench.folder().resolve("out");
    int judged = Invocation.summary(out.resolve("latest")).get("cases").asInt();
    if (judged != cases) {
      throw new IllegalStateException(judged + " verdicts for " + cases + " visits");
    }
    FileUtils.deleteDirectory(out.toFile());
    return seconds;
  }
}
