package dev.docket.clinic.view.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a review says of invented women, over several nights. */
class ReviewTruthTest {
  private static final String COUNTS =
      "id,Team,lmp,visit_date,weight_kg,end_date,"
          + "Quantidade de atendimentos até 12 semanas no pré-natal,"
          + "Quantidade de medições simultâneas de peso e altura\n";
  private static final String VISITS = "id,Team,height_m,pre_weight_kg,lmp,visit_date,weight_kg\n";
  private static final String CALLS = "id,contact_date,reached\n";

  @TempDir Path folder;

  @Test
  void theHeadlineClearsNoColumnThatItCouldNotCompare() throws Exception {
    night(
        "2026-10-09",
        "visits.csv",
        births("North", 4, "-") + births("South", 9, "-").substring(COUNTS.length()));

    Document page = review();

    assertThat(page.select(".teams td.young b").eachText()).contains("40%†", "90%†");
    assertThat(page.select(".comparisons p").eachText())
        .containsExactly(
            "Of the teams compared, none is ten points or more behind the others together in: Weighed (September 2026).",
            "Care by week 12: not compared for any team, because the history is too young (†).",
            "Seven weighings: not compared for any team, because the history is too young (†).",
            "Reached in two days: not compared for any team, with fewer than ten women to count.");
  }

  @Test
  void aYoungHistoryComparesTeamsByTheCountsOfEsus() throws Exception {
    night(
        "2026-10-09",
        "visits.csv",
        births("North", 0, "1") + births("South", 10, "0").substring(COUNTS.length()));

    Document page = review();

    assertThat(page.select(".findings li").eachText())
        .containsExactly(
            "South began care by week 12 in 0% (0 of 10) of its ended pregnancies; the other teams, 100% (10 of 10).");
    assertThat(page.select("#early_start").text())
        .contains("e-SUS's own count for 20 pregnancies, and docket's estimate for 0")
        .doesNotContain("†");
    assertThat(page.select("#seven_weighings").text()).contains("†");
  }

  @Test
  void anEstimateThatIsTooLowHidesNoOtherTeamsLag() throws Exception {
    String others =
        births("South", 0, "0").replace(COUNTS, "") + births("West", 0, "-").replace(COUNTS, "");
    night("2026-10-09", "visits.csv", births("North", 0, "1") + others);

    Document page = review();

    assertThat(page.select(".findings li").text()).startsWith("South").endsWith("100% (10 of 10).");
    assertThat(page.select(".comparisons").text())
        .contains("Care by week 12: not compared for West,");
  }

  @Test
  void theNewestCountHoldsAndMakesNoNewRecord() throws Exception {
    String row = COUNTS + "a,North,2025-12-08,2026-09-01,69,2026-09-10,";
    night("2026-09-12", "roster-north-2026-09-12.csv", row + "1,6\n");
    night("2026-09-14", "roster-north-2026-09-14.csv", row + "-,7\n");
    night("2026-09-15", "roster-north-2026-09-11.csv", row + "0,5\n");
    night("2026-09-16", "roster-north-2026-09-16.csv", row + "?,sete\n");

    review();

    assertThat(table("pregnancies", "early_visits", "weight_height_records"))
        .containsExactly("1 7");
    assertThat(table("indicators", "group", "ended", "early_start", "seven_weighings"))
        .contains("North 1 1 1");
    try (Connection history = connect();
        Statement query = history.createStatement();
        ResultSet records = query.executeQuery("SELECT count(*) FROM record")) {
      assertThat(records.getInt(1)).isOne();
    }
  }

  @Test
  void theCountsOfOnePregnancyAreNotTheNextOnes() throws Exception {
    night(
        "2026-10-09",
        "visits.csv",
        COUNTS
            + "a,North,2024-12-08,2025-09-01,69,2025-09-10,2,9\n"
            + "a,North,2025-12-08,2026-09-01,69,2026-09-10,-,3\n");

    review("--from", "2025-09-01");

    assertThat(table("pregnancies", "early_visits", "weight_height_records"))
        .containsExactly("2 9", " 3");
  }

