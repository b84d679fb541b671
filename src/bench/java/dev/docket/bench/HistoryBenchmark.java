package dev.docket.bench;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.util.function.Consumer;

/** Loading a history, and one night against it. Each patient has ten visits, four weeks apart. */
public final class HistoryBenchmark implements Benchmark {
  private static final String HEAP = "-Xmx256m";
  private static final int VISITS_EACH = 10;
  private static final int PATIENTS = 100_000;
  private static final int NIGHT = 10_000;
  private static final LocalDate TODAY = LocalDate.of(2026, 10, 9);

  @Override
  public String name() {
    return "history";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    double quarter = load(bench, "quarter.db", PATIENTS / 4);
    double whole = load(bench, "whole.db", PATIENTS);
    table.accept(
        Figure.ratio("loading 1,000,000 visits, 256 MB heap", whole, "250,000", quarter, 4.5));

    try (Writer out = Files.newBufferedWriter(bench.folder().resolve("visits.csv"))) {
      out.write("id,visit_date,weight_kg\n");
      for (int i = 0; i < NIGHT; i++) {
        out.write(id(i * (PATIENTS / NIGHT)) + "," + TODAY + "," + (68 + i % 9) + "\n");
      }
    }
    double night =
        Workbench.best(
            3,
            () -> {
              Files.copy(
                  bench.folder().resolve("whole.db"),
                  bench.folder().resolve("night.db"),
                  StandardCopyOption.REPLACE_EXISTING);
              return check(bench, "night.db", NIGHT);
            });
    table.accept(Figure.within("10,000 visits against 1,000,000, 256 MB heap", night, 10));
  }

  /** The hardest case for the list: every patient in the history is still pregnant. */
  private static double load(Workbench bench, String history, int patients)
      throws IOException, InterruptedException {
    try (Writer out = Files.newBufferedWriter(bench.folder().resolve("visits.csv"))) {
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
    return check(bench, history, patients * VISITS_EACH);
  }

  /** Spreads patients over the keys, as real document numbers are. */
  private static String id(int patient) {
    return Long.toString(10_000_000_000L + patient * 2_654_435_761L % 89_999_999_999L);
  }

  private static double check(Workbench bench, String history, int visits)
      throws IOException, InterruptedException {
    double seconds =
        bench.docket(
            HEAP,
            "check",
            "visits.csv",
            "--output",
            "out",
            "--keep-runs",
            "1",
            "--history",
            history,
            "--as-of",
            TODAY.toString());
    var summary = Invocation.summary(bench.folder().resolve("out/latest"));
    if (summary.get("cases").asInt() != visits
        || summary.at("/verdicts/weight-gain/unrated").asInt() != 0) {
      throw new IllegalStateException("not every visit was rated: " + summary.get("verdicts"));
    }
    return seconds;
  }
}
