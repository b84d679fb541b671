package dev.docket.clinic.view.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewPageTest {
  @TempDir Path folder;
  private final StringBuilder rows =
      new StringBuilder("id,Name,Team,height_m,pre_weight_kg,lmp,visit_date,weight_kg\n");
  private int women;

  @Test
  void namesTheTeamThatIsBehindAndPutsItFirst() throws IOException {
    team("North", 9, 10);
    team("South", 8, 10);

    Document page = page();

    assertThat(page.select(".findings li").eachText())
        .containsExactly(
            "South weighed 80% (8 of 10) of its women in September 2026;"
                + " the other teams, 90% (9 of 10).");
    assertThat(page.select(".teams tbody th").eachText())
        .containsExactly("All teams", "South", "North");
    assertThat(page.select(".teams tbody td:first-of-type").eachText())
        .containsExactly("85% 17 of 20", "80% 8 of 10 behind", "90% 9 of 10");
  }

  @Test
  void showsAShareOfFewerThanTenWomenAsCounts() throws IOException {
    team("Large", 10, 10);
    team("Small", 3, 9);

    Document page = page();

    assertThat(page.select("#weighed figure:contains(Small) li").eachText())
        .containsExactly("Sep 3 of 9");
    assertThat(page.select("#weighed figure:contains(Small) rect.of-weighed")).hasSize(3);
    assertThat(page.select("#weighed figure:contains(Small) rect.of-rest")).hasSize(6);
    assertThat(page.select("#weighed figure:contains(Large) rect").attr("height")).isEqualTo("100");
    assertThat(page.select(".behind")).isEmpty();
  }

  @Test
  void marksTheMonthsInWhichTheHistoryWasTooYoung() throws IOException {
    // Its records start on 2026-08-03, and 294 days later is 2027-05-24.
    team("North", 1, 1);
    rows.append("may,May,North,1.60,56,2026-08-01,2026-10-01,57\n");
    rows.append("june,June,North,1.60,56,2026-08-20,2026-10-01,57\n");

    Document page = page("--from", "2027-05-01", "--to", "2027-06-30");

    assertThat(page.select("#early_start figure:contains(All teams) li").eachText())
        .containsExactly("May* 1 of 1†", "Jun* 1 of 1");
    assertThat(page.select("#early_start").text())
        .contains("estimate of practice A", "too young", "2026-08-03");
    assertThat(page.select("#seven_weighings").text()).contains("estimate of practice D");
  }

  @Test
  void aTeamsNameStaysText() throws IOException {
    team("<script>alert(1)</script>", 1, 1);

    Document page = page("--language", "pt-BR");

    assertThat(page.select("script")).isEmpty();
    assertThat(page.select("figcaption").eachText()).contains("<script>alert(1)</script>");
    assertThat(page.select("h1").text()).isEqualTo("Revisão de setembro de 2026");
  }

  @Test
  void namesNoPatientEvenIfTheGroupsAreTheirNames() throws IOException {
    team("North", 2, 2);

    Document page = page("--group-by", "Name");

    assertThat(page.html()).doesNotContain("Maria").contains("would name patients");
  }

  /** Adds women who were all weighed in August, and some of them in September too. */
  private void team(String name, int weighed, int inCare) {
    for (int i = 0; i < inCare; i++) {
      women++;
      String woman = "w%d,Maria %d,%s,1.60,56,2026-05-04,".formatted(women, women, name);
      rows.append(woman).append("2026-08-03,57\n");
      if (i < weighed) {
        rows.append(woman).append("2026-09-07,59\n");
      }
    }
  }

  private Document page(String... flags) throws IOException {
    Invocation.write(folder.resolve("visits.csv"), rows.toString());
    Path job =
        Invocation.write(
            folder.resolve("job.json"),
            """
            {"inputs": "visits.csv", "output": "out", "history": "clinic.db", "reports": "csv",
             "asOf": "2026-10-09", "keep": ["Name"], "groupBy": "Team"}
            """);
    assertThat(Invocation.run("run", job).status()).isZero();
    Invocation review =
        Invocation.run(Stream.concat(Stream.of("review", job), Stream.of(flags)).toArray());
    assertThat(review.status()).as(review.err()).isZero();
    return Jsoup.parse(folder.resolve("out/review/latest/report.html"));
  }
}
