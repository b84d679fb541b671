package dev.docket.bench;

import dev.docket.cli.Docket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Millions of visits, whole process, beside DuckDB and beside docket's own plainest run. */
public final class ThroughputBenchmark implements Benchmark {
  private static final int VISITS = 3_000_000;
  private static final int TRIES = 5;
  private static final String FIRST = "the first row";

  /** The peer's query. It is spared line numbers, checks, exact arithmetic and the summary. */
  private static final Path QUERY = Path.of("src/bench/weight-gain.sql").toAbsolutePath();

  @Override
  public String name() {
    return "throughput";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    Path folder = bench.folder();
    new Visits().writePlain(folder.resolve("visits.csv"), VISITS);
    new Visits().writeAsClinic(folder.resolve("clinic.csv"), VISITS);
    new Visits().writePlain(folder.resolve("year.csv"), 10 * VISITS);
    Optional<Path> duckdb = Workbench.program("duckdb");
    double[] best =
        Workbench.bestOfEach(
            TRIES,
            () -> duckdb.isPresent() ? query(bench, duckdb.get()) : 0,
            () -> check(bench, "", "visits.csv", "csv", VISITS),
            () -> check(bench, "", "visits.csv", "csv,html", VISITS),
            () -> check(bench, "", "clinic.csv", "csv", VISITS),
            () -> check(bench, "-Xmx128m", "year.csv", "csv", 10 * VISITS));
    double plain = best[1];
    String work = "3,000,000 visits, CSV to CSV";
    table.accept(
        duckdb.isPresent()
            ? Figure.ratio(work, plain, "DuckDB", best[0], 1)
            : Figure.notMeasured(work, "duckdb is not on the PATH"));
    table.accept(Figure.ratio("the same, default reports", best[2], FIRST, plain, 1.3));
    table.accept(Figure.ratio("the same, as a clinic saves it", best[3], FIRST, plain, 2));
    table.accept(Figure.ratio("30,000,000 visits, 128 MB heap", best[4], FIRST, plain, 11));
    table.accept(manyFiles(bench));
  }

  private static double query(Workbench bench, Path duckdb)
      throws IOException, InterruptedException {
    double seconds = bench.time(List.of(duckdb.toString(), "-f", QUERY.toString()), Map.of());
    Files.delete(bench.folder().resolve("duckdb-verdicts.csv"));
    return seconds;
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
    int judged = Docket.summary(out.resolve("latest")).get("cases").asInt();
    if (judged != cases) {
      throw new IllegalStateException(judged + " verdicts for " + cases + " visits");
    }
    org.apache.commons.io.FileUtils.deleteDirectory(out.toFile());
    return seconds;
  }
}
