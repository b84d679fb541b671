package dev.docket.bench;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.function.Consumer;

/** A review of two years that hold a million visits: 100,000 pregnancies in 200 teams. */
public final class ReviewBenchmark implements Benchmark {
  private static final String HEAP = "-Xmx256m";
  private static final int PREGNANCIES = 100_000;
  private static final int VISITS_EACH = 10;
  private static final LocalDate FROM = LocalDate.of(2024, 10, 1);

  @Override
  public String name() {
    return "review";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    try (Writer out = Files.newBufferedWriter(bench.folder().resolve("visits.csv"))) {
      out.write("id,team,height_m,pre_weight_kg,lmp,end_date,visit_date,weight_kg\n");
      for (int i = 0; i < PREGNANCIES; i++) {
        LocalDate lmp = FROM.plusDays(i % 449);
        String woman = i + ",Team " + i % 200 + ",1.60,60," + lmp + "," + lmp.plusDays(275) + ",";
        for (int visit = 0; visit < VISITS_EACH; visit++) {
          int kg = 60 + visit * (6 + i % 12) / VISITS_EACH;
          out.write(woman + lmp.plusDays(50 + 24L * visit) + "," + kg + "\n");
        }
      }
    }
    Files.writeString(
        bench.folder().resolve("job.json"),
        """
        {"inputs": "visits.csv", "output": "out", "history": "clinic.db", "groupBy": "team",
         "asOf": "2026-10-09", "reports": "csv"}
        """);
    double load = bench.docket(HEAP, "run", "job.json");
    String work = "a review of 1,000,000 visits, 256 MB heap";
    table.accept(Figure.ratio(work, review(bench, "csv"), "loading them", load, 1));
    table.accept(
        Figure.ratio(work + ", with its workbook", review(bench, "xlsx"), "loading them", load, 6));
  }

  private static double review(Workbench bench, String reports)
      throws IOException, InterruptedException {
    double seconds =
        bench.docket(HEAP, "review", "job.json", "--from", FROM.toString(), "--reports", reports);
    var counted = Invocation.summary(bench.folder().resolve("out/review/latest")).get("review");
    if (counted.get("visits").asInt() != PREGNANCIES * VISITS_EACH) {
      throw new IllegalStateException("not every visit was reviewed: " + counted);
    }
    return seconds;
  }
}
