package dev.docket.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens the clinic that release 1.1.0 stored, and expects that release's own results. */
class StoredClinicTest {
  private static final Path RELEASE = Path.of("src/test/resources/dev/docket/release/1.1.0");
  private static final Path RUN = Path.of("reports/2026-12-31T095830Z");
  private static final Path REVIEW = Path.of("reports/review/2026-12-31T095831.368036669Z");

  @TempDir Path clinic;

  @BeforeEach
  void copyTheClinic() throws IOException {
    PathUtils.copyDirectory(RELEASE.resolve("clinic"), clinic);
  }

  @Test
  void everyWomanKeepsAllThatWasStoredAboutHer() throws IOException {
    Path patients = RELEASE.resolve("results/patients");
    assertThat(Invocation.names(patients)).hasSize(12);

    for (String file : Invocation.names(patients)) {
      String cpf = file.replace(".jsonl", "");
      String printed = docket("patient", cpf, "--format", "jsonl", "--as-of", "2026-10-05");

      assertHolds(cpf, objects(printed), objects(Files.readString(patients.resolve(file))));
    }
  }

  @Test
  void theNextNightReadsTheFilledWorksheetAndGivesTheSameTables() throws IOException {
    docket("run", "--as-of", "2026-10-09");

    assertSameTables(clinic.resolve("reports/latest"), RELEASE.resolve("results/next-night"));
    assertThat(rows(clinic.resolve("reports/latest/follow-up.csv")))
        .extracting(row -> row.get("id") + " " + row.get("priority") + " " + row.get("reasons"))
        .containsExactly(
            "00000090166 act high-pressure rapid-gain above-range",
            "00000090832 act rapid-gain doubted-weight above-range",
            "00000090670 check-record rejected-record",
            "00000091138 overdue not-weighed",
            "00000090590 next-visit above-range",
            "00000090247 waiting weight-loss falling-weight doubted-weight below-range");
  }

  @Test
  void aReviewGivesTheSameFigures() throws IOException {
    docket("review", "--from", "2026-09-01", "--to", "2026-09-30");

    assertSameTables(clinic.resolve("reports/review/latest"), clinic.resolve(REVIEW));
  }

  @Test
  void aWomanIsFoundByHerLinkedCns() {
    assertThat(docket("patient", "700000000000005")).contains("Ana Inventada");
  }

  @Test
  void aVoidCanBeUndone() {
    docket("void", "00000090085", "2026-09-05", "--undo");

    assertThat(docket("patient", "00000090085", "--format", "jsonl"))
        .contains("\"weight_kg\":73.4")
        .doesNotContain("\"void\"");
  }

  @Test
  void aWomanCanBeForgotten() throws IOException {
    docket("forget", "00000090247");

    assertThat(Files.readString(clinic.resolve("clinic.db"), StandardCharsets.ISO_8859_1))
        .contains("Bia Inventada")
        .doesNotContain("Cida Inventada", "00000090247");
  }

  @Test
  void aRunFolderIsKnownAsTheJobsOwnAndPruned() {
    assertThat(clinic.resolve(RUN)).exists();

    docket("run", "--as-of", "2026-10-09", "--keep-runs", "1");

    assertThat(clinic.resolve(RUN)).doesNotExist();
  }

  /** Runs a command on the job, and returns what it printed. */
  private String docket(String command, String... arguments) {
    List<Object> line = new ArrayList<>(List.of(command, clinic.resolve("nightly.json")));
    line.addAll(List.of(arguments));
    Invocation run = Invocation.run(line.toArray());
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    return run.out();
  }

  private static void assertSameTables(Path found, Path released) throws IOException {
    List<String> tables =
        Invocation.names(released).stream().filter(name -> name.endsWith(".csv")).toList();
    assertThat(tables).hasSize(3);
    for (String table : tables) {
      assertHolds(table, lasting(found.resolve(table)), lasting(released.resolve(table)));
    }
  }

  /** The list's rules have changed since, and with them its order and each woman's place. */
  private static List<Map<String, String>> lasting(Path csv) throws IOException {
    List<Map<String, String>> rows = new ArrayList<>(rows(csv));
    if (csv.endsWith("follow-up.csv")) {
      rows.sort(Comparator.comparing(row -> row.get("id")));
      rows.forEach(row -> row.keySet().removeAll(Set.of("priority", "reasons", "change", "since")));
    }
    return rows;
  }

  /** A later release may add a column, but must keep each row and each value. */
  private static <V> void assertHolds(
      String what, List<Map<String, V>> found, List<Map<String, V>> released) {
    assertThat(found).as(what).hasSameSizeAs(released);
    for (int i = 0; i < released.size(); i++) {
      assertThat(found.get(i)).as(what).containsAllEntriesOf(released.get(i));
    }
  }

  private static List<Map<String, String>> rows(Path csv) throws IOException {
    return Invocation.csv(csv).stream().map(CSVRecord::toMap).toList();
  }

  private static List<Map<String, Object>> objects(String lines) throws IOException {
    return new ObjectMapper()
        .readerFor(new TypeReference<Map<String, Object>>() {})
        .<Map<String, Object>>readValues(lines)
        .readAll();
  }
}
