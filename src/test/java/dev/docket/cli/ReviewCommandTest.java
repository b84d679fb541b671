package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.Docket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Eight invented women, small enough to count on paper. All weighed 56 kg before, at 1.60 m.
 *
 * <ul>
 *   <li>Ana is weighed seven times from 12w6d, gives birth on 10 September, and is weighed after.
 *   <li>Bia is first weighed at 13w0d, and reaches day 294 on 24 August.
 *   <li>Cris has an end date at 15w3d, which is a loss.
 *   <li>Dora is weighed twice in August, and then at another team, with a slip of 96 for 69.
 *   <li>Eva gives birth 41 days after her only weighing.
 *   <li>Flor and Gil are on a roster and never weighed. Flor leaves it on 15 September.
 *   <li>Hana moves away on 5 September.
 * </ul>
 */
class ReviewCommandTest {
  private static final String VISITS =
      """
      id,Name,Team,height_m,pre_weight_kg,lmp,visit_date,weight_kg,end_date,outcome
      p1,Ana,North,1.60,56,2025-12-08,2026-03-08,57,,
      p1,Ana,North,1.60,56,2025-12-08,2026-04-08,59,,
      p1,Ana,North,1.60,56,2025-12-08,2026-05-08,61,,
      p1,Ana,North,1.60,56,2025-12-08,2026-06-08,63,,
      p1,Ana,North,1.60,56,2025-12-08,2026-07-08,65,,
      p1,Ana,North,1.60,56,2025-12-08,2026-08-08,67,,
      p1,Ana,North,1.60,56,2025-12-08,2026-09-01,69,2026-09-10,
      p1,Ana,North,1.60,56,2025-12-08,2026-09-25,62,,
      p2,Bia,North,1.60,56,2025-11-03,2026-02-02,57,,
      p2,Bia,North,1.60,56,2025-11-03,2026-07-20,68,,
      p3,Cris,South,1.60,56,2026-05-04,2026-07-06,57,,
      p3,Cris,South,1.60,56,2026-05-04,2026-08-03,57,2026-08-20,
      p4,Dora,North,1.60,56,2026-03-02,2026-08-03,61,,
      p4,Dora,North,1.60,56,2026-03-02,2026-08-31,66,,
      p4,Dora,South,1.60,56,2026-03-02,2026-09-14,96,,
      p5,Eva,South,1.60,56,2026-01-05,2026-08-10,60,2026-09-20,birth
      p8,Hana,North,1.60,56,2026-02-02,2026-07-06,61,2026-09-05,moved
      """;
  private static final String ROSTER = "id,Name,Team,lmp\np7,Gil,South,2026-06-01\n";
  private static final String KEYS =
      """
      "output": "out", "history": "clinic.db", "asOf": "2026-10-09",
      "keep": ["Name"], "groupBy": "Team"
      """;

  @TempDir Path folder;
  private Path job;
  private Path latest;

  @BeforeEach
  void storeOneNight() throws IOException {
    Invocation.write(folder.resolve("in/visits.csv"), VISITS);
    Invocation.write(
        folder.resolve("in/south-2026-08-15.csv"), ROSTER + "p6,Flor,South,2026-04-06\n");
    Invocation.write(folder.resolve("in/south-2026-09-15.csv"), ROSTER);
    job =
        Invocation.write(
            folder.resolve("nightly.json"),
            "{\"inputs\": \"in\", \"rosters\": \"south-*\", \"keepRuns\": 1, " + KEYS + "}");
    latest = folder.resolve("out/review/latest");
    succeeds(Invocation.run("run", job, "--reports", "csv"));
    Files.move(folder.resolve("in"), folder.resolve("read"));
  }