  @Test
  void countsTheWomenToActOnWhoWereReachedWithinTwoDays() throws Exception {
    night(
        "2026-09-07",
        "visits.csv",
        VISITS
            + losing("soon", "North")
            + losing("late", "North")
            + losing("busy", "South")
            + losing("at-once", "South"));
    night("2026-09-07", "calls-1.csv", CALLS + "at-once,2026-09-07,yes\n");
    review();
    assertThat(table("indicators", "group", "act", "act_reached"))
        .as("while there is time")
        .contains("* 1 1");

    night(
        "2026-09-11",
        "calls-2.csv",
        CALLS + "soon,2026-09-09,yes\nlate,2026-09-10,yes\nbusy,2026-09-08,no\n");
    night("2026-09-21", "calls-3.csv", CALLS + "busy,2026-09-21,no\n");
    Document page = review();

    assertThat(table("indicators", "group", "act", "act_reached"))
        .containsExactly("* 4 2", "North 2 1", "South 2 1");
    assertThat(page.select(".teams tbody td:last-of-type").eachText())
        .containsExactly("2 of 4", "1 of 2", "1 of 2");
  }

  @Test
  void thePageSaysHowManyWomenCouldNotBeReadAndNamesNone() throws Exception {
    night("2026-10-09", "visits.csv", births("North", 0, "1"));
    try (Connection history = connect();
        Statement damage = history.createStatement()) {
      damage.executeUpdate("UPDATE record SET weight_kg = '1' WHERE patient = 1");
    }

    assertThat(review().select(".notices").text()).contains("damaged records of 1 woman");
    assertThat(review("--language", "pt-BR").html())
        .contains("registros danificados de 1 mulher")
        .doesNotContainPattern("(?i)north-\\d");
  }

  @Test
  void aGapIsTheOneBetweenThePrintedPercentages() {
    assertThat(new Share(37, 46).isBehind(new Share(28, 31))).as("80.4% and 90.3%").isTrue();
    assertThat(new Share(25, 31).isBehind(new Share(9, 10))).as("80.6% and 90%").isFalse();
  }

  /** Ten women who gave birth in September, some of whom were weighed at week 8. */
  private static String births(String team, int weighedEarly, String earlyVisits) {
    StringBuilder rows = new StringBuilder(COUNTS);
    for (int i = 0; i < 10; i++) {
      String woman = "%s-%d,%s,2025-12-08,".formatted(team, i, team);
      rows.append(i < weighedEarly ? woman + "2026-02-02,57,,-,-\n" : "");
      rows.append(woman + "2026-09-01,69,2026-09-10," + earlyVisits + ",-\n");
    }
    return rows.toString();
  }

  /** A woman who has lost 7% of her weight by week 10. */
  private static String losing(String id, String team) {
    return id + "," + team + ",1.60,60,2026-06-29,2026-09-07,55.8\n";
  }

  private void night(String asOf, String file, String rows) throws Exception {
    Path input = Invocation.write(folder.resolve("in").resolve(file), rows);
    Invocation.write(
        folder.resolve("job.json"),
        """
        {"inputs": "in", "output": "out", "history": "clinic.db", "reports": "csv",
         "rosters": "roster-*", "groupBy": "Team", "asOf": "%s"}
        """
            .formatted(asOf));
    Invocation run = Invocation.run("run", folder.resolve("job.json"));
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    Files.delete(input);
  }

  private Document review(String... flags) throws Exception {
    Stream<Object> command = Stream.of("review", folder.resolve("job.json"), "--to", "2026-09-30");
    Invocation.run(Stream.concat(command, Stream.of(flags)).toArray());
    return Jsoup.parse(folder.resolve("out/review/latest/report.html"));
  }

  private List<String> table(String name, String... columns) throws Exception {
    return Invocation.csv(folder.resolve("out/review/latest/" + name + ".csv")).stream()
        .map(row -> String.join(" ", Stream.of(columns).map(row::get).toList()))
        .toList();
  }

  private Connection connect() throws SQLException {
    return DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("clinic.db"));
  }
}
