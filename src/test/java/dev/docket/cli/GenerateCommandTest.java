package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.docket.grid.Grid;
import dev.docket.lightsout.Oracle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {
  @TempDir Path folder;

  private static Invocation generate(String flags, Object... more) {
    return Invocation.run(
        Stream.concat(Stream.of(("generate " + flags).split(" ")), Stream.of(more)).toArray());
  }

  private Path save(String name, Invocation run) throws IOException {
    assertThat(run.status()).as(run.err()).isZero();
    return Invocation.write(folder.resolve(name), run.out());
  }

  private static List<String> column(Path set, String name) throws IOException {
    return Invocation.csv(set).stream().map(row -> row.get(name)).toList();
  }

  private static List<String> classes(Path set) throws IOException {
    return column(set, "board").stream().map(board -> Oracle.canonical(Grid.parse(board))).toList();
  }

  @Test
  void drawsTheBoardsAndReportsTheSeed() {
    Invocation run = generate("--size 1x2 --count 1 --seed 1234");
    assertThat(run.status()).isZero();
    assertThat(run.out()).startsWith("1  solvable: 1 tap, hard\n  # #     ");
    assertThat(run.err()).contains("seed 1234, generator version 1", "hard 1 (1 tap)");
  }

  @ParameterizedTest
  @CsvSource({"5x5,csv", "3x8,jsonl", "1x9,csv", "9x1,csv", "19x19,csv"})
  void checkAcceptsTheSetBackAndAgrees(String size, String format) throws IOException {
    Invocation made = generate("--count 9 --seed 3 --format " + format + " --size " + size);
    Invocation checked = Invocation.run("check", save("set." + format, made), "--format", format);
    assertThat(checked.status()).as(checked.err()).isZero();
    assertThat(fromVerdictOn(checked)).hasSize(9).isEqualTo(fromVerdictOn(made));
  }

  private static List<String> fromVerdictOn(Invocation run) {
    return run.out()
        .lines()
        .filter(line -> line.contains("solvable"))
        .map(line -> line.substring(line.indexOf("solvable")))
        .toList();
  }

  @Test
  void threadsChangeNoByte() {
    String flags = "--size 7x7 --count 5000 --seed 9 --format csv --threads ";
    assertThat(generate(flags + 1).out()).hasLineCount(5001).isEqualTo(generate(flags + 4).out());
  }

  @Test
  void theSummaryRecordsADrawnSeedThatRepeatsTheSet() throws IOException {
    generate("--size 4x4 --count 20 --reports csv --output", folder);
    JsonNode generator = Invocation.summary(folder.resolve("latest")).get("generator");
    assertThat(generator.get("version").asInt()).isOne();
    assertThat(generate("--size 4x4 --count 20 --format csv --seed", generator.get("seed")).out())
        .isEqualTo(Files.readString(folder.resolve("latest/lights-out.csv")));
  }

  @Test
  void datesGiveAShuffledPuzzleADay() throws IOException {
    Path set =
        save(
            "days.csv",
            generate("--size 5x5 --dates 2028-02-01..2028-03-01 --seed 1 --format csv"));
    assertThat(column(set, "id"))
        .hasSize(30)
        .isSorted()
        .doesNotHaveDuplicates()
        .startsWith("2028-02-01")
        .endsWith("2028-02-29", "2028-03-01");
    assertThat(column(set, "difficulty").subList(0, 10)).contains("medium", "hard");
    assertThat(column(set, "difficulty")).filteredOn("easy"::equals).hasSize(10);
  }

  @ParameterizedTest
  @CsvSource({"5x5,5x5,2,49", "6x6,6x6,2,93", "3x4,4x3,1,4", "10x12,12x10,1,30"})
  void aSecondVolumeTakesOnlyWhatTheFirstLeft(String size, String turned, int taps, int pool)
      throws IOException {
    String flags = "--format csv --taps " + taps + " --size ";
    Path first = save("one.csv", generate(flags + size + " --seed 1 --count", pool - 2));
    Path second =
        save("two.csv", generate(flags + turned + " --seed 2 --count 2 --exclude", first));
    assertThat(classes(second)).hasSize(2).doesNotContainAnyElementsOf(classes(first));
    Invocation third = generate(flags + size + " --count 1 --exclude", first, "--exclude", second);
    assertThat(third.status()).isEqualTo(2);
    assertThat(third.err()).contains("has only 0 puzzles", "left after the excluded");
    assertThat(third.out()).isEmpty();
  }

  @Test
  void aJobThatExcludesItsOwnOutputNeverRepeatsItself() throws IOException {
    Path job =
        Invocation.write(
            folder.resolve("weekly.json"),
            """
            {"generate": {"size": "5x5", "taps": 1, "count": 2, "seed": 1, "exclude": "runs"},
             "output": "runs", "reports": ["jsonl", "csv"]}
            """);
    Set<String> all = new HashSet<>();
    for (int week = 0; week < 3; week++) {
      Invocation run = Invocation.run("run", job);
      assertThat(run.status()).as(run.err()).isZero();
      all.addAll(classes(folder.resolve("runs/latest/lights-out.csv")));
    }
    assertThat(all).hasSize(6);
    assertThat(Invocation.run("run", job).status()).isEqualTo(2);
    assertThat(Invocation.csv(folder.resolve("runs/latest/lights-out.csv"))).hasSize(2);
    for (String path : List.of("runs/latest", "r*/latest")) {
      assertThat(generate("--size 5x5 --count 1 --exclude", folder + "/" + path).err())
          .contains("Excluded: 2 distinct puzzles");
    }
  }

  @Test
  void refusesAnEarlierSetThatItCannotReadWhole() throws IOException {
    generate("--size 3x3 --count 2 --reports html --output", folder.resolve("page"));
    List<Path> sets =
        List.of(
            folder.resolve("missing.csv"),
            folder.resolve("page"),
            save("drawn.txt", generate("--size 3x3 --count 2")),
            Invocation.write(folder.resolve("torn.csv"), "id,board\n1,110/100/000\n2,110/10\n"));
    Path good = Invocation.write(folder.resolve("good.csv"), "board\n110/100/000\n");
    for (Path set : sets) {
      Invocation run = generate("--size 3x3 --count 2 --exclude", good, "--exclude", set);
      assertThat(run.status()).as("%s", set).isEqualTo(2);
      assertThat(run.err()).contains("cannot exclude the puzzles in");
      assertThat(run.out()).isEmpty();
    }
  }

  @Test
  void aShortSetIsExitOneAndSaysHowManyItFound() {
    Invocation run =
        generate("--size 9x9 --taps 35-36 --count 500 --seed 1 --set effort=200 --format jsonl");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("with " + run.out().lines().count() + " of the 500 puzzles");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--quiet",
        "5x5",
        "--size 5x5",
        "--size 5x5 --count 0",
        "--size 5x5 --count 3 --inputs a.csv"
      })
  void aSenselessOrderIsExitTwo(String flags) {
    Invocation run = generate(flags);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1);
  }

  @Test
  void theSampleJobMakesASetAndItsBook() throws IOException {
    assertThat(Invocation.run("run", "jobs/puzzles.json", "--output", folder).status()).isZero();
    assertThat(classes(folder.resolve("latest/lights-out.csv")))
        .hasSize(60)
        .doesNotHaveDuplicates();
    assertThat(Invocation.names(folder.resolve("latest"))).anyMatch(name -> name.endsWith(".pdf"));
  }

  @Test
  void aFlagReplacesItsRivalInTheJobFileButNotOnTheCommandLine() throws IOException {
    Path job =
        Invocation.write(
            folder.resolve("set.json"),
            """
            {"generate": {"size": "4x4", "count": 9, "difficulty": "hard"}, "output": "runs"}
            """);
    Invocation.run("run", job, "--taps", "2", "--dates", "2027-01-01..2027-01-02");
    assertThat(column(folder.resolve("runs/latest/lights-out.csv"), "taps"))
        .containsExactly("2", "2");
    assertThat(Invocation.run("run", job, "--taps", "2", "--difficulty", "easy").err())
        .contains("not both");
  }

  @Test
  void saysWhereARangeOfTapsWasCut() {
    assertThat(generate("--size 4x4 --count 2 --taps 6-12").err())
        .contains("hard 2 (6 to 7 taps)", "No 4x4 puzzle needs more than 7 taps");
  }

  @Test
  void theSampleAttemptsHaveEveryResult() throws IOException {
    assertThat(Invocation.run("run", "jobs/attempts.json", "--output", folder).status()).isZero();
    List<CSVRecord> rows = Invocation.csv(folder.resolve("latest/lights-out.csv"));
    assertThat(rows)
        .extracting(row -> row.get("attempt_result"))
        .contains("optimal", "wins", "fails");
    assertThat(Invocation.csv(folder.resolve("latest/rejected.csv"))).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({
    "--keep name, is for input files",
    "--group-by difficulty, is for input files",
    "--columns board=grid, is for input files",
    "--encoding cp850, is for input files",
    "--evaluator pen-layout, makes cases for lights-out"
  })
  void refusesAKeyThatItWouldIgnore(String flag, String why) {
    Invocation run = generate("--size 3x3 --count 1 " + flag);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(flag.substring(0, flag.indexOf(' ')), why);
  }

  @Test
  void columnsServeTheExcludedSets() throws IOException {
    Path old = Invocation.write(folder.resolve("old.csv"), "n,grid\n1,110/100/000\n");
    Invocation run =
        generate("--size 3x3 --count 1 --evaluator lights-out --columns board=grid --exclude", old);
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("Excluded: 1 distinct puzzle");
  }

  @Test
  void aRangeAboveAllThatWasFoundIsNotSaidToBeCut() {
    assertThat(generate("--size 9x9 --count 2 --taps 60-70 --set effort=100").err())
        .contains("The search found no 9x9 puzzle that needs more than")
        .doesNotContain("the range ends there");
  }
}