  @Test
  void givesTheTablesThatWereWorkedOutOnPaper() throws IOException {
    Invocation run =
        succeeds(Invocation.run("review", job, "--from", "2026-08-01", "--to", "2026-09-30"));

    assertThat(run.out()).contains("Review of 2026-08-01 to 2026-09-30: 8 pregnancies, 8 visits.");
    assertThat(latest.resolve("indicators.csv"))
        .hasContent(
            """
            group,month,women,weighed,insufficient,normal,excessive,unrated,ended,early_start,\
            seven_weighings,excluded,early_start_from_esus,seven_weighings_from_esus,act,act_reached
            *,2026-08,8,4,1,2,1,0,1,0,0,1,0,0,0,0
            *,2026-09,6,2,0,1,0,1,2,1,1,2,0,0,0,0
            North,2026-08,4,2,0,1,1,0,1,0,0,0,0,0,0,0
            North,2026-09,2,1,0,1,0,0,1,1,1,1,0,0,0,0
            South,2026-08,4,2,1,1,0,0,0,0,0,1,0,0,0,0
            South,2026-09,4,1,0,0,0,1,1,0,0,1,0,0,0,0
            """);
    assertThat(latest.resolve("pregnancies.csv"))
        .hasContent(
            """
            id,group,Name,lmp,due_date,in_care_from,first_weighed,last_weighed,left_roster,\
            end_date,end_basis,outcome,bmi_class,weighings,final_gain_kg,final_verdict,\
            early_visits,weight_height_records
            p1,North,Ana,2025-12-08,2026-09-14,2026-03-08,2026-03-08,2026-09-01,,\
            2026-09-10,recorded,birth,normal,7,13.00,normal,,
            p2,North,Bia,2025-11-03,2026-08-10,2026-02-02,2026-02-02,2026-07-20,,,,,normal,2,,,,
            p3,South,Cris,2026-05-04,2027-02-08,2026-07-06,2026-07-06,2026-08-03,,\
            2026-08-20,recorded,loss,normal,2,,,,
            p4,South,Dora,2026-03-02,2026-12-07,2026-08-03,2026-08-03,2026-09-14,,,,,normal,3,,,,
            p5,South,Eva,2026-01-05,2026-10-12,2026-08-10,2026-08-10,2026-08-10,,\
            2026-09-20,recorded,birth,normal,1,,,,
            p6,South,Flor,2026-04-06,2027-01-11,2026-08-15,,,2026-09-15,,,,,0,,,,
            p7,South,Gil,2026-06-01,2027-03-08,2026-08-15,,,,,,,,0,,,,
            p8,North,Hana,2026-02-02,2026-11-09,2026-07-06,2026-07-06,2026-07-06,,\
            2026-09-05,recorded,moved,normal,1,,,,
            """);
    assertThat(visits("id", "group", "visit_date", "gain_kg", "verdict", "trusted"))
        .containsExactly(
            "p1 North 2026-08-08 11.00 normal true",
            "p1 North 2026-09-01 13.00 normal true",
            "p1 North 2026-09-25 6.00 unrated false",
            "p3 South 2026-08-03 1.00 normal true",
            "p4 North 2026-08-03 5.00 normal true",
            "p4 North 2026-08-31 10.00 excessive true",
            "p4 South 2026-09-14 40.00 excessive false",
            "p5 South 2026-08-10 4.00 insufficient true");
    assertThat(Files.readString(latest.resolve("report.html")))
        .doesNotContainPattern("\\b(Ana|Bia|Cris|Dora|Eva|Flor|Gil|Hana|p[1-8])\\b");
    assertThat(latest.resolve("report.xlsx")).doesNotExist();
  }

  @Test
  void reviewsTheLastWholeMonthByTheJobsStandard() throws IOException {
    succeeds(Invocation.run("review", job, "--set", "standard=brazil-2022"));

    // Brazil's range for a normal BMI ends at 12 kg.
    assertThat(visits("visit_date", "verdict"))
        .containsExactly("2026-09-01 excessive", "2026-09-25 unrated", "2026-09-14 excessive");
    assertThat(latest.resolve("report.html")).content().contains("September 2026", "62% to 73%");
  }

