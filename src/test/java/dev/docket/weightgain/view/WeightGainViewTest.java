package dev.docket.weightgain.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeightGainViewTest {
  private static final String HEADER = "id,height_m,pre_weight_kg,weight_kg,weeks,fetuses\n";

  @TempDir Path folder;

  private Document page(String visits) throws IOException {
    return Reports.of(folder, "visits.csv", HEADER + visits).page();
  }

  @Test
  void drawsEachVisitInThePanelOfHerClassWithTheShapeOfHerVerdict() throws IOException {
    Document page = page("a,1.60,60,80,40w0d,1\nb,1.60,60,73,40w0d,1\nc,1.60,90,91,40w0d,1\n");

    assertThat(
            page.select(".classes figure").stream()
                .map(panel -> panel.select(".mark").eachAttr("class")))
        .containsExactly(
            List.of(),
            List.of("mark is-normal", "mark is-excessive"),
            List.of(),
            List.of("mark is-insufficient"));
    // Day 280 at 3 units a day; 20 kg at 14 units a kilogram, down from 30.
    assertThat(page.select(".classes .is-excessive").attr("d")).startsWith("M840 140m");
    assertThat(page.select(".classes .band").eachAttr("d")).hasSize(4).doesNotHaveDuplicates();
  }

  @Test
  void theTableOfCasesGivesEachVisitsDateAndWeight() throws IOException {
    String visits =
        "id,height_m,pre_weight_kg,weight_kg,lmp,visit_date\na,1.60,60,65,2026-05-01,2026-09-18\n";

    Document page = Reports.of(folder, "visits.csv", visits).page();

    assertThat(page.select(".cases th").eachText()).startsWith("ID", "Visit", "Weight (kg)");
    assertThat(page.select(".cases td").eachText()).startsWith("a", "2026-09-18", "65.0");
  }

  @Test
  void saysWhatAFigureMeansBesideIt() throws IOException {
    String visit = "a,1.60,60,68,24w0d,1\n";

    Document brazil =
        Reports.of(folder, "visits.csv", HEADER + visit, "--set=standard=brazil-2022").page();

    assertThat(brazil.select(".gain").text()).contains("62% to 73%");
    assertThat(brazil.select(".cases .column-note").text()).contains("z is approximate");
    assertThat(page(visit).text()).doesNotContain("62% to 73%");
  }

  @Test
  void drawsDensityWhenThePointsAreMany() throws IOException {
    Document page = page("a,1.60,60,65,20w0d,1\n".repeat(GainDistribution.MOST_POINTS + 1));

    assertThat(page.select(".classes .mark")).isEmpty();
    assertThat(page.select(".classes .shade5").eachAttr("d"))
        .containsExactly("M420 336h21v14h-21z");
  }

  @Test
  void saysWhichVisitsItCouldNotDraw() throws IOException {
    Document page =
        page("a,1.60,60,65,20w0d,1\ntwins,1.60,60,80,38w0d,2\nfar,1.60,60,95,40w0d,1\n");

    assertThat(page.select(".gain").text())
        .contains("1 visit is not drawn", "1 gain lies beyond the scale");
  }

  @Test
  void namesThePatientsFurthestOutsideTheirRangeOnceEach() throws IOException {
    Document page =
        page(
            "a,1.60,60,78.4,40w0d,1\na,1.60,60,77,40w0d,1\nb,1.60,60,66.5,40w0d,1\nc,1.60,60,73,40w0d,1\n");

    assertThat(page.select(".card h4").eachText()).containsExactly("b", "a");
    assertThat(page.select(".card .finding").last().text())
        .startsWith("2.4 kg above the range for week 40");
  }

  @Test
  void givesNoMinimumWhereOnlyTheMaximumWasCompared() throws IOException {
    assertThat(page("a,1.60,90,105,,1\n").select(".gauge").text())
        .isEqualTo("Gain 15 kg · at most 9 kg");
  }

  @Test
  void saysWhenARangeIsThatOfTwins() throws IOException {
    assertThat(page("a,1.60,60,70,40w0d,2\nb,1.60,60,70,40w0d,1\n").select(".gauge").eachText())
        .containsExactly(
            "Gain 10 kg · range 16.8 to 24.5 kg, for twins", "Gain 10 kg · range 11.5 to 16 kg");
  }

  @Test
  void promisesNoRangeForUndatedVisitsUnderATableThatStopsShortOfTerm() throws IOException {
    String visit = "a,1.60,60,65,,1\n";
    Path table =
        Files.writeString(
            folder.resolve("own.csv"),
            """
            week,underweight_min_kg,underweight_max_kg,normal_min_kg,normal_max_kg,\
            overweight_min_kg,overweight_max_kg,obese_min_kg,obese_max_kg
            20,1,2,1,2,1,2,1,2
            """);
    Reports own = Reports.of(folder, "visits.csv", HEADER + visit, "--set", "standard=" + table);

    assertThat(own.page().select(".gain").text()).contains("has no range for the whole pregnancy");
    assertThat(page(visit).select(".gain").text())
        .contains("over the range for the whole pregnancy");
  }

  @Test
  void givesNoShareNeedingAttentionWhereNothingWasJudged() throws IOException {
    String visits = HEADER + "a,1.60,60,65,20w0d,1\nb,1.60,60,65,20w0d,3\n";
    Reports run = Reports.of(folder, "visits.csv", visits, "--group-by=id", "--reports=html,xlsx");

    assertThat(run.page().selectFirst(".counts").select("tbody tr").eachText())
        .containsExactly("a 1 0 1 0 0 0%", "b 1 0 0 0 1");
    assertThat(run.workbook().get("Summary").stream().map(row -> String.join(" ", row).strip()))
        .contains("b 1 0 0 0 1");
  }
}
