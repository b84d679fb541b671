package dev.docket.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.docket.cli.Invocation;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/**
 * Loading a history beside sqlite3, and the same night again. Each patient has ten visits, four
 * weeks apart. All are still pregnant, which is the hardest case for the list.
 */
public final class HistoryBenchmark implements Benchmark {
  private static final String HEAP = "-Xmx256m";
  private static final int TRIES = 3;
  private static final int VISITS_EACH = 10;
  private static final int PATIENTS = 100_000;
  private static final int VISITS = PATIENTS * VISITS_EACH;
  private static final LocalDate TODAY = LocalDate.of(2026, 10, 9);
  private static final String LOADED = "loaded.db";

  @Override
  public String name() {
    return "history";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    writeVisits(bench.folder().resolve("visits.csv"), PATIENTS);
    writeVisits(bench.folder().resolve("quarter.csv"), PATIENTS / 4);
    Optional<Path> sqlite = Workbench.program("sqlite3");
    double[] best =
        Workbench.bestOfEach(
            TRIES,
            () -> load(bench, "quarter.csv", VISITS / 4),
            () -> load(bench, "visits.csv", VISITS),
            () -> again(bench),
            () -> sqlite.isPresent() ? peer(bench, sqlite.get()) : 0);
    double load = best[1];
    String work = "1,000,000 visits of 100,000 women into a new history, with the list";
    table.accept(
        sqlite.isPresent()
            ? Figure.ratio(work, load, "sqlite3", best[3], 1.5)
            : Figure.notMeasured(work, "sqlite3 is not on the PATH"));
    table.accept(Figure.ratio("the same load", load, "a quarter of it", best[0], 4.5));
    table.accept(
        Figure.ratio("the same night again, with onlyNew", best[2], "the load", load, 0.5));
  }

  private static double load(Workbench bench, String input, int visits)
      throws IOException, InterruptedException {
    Files.deleteIfExists(bench.folder().resolve(LOADED));
    return check(bench, input, LOADED, visits, List.of());
  }

  private static double again(Workbench bench) throws IOException, InterruptedException {
    Files.copy(
        bench.folder().resolve(LOADED),
        bench.folder().resolve("copy.db"),
        StandardCopyOption.REPLACE_EXISTING);
    return check(bench, "visits.csv", "copy.db", 0, List.of("--only-new"));
  }

  private static double peer(Workbench bench, Path sqlite)
      throws IOException, InterruptedException {
    Files.deleteIfExists(bench.folder().resolve("peer.db"));
    String script = ".read '" + Path.of("src/bench/history.sql").toAbsolutePath() + "'";
    return bench.time(List.of(sqlite.toString(), "-bail", "peer.db", script), Map.of());
  }

  private static double check(
      Workbench bench, String input, String history, int visits, List<String> flags)
      throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of("check", input, "--output", "out"));
    arguments.addAll(List.of("--history", history, "--as-of", TODAY.toString()));
    arguments.addAll(flags);
    double seconds = bench.docket(HEAP, arguments.toArray(String[]::new));
    Path out = bench.folder().resolve("out");
    JsonNode summary = Invocation.summary(out.resolve("latest"));
    if (summary.get("cases").asInt() != visits
        || summary.at("/verdicts/weight-gain/unrated").asInt() != 0) {
      throw new IllegalStateException("not every visit was rated: " + summary.get("verdicts"));
    }
    FileUtils.deleteDirectory(out.toFile());
    return seconds;
  }

  private static void writeVisits(Path file, int patients) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("id,height_m,pre_weight_kg,lmp,visit_date,weight_kg\n");
      for (int visit = 0; visit < VISITS_EACH; visit++) {
        for (int i = 0; i < patients; i++) {
          LocalDate lmp = TODAY.minusDays(270 + i % 14);
          LocalDate date = lmp.plusDays(14 + 28L * visit);
          int kg = 60 + visit * (6 + i % 12) / VISITS_EACH;
          out.write(id(i) + ",1.60,60," + lmp + "," + date + "," + kg + "." + i % 10 + "\n");
        }
      }
    }
  }

  /** Spreads patients over the keys, as real document numbers are. */
  static String id(int patient) {
    return Long.toString(10_000_000_000L + patient * 2_654_435_761L % 89_999_999_999L);
  }
}