  @Test
  void aJobFileWithTheKeyReviewDoesTheSame() throws IOException {
    Path scheduled =
        Invocation.write(folder.resolve("monthly.json"), "{\"review\": {}, " + KEYS + "}");
    Path other = folder.resolve("other");

    succeeds(Invocation.run("run", scheduled));
    succeeds(Invocation.run("review", job, "--output", other));

    for (String file : List.of("visits.csv", "pregnancies.csv", "indicators.csv")) {
      assertThat(latest.resolve(file)).hasSameBinaryContentAs(other.resolve("latest/" + file));
    }
  }

  @Test
  void theWorkbookHasTheThreeTablesAndSaysHowToReadThem() throws IOException {
    succeeds(Invocation.run("review", job, "--reports", "xlsx"));

    try (ReadableWorkbook book = new ReadableWorkbook(latest.resolve("report.xlsx").toFile())) {
      assertThat(book.getSheets().map(Sheet::getName))
          .containsExactly("Indicators", "Pregnancies", "Visits", "How to read it");
      assertThat(book.getFirstSheet().read().get(1).getCellAsNumber(2).orElseThrow())
          .isEqualTo("6");
      assertThat(book.findSheet("Visits").orElseThrow().read()).hasSize(4);
      assertThat(book.getSheet(3).orElseThrow().read())
          .anyMatch(row -> row.getCellText(0).startsWith("INTERGROWTH z is approximate"));
    }
  }

  @Test
  void leavesTheHistoryAndTheNightlyRunsAsTheyWere() throws IOException {
    byte[] history = Files.readAllBytes(folder.resolve("clinic.db"));
    Path night = folder.resolve("out/latest").toRealPath();

    succeeds(Invocation.run("review", job));
    succeeds(Invocation.run("review", job));

    assertThat(folder.resolve("clinic.db")).hasBinaryContent(history);
    assertThat(folder.resolve("out/latest").toRealPath()).isEqualTo(night);
    Files.move(folder.resolve("read"), folder.resolve("in"));
    succeeds(Invocation.run("run", job, "--reports", "csv"));
    assertThat(latest.resolve("indicators.csv")).exists();

    Files.delete(folder.resolve("clinic.db"));
    assertThat(Invocation.run("run", job, "--reports", "csv").status()).as("history lost").isOne();
  }

  @Test
  void leavesAHistoryOfTheFirstReleaseAsItWas() throws IOException {
    Path released = Path.of("src/test/resources/dev/docket/release/1.0.0/clinic");
    Path copy = folder.resolve("released");
    PathUtils.copyDirectory(released, copy);

    succeeds(Invocation.run("review", copy.resolve("nightly.json"), "--to", "2026-09-30"));

    assertThat(copy.resolve("clinic.db")).hasSameBinaryContentAs(released.resolve("clinic.db"));
    assertThat(Invocation.csv(copy.resolve("reports/review/latest/indicators.csv")))
        .extracting(row -> row.get("group"))
        .containsExactly("*", "UBS Beira-Rio", "UBS Centro", "UBS Vila Nova");
  }

