package dev.docket.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.Carried;
import dev.docket.input.Books;
import dev.docket.input.InputSettings;
import dev.docket.input.Inspection;
import dev.docket.input.Overrides;
import dev.docket.input.Oversized;
import dev.docket.input.files.FilePatterns;
import dev.docket.input.files.InputFiles;
import dev.docket.run.Plugins;
import dev.docket.weightgain.WeightGainEvaluator;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Reading takes time in proportion to a file's size, however it is damaged, and each limit is met
 * within seconds in a 256 MB heap.
 */
public final class InputBenchmark implements Benchmark {
  private static final int SMALL = 50_000;

  /** Ten times the work, and a fifth more for noise. */
  private static final double MOST_TIMES = 12;

  private static final double MOST_SECONDS = 10;
  private static final String HEADER = "id,height_m,pre_weight_kg,weight_kg,visit_date\n";
  private static final String ROW = "#,1.62,60.5,72.5,2026-03-04\n";
  private static final String SHEET_HEADER =
      Books.row(1, "id", "height_m", "pre_weight_kg", "weight_kg");
  private static final String OBJECT =
      "{\"id\":#,\"height_m\":1.62,\"pre_weight_kg\":60.5,\"weight_kg\":72.5}";

  /** A file of a head and one piece again and again, in which # is the piece's number. */
  private record Form(String work, String file, String head, String piece, int recordsInPiece) {}

  private static final List<Form> FORMS =
      List.of(
          new Form("clean CSV", "f.csv", HEADER, ROW, 1),
          new Form(
              "CSV whose dates never settle their order",
              "f.csv",
              HEADER,
              ROW.replace("2026-03-04", "03/04/2026"),
              1),
          new Form(
              "CSV with an open quote on every other line",
              "f.csv",
              HEADER,
              ROW + ROW.replace(",60", ",\"60"),
              2),
          new Form("CSV with a quote that reopens on every line", "f.csv", HEADER, "a#\",\"b\n", 1),
          new Form("CSV with only words under its header", "f.csv", HEADER, "a#,b,c,d,e\n", 1),
          new Form("clean JSON Lines", "f.jsonl", "", OBJECT + "\n", 1),
          new Form(
              "JSON Lines with every other line cut off",
              "f.jsonl",
              "",
              OBJECT + "\n{\"id\":\n",
              2),
          new Form(
              "JSON array with every other record cut off",
              "f.json",
              "[\n",
              OBJECT + ",\n{\"id\":[\n",
              2),
          new Form("JSON objects that never close", "f.json", "", "{\n\"id\":#,\n", 1),
          new Form("workbook", "f.xlsx", SHEET_HEADER, sheetRow(Books.number("72.5")), 1),
          new Form(
              "workbook with an array formula in each row",
              "f.xlsx",
              SHEET_HEADER,
              sheetRow("<c><f t=\"array\" ref=\"D#\">SUM(X1:X2)</f><v>72.5</v></c>"),
              1));

  private static String sheetRow(String weight) {
    String row = Books.row(0, "p#", Books.number("1.62"), Books.number("60.5"), weight);
    return row.replace("r=\"0\"", "r=\"#\"");
  }

  @Override
  public String name() {
    return "input";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    for (Form form : FORMS) {
      seconds(form, SMALL, bench);
      double small = Workbench.best(3, () -> seconds(form, SMALL, bench));
      double large = Workbench.best(2, () -> seconds(form, 10 * SMALL, bench));
      String work = Figure.format("read %,d records: %s", 10 * SMALL, form.work());
      table.accept(Figure.ratio(work, large, "a tenth of them", small, MOST_TIMES));
    }
    bench.docket("", "--version");
    for (Oversized file : Oversized.all()) {
      Oversized.Run run = file.check(List.of(bench.launcher().toString()), bench.folder());
      if (run.status() != 1 || !run.said().contains(file.words())) {
        throw new IOException(file + " exited with " + run.status() + ": " + run.said());
      }
      table.accept(
          Figure.within("refuse " + file + " in a 256 MB heap", run.seconds(), MOST_SECONDS));
    }
  }

  /** Reads in this process and counts its thread's time, as start-up would hide a slow reader. */
  private static double seconds(Form form, int records, Workbench bench) throws IOException {
    Files.write(bench.folder().resolve(form.file()), content(form, records));
    InputSettings settings =
        new InputSettings(
            new InputFiles.Search(
                bench.folder(),
                List.of(form.file()),
                List.of(),
                Optional.empty(),
                InputStream.nullInputStream(),
                Optional.empty(),
                List::of),
            Optional.empty(),
            Map.of(),
            Carried.NONE,
            new Overrides(null, null, null, null, null, null, null, null, Map.of()),
            true,
            Map.of(),
            Optional.empty(),
            Map.of(),
            new FilePatterns(bench.folder(), List.of()));
    List<Inspection> read = new ArrayList<>();
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    Inspection.ofEach(
        settings, List.of(new WeightGainEvaluator()), Plugins::shapes, files -> files, read::add);
    long time = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    // The last record of a JSON file that is cut off is no rejection, but marks the file.
    long counted = read.get(0).cases() + read.get(0).rejected();
    if (counted != records - (read.get(0).file().status().isFault() ? 1 : 0)) {
      throw new IOException(
          form.work() + ": " + counted + " of " + records + " records were counted");
    }
    return time / 1e9;
  }

  private static byte[] content(Form form, int records) {
    boolean isWorkbook = form.file().endsWith(".xlsx");
    StringBuilder text = new StringBuilder(form.head());
    for (int i = 0; i < records / form.recordsInPiece(); i++) {
      text.append(form.piece().replace("#", String.valueOf(i + 2)));
    }
    return isWorkbook ? Books.of(text.toString()) : text.toString().getBytes(UTF_8);
  }
}
