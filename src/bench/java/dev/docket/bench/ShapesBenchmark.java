package dev.docket.bench;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Joining shuffled observations in a small heap. Each woman has three baselines and seven weights.
 */
public final class ShapesBenchmark implements Benchmark {
  private static final int OBSERVATIONS = 1_000_000;
  private static final int EACH = 10;
  private static final int WEIGHINGS_EACH = 7;
  private static final LocalDate START = LocalDate.of(2026, 1, 1);

  private record Row(String patient, LocalDate day, String code, String value, String unit) {
    String csv() {
      return String.join(",", day.toString(), patient, code, value, unit) + "\n";
    }

    String fhir() {
      String typed =
          unit.isEmpty()
              ? "'valueDateTime':'" + value + "'"
              : "'valueQuantity':{'value':" + value + ",'code':'" + unit + "'}";
      String resource =
          "{'resourceType':'Observation','status':'final',"
              + ("'code':{'coding':[{'system':'http://loinc.org','code':'" + code + "'}]},")
              + ("'subject':{'reference':'Patient/" + patient + "'},")
              + ("'effectiveDateTime':'" + day + "'," + typed + "}\n");
      return resource.replace('\'', '"');
    }
  }

  @Override
  public String name() {
    return "shapes";
  }

  @Override
  public void run(Workbench bench, Consumer<Figure> table)
      throws IOException, InterruptedException {
    for (String file : new String[] {"observations.csv", "observations.ndjson"}) {
      double tenth = check(bench, file, OBSERVATIONS / 10);
      double whole = check(bench, file, OBSERVATIONS);
      String work = "1,000,000 shuffled rows of " + file + ", 256 MB heap";
      table.accept(Figure.ratio(work, whole, "100,000", tenth, 11));
    }
  }

  private static double check(Workbench bench, String file, int rows)
      throws IOException, InterruptedException {
    int[] order = IntStream.range(0, rows).toArray();
    ArrayUtils.shuffle(order, new Random(1));
    boolean csv = file.endsWith(".csv");
    try (Writer out = Files.newBufferedWriter(bench.folder().resolve(file))) {
      out.write(csv ? "DATE,PATIENT,CODE,VALUE,UNITS\n" : "");
      for (int number : order) {
        out.write(csv ? row(number).csv() : row(number).fhir());
      }
    }
    double seconds = bench.docket("-Xmx256m", "check", file, "--output", "out", "--keep-runs", "1");
    var verdicts =
        Invocation.summary(bench.folder().resolve("out/latest")).at("/verdicts/weight-gain");
    int rated =
        verdicts.path("insufficient").asInt()
            + verdicts.path("normal").asInt()
            + verdicts.path("excessive").asInt();
    if (rated != rows / EACH * WEIGHINGS_EACH) {
      throw new IllegalStateException("not every weighing was rated: " + verdicts);
    }
    return seconds;
  }

  private static Row row(int number) {
    int woman = number / EACH;
    int place = number % EACH;
    String id = "p" + woman;
    LocalDate lmp = START.plusDays(woman % 60);
    LocalDate day = lmp.plusWeeks(8 + 3L * place);
    return switch (place) {
      case 0 -> new Row(id, day, "8665-2", lmp.toString(), "");
      case 1 -> new Row(id, day, "8302-2", Integer.toString(150 + woman % 30), "cm");
      case 2 -> new Row(id, day, "56077-1", "60", "kg");
      default -> new Row(id, day, "29463-7", 60 + place + "." + woman % 10, "kg");
    };
  }
}
