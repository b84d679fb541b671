package dev.docket.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens what release 1.0.0 stored, and expects that release's own results. */
class StoredFilesTest {
  static final Path RELEASE = Path.of("src/test/resources/dev/docket/release/1.0.0");

  @TempDir Path copy;

  @BeforeEach
  void copyTheFiles() throws IOException {
    PathUtils.copyDirectory(RELEASE, copy);
  }

  @ParameterizedTest
  @ValueSource(strings = {"attempts", "clinic", "clinic-nightly", "mixed", "pens", "puzzles"})
  void aJobFileGivesTheSameValueInEveryReleasedColumn(String job) throws IOException {
    Invocation run =
        Invocation.run("run", copy.resolve("jobs/" + job + ".json"), "--reports", "csv");

    assertThat(run.status()).as(run.err()).isZero();
    Path released = copy.resolve("verdicts/" + job);
    assertThat(Invocation.names(released)).hasSizeGreaterThan(1);
    for (String file : Invocation.names(released)) {
      List<Map<String, String>> expected = rows(released.resolve(file));
      List<Map<String, String>> found = rows(copy.resolve("output/" + job + "/latest/" + file));
      if (job.equals("clinic-nightly")) {
        expected.forEach(StoredFilesTest::correctAsRelease11Did);
      }
      if (file.equals("follow-up.csv")) { // Its order is for the reader, and is no promise.
        expected = byId(expected);
        found = byId(found);
      }
      assertThat(found).as(file).hasSameSizeAs(expected);
      for (int i = 0; i < expected.size(); i++) {
        if (file.equals("rejected.csv")) {
          expected.get(i).remove("reason"); // The code is promised, and the sentence is not.
        }
        assertThat(found.get(i)).as(file).containsAllEntriesOf(expected.get(i));
      }
    }
  }

  private static void correctAsRelease11Did(Map<String, String> row) {
    // e-SUS gives her week as of the export, so it does not contradict her dates.
    row.replace("warnings", "dating-differs", "");
    // A missing key is named by its column.
    row.replace("field", "id", "CPF");
    // The weighing that stands in for her weight before is not rated against itself.
    String place = row.get("file") + ":" + row.get("line");
    if (place.equals("earlier-visits.csv:62")) {
      row.putAll(Map.of("verdict", "unrated", "min_gain_kg", "", "max_gain_kg", ""));
    } else if (place.equals("earlier-visits.csv:90")) {
      row.put("previous_verdict", "unrated");
    }
  }

  private static List<Map<String, String>> byId(List<Map<String, String>> rows) {
    return rows.stream().sorted(Comparator.comparing(row -> row.get("id"))).toList();
  }

  @Test
  void aHistoryKeepsItsPatientsAndTheirBaselines() throws IOException {
    Invocation.write(
        copy.resolve("clinic/inbox/tonight.csv"),
        "CPF;Data da consulta;Peso\n000.199.239-32;16/10/2026;74\n");
    Path lastNight = releasedRun().resolve("follow-up.csv");

    Invocation run =
        Invocation.run("run", copy.resolve("clinic/nightly.json"), "--as-of", "2026-10-16");

    assertThat(run.status()).as(run.out() + run.err()).isZero();
    Path latest = copy.resolve("clinic/reports/latest");
    assertThat(column(latest.resolve("follow-up.csv"), "Nome"))
        .containsAll(column(lastNight, "Nome"));
    assertThat(rows(latest.resolve("weight-gain.csv")).get(0))
        .containsEntry("previous_verdict", "excessive")
        .containsEntry("weeks", "31");
  }

  @Test
  void aRunFolderIsKnownAsTheJobsOwnAndPruned() throws IOException {
    Invocation.write(
        copy.resolve("clinic/inbox/tonight.csv"),
        "CPF;Data da consulta;Peso\n000.199.239-32;16/10/2026;74\n");
    Path old = releasedRun();

    Invocation.run(
        "run", copy.resolve("clinic/nightly.json"), "--as-of", "2026-10-16", "--keep-runs", 1);

    assertThat(old).doesNotExist();
  }

  @Test
  void aGeneratedSetReadsBackWithTheSameTaps() throws IOException {
    Path set = copy.resolve("verdicts/puzzles/lights-out.csv");

    Invocation run =
        Invocation.run("check", set, "--output", copy.resolve("again"), "--reports", "csv");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(column(copy.resolve("again/latest/lights-out.csv"), "taps"))
        .hasSize(60)
        .isEqualTo(column(set, "taps"));
  }

  @Test
  void aSavedBoardOpensInCheckAndInTheGame() {
    Path board = copy.resolve("board.txt");

    assertThat(Invocation.run("check", board, "--format", "csv").out())
        .contains("solvable,00010/10101/10001/00011/01111,");
    assertThat(Invocation.feed("l\n" + board + "\na\n", "play").out()).contains("|  T  |");
  }

  private Path releasedRun() throws IOException {
    Path reports = copy.resolve("clinic/reports");
    return reports.resolve(Invocation.names(reports).get(0));
  }

  private static List<Map<String, String>> rows(Path csv) throws IOException {
    return Invocation.csv(csv).stream().map(CSVRecord::toMap).toList();
  }

  private static List<String> column(Path csv, String name) throws IOException {
    return Invocation.csv(csv).stream().map(row -> row.get(name)).toList();
  }
}