  @Test
  void aMissingHistoryIsAnErrorAndNothingIsMade() throws IOException {
    List<String> before = Invocation.names(folder);

    Invocation run = Invocation.run("review", job, "--history", folder.resolve("typo/clinic.db"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("there is no history at");
    assertThat(Invocation.names(folder)).isEqualTo(before);
    assertThat(folder.resolve("out/review")).doesNotExist();
  }

  @Test
  void refusesToPublishAmongTheNightlyRuns() {
    Invocation run = Invocation.run("review", job, "--output", folder.resolve("out/."));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("a folder of its own");
  }

  @Test
  void saysWhatTheHistoryCannotTell() {
    assertThat(
            succeeds(Invocation.run("review", job, "--to", "2026-10-31", "--keep", "Street")).out())
        .contains("latest night is 2026-10-09", "no text for \"Street\"")
        .contains("newest roster of south is from 2026-09-15");
    assertThat(succeeds(Invocation.run("review", job, "--to", "2020-01-31")).out())
        .contains("no pregnancy that was under way", "records start on 2026-02-02");
  }

  private List<String> visits(String... columns) throws IOException {
    return Invocation.csv(latest.resolve("visits.csv")).stream()
        .map(row -> Stream.of(columns).map(row::get).collect(Collectors.joining(" ")))
        .toList();
  }

  private static Invocation succeeds(Invocation run) {
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    return run;
  }

  @Test
  void noTableHasAHeaderTwice() throws IOException {
    Invocation.write(
        folder.resolve("in/more.csv"),
"""
id,Name,Team,height_m,pre_weight_kg,lmp,visit_date,weight_kg,priority,verdict,finding
p9,Iris,North,1.60,56,2026-03-02,2026-09-14,90,mine,theirs,none
""");
    String keep = "--keep=priority,verdict,finding,ID,Name,name";
    succeeds(Invocation.run("run", job, keep, "--reports=csv,xlsx,html"));
    succeeds(Invocation.run("review", job, keep, "--reports=xlsx"));

    Path night = folder.resolve("out/latest");
    assertThat(Invocation.csv(night.resolve("follow-up.csv")))
        .filteredOn(row -> row.get("id").equals("p9"))
        .singleElement()
        .satisfies(
            row ->
                assertThat(row.toMap())
                    .containsEntry("input_priority", "mine")
                    .containsEntry("input_verdict", "theirs")
                    .containsEntry("verdict", "excessive"));
    assertThat(night.resolve("report.html")).content().contains("input_verdict", "input_finding");
    for (Path table :
        List.of(
            night.resolve("follow-up.csv"),
            night.resolve("weight-gain.csv"),
            latest.resolve("visits.csv"),
            latest.resolve("pregnancies.csv"))) {
      assertThat(Files.readAllLines(table).get(0).toLowerCase(Locale.ROOT).split(","))
          .doesNotHaveDuplicates();
    }
    for (Path run : List.of(night, latest)) {
      try (ReadableWorkbook book = new ReadableWorkbook(run.resolve("report.xlsx").toFile())) {
        for (Sheet sheet : book.getSheets().toList()) {
          assertThat(
                  sheet.read().get(0).stream()
                      .filter(Objects::nonNull)
                      .map(cell -> cell.getText().toLowerCase(Locale.ROOT))
                      .filter(text -> !text.isEmpty()))
              .doesNotHaveDuplicates();
        }
      }
    }
  }

  @Test
  void keepRunsCountsReviewsWithThoseThatHaveAFractionInTheirNames() throws IOException {
    Path first = Docket.run(job, Map.of("review", true)).folder();
    Files.move(first, first.resolveSibling("2026-10-09T101500.123456789Z"));
    Docket.run(job, Map.of("review", true));
    Path last = Docket.run(job, Map.of("review", true)).folder();

    assertThat(Invocation.names(folder.resolve("out/review")))
        .filteredOn(name -> name.startsWith("20"))
        .containsExactly(last.getFileName().toString())
        .allMatch(name -> !name.contains("."));
  }

  @Test
  void aReviewUnderTheInputsIsSkipped() throws IOException {
    Path inputs = folder.resolve("read");
    Invocation before = Invocation.run("check", inputs);
    succeeds(Invocation.run("review", job, "--output", inputs.resolve("reviews")));

    Invocation after = Invocation.run("check", inputs);

    assertThat(after.out()).isEqualTo(before.out());
    assertThat(after.status()).isEqualTo(before.status());
    assertThat(after.err()).doesNotContain("indicators.csv", "pregnancies.csv");
  }
}
