package dev.docket.input.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same invented visits get the same verdicts, whichever shape they are written in. */
class EveryShapeTest {
  private static final String COLUMNS =
      "id verdict bmi gain_kg min_gain_kg max_gain_kg weeks days atalah intergrowth_z warnings";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1, false", "2, false", "3, true", "4, true"})
  void givesTheVerdictsOfPlainRows(long seed, boolean history) throws IOException {
    Random random = new Random(seed);
    List<InventedWoman> women =
        IntStream.range(0, 60).mapToObj(number -> InventedWoman.of(number, random)).toList();
    write("plain/visits.csv", ShapeWriters.plain(women));
    write("wide/sheet.csv", ShapeWriters.wide(women, random));
    List<String> tall = ShapeWriters.tall(women, random);
    List<String> rest = new ArrayList<>(tall.subList(tall.size() / 2, tall.size()));
    rest.add(0, tall.get(0));
    write("long/a.csv", tall.subList(0, tall.size() / 2));
    write("long/b.csv", rest);
    FhirWriter fhir = new FhirWriter(women, random);
    write("bundle/bundle.json", List.of(fhir.bundle()));
    List<String> observations = fhir.lines("Observation");
    write("bulk/1.Observation.ndjson", observations.subList(0, 100));
    write("bulk/2.Observation.ndjson", observations.subList(100, observations.size()));
    write("bulk/3.Patient.ndjson", fhir.lines("Patient"));

    List<String> expected = verdicts("plain", history);
    assertThat(expected).hasSize(women.stream().mapToInt(woman -> woman.visits().size()).sum());
    for (String shape : List.of("wide", "long", "bundle", "bulk")) {
      assertThat(verdicts(shape, history)).as(shape).containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  /** With a history, the follow-up list must be the same too. */
  private List<String> verdicts(String shape, boolean history) throws IOException {
    String database = folder.resolve(shape + ".db").toString();
    String[] flags = {"--history", database, "--as-of", "2026-12-20"};
    ShapeRun run = ShapeRun.check(folder.resolve(shape), history ? flags : new String[0]);
    assertThat(run.status()).as("%s: %s", shape, run.printed()).isZero();
    String columns = history ? COLUMNS + " previous_verdict kg_per_week" : COLUMNS;
    List<String> found = new ArrayList<>(run.verdicts(columns.split(" ", -1)));
    if (history) {
      Path list =
          Files.writeString(
              folder.resolve(shape + ".list"),
              String.join("\n", run.rows("follow-up.csv", "id", "priority", "reasons")));
      assertThat(list)
          .as(shape)
          .isNotEmptyFile()
          .hasSameTextualContentAs(folder.resolve("plain.list"));
    }
    return found;
  }

  private void write(String name, List<String> lines) throws IOException {
    Invocation.write(folder.resolve(name), String.join("\n", lines) + "\n");
  }
}
