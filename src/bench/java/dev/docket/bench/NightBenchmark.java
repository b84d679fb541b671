package dev.docket.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.docket.cli.Invocation;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/** A night for the women of 50 teams, with and without years of ended pregnancies beside them. */
public final class NightBenchmark implements Benchmark {
  private static final int PREGNANT = 10_000;
  private static final int ENDED = 100_000;
  private static final int VISITS_EACH = 5;
  private static final int TRIES = 3;
  private static final LocalDate TODAY = LocalDate.of(2026, 10, 9);
  private static final String HEADER =
      "id,team,height_m,pre_weight_kg,lmp,visit_date,weight_kg,end_date\n";

  @Override
  public String name() {
    return "night";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    write(bench.folder().resolve("young.csv"), PREGNANT, 0, VISITS_EACH);
    write(bench.folder().resolve("old.csv"), PREGNANT + ENDED, 0, VISITS_EACH);
    write(bench.folder().resolve("night.csv"), PREGNANT, VISITS_EACH, VISITS_EACH + 1);
    check(bench, "young.csv", "young.db", PREGNANT * VISITS_EACH);
    check(bench, "old.csv", "old.db", (PREGNANT + ENDED) * VISITS_EACH);
    double[] best =
        Workbench.bestOfEach(TRIES, () -> night(bench, "old.db"), () -> night(bench, "young.db"));
    String work = "a night for 10,000 pregnant women, beside 100,000 ended pregnancies";
    table.accept(Figure.ratio(work, best[0], "the same night without those", best[1], 1.3));
  }

  private static double night(Workbench bench, String history)
      throws IOException, InterruptedException {
    Path folder = bench.folder();
    Files.copy(
        folder.resolve(history), folder.resolve("copy.db"), StandardCopyOption.REPLACE_EXISTING);
    return check(bench, "night.csv", "copy.db", PREGNANT);
  }

  private static double check(Workbench bench, String input, String history, int visits)
      throws IOException, InterruptedException {
    double seconds =
        bench.docket(
            "-Xmx256m",
            "check",
            input,
            "--output=out",
            "--group-by=team",
            "--history=" + history,
            "--as-of=" + TODAY);
    Path out = bench.folder().resolve("out");
    JsonNode summary = Invocation.summary(out.resolve("latest"));
    if (summary.get("cases").asInt() != visits) {
      throw new IllegalStateException(summary.get("cases") + " verdicts for " + visits + " visits");
    }
    FileUtils.deleteDirectory(out.toFile());
    return seconds;
  }

  /** Writes some of each woman's visits. The first women are pregnant, and the rest gave birth. */
  private static void write(Path file, int women, int fromVisit, int toVisit) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(HEADER);
      for (int i = 0; i < women; i++) {
        LocalDate lmp = TODAY.minusDays(i < PREGNANT ? 200 + i % 14 : 400 + i % 3000);
        String end = i < PREGNANT ? "" : lmp.plusDays(275).toString();
        for (int visit = fromVisit; visit < toVisit; visit++) {
          int kg = 60 + visit * (6 + i % 12) / 10;
          out.write(HistoryBenchmark.id(i) + ",T" + i % 50 + ",1.60,60," + lmp + ",");
          out.write(lmp.plusDays(56 + 28L * visit) + "," + kg + "," + end + "\n");
        }
      }
    }
  }
}
