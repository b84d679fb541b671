package dev.docket.weightgain.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Docket;
import dev.docket.core.Language;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CallListTest {
  private static final String HEADER = Clinic.NIGHT.lines().findFirst().orElseThrow() + "\n";

  @TempDir Path folder;

  @Test
  void thePageOpensWithTheListMostUrgentFirstAndFoldsWhatCanWait() throws IOException {
    Document page = Clinic.night(folder, Clinic.NIGHT).page();

    assertThat(page.select("main > section").first().id()).isEqualTo("follow-up");
    assertThat(page.select(".priority").eachAttr("data-priority"))
        .containsExactly("act", "confirm-outcome", "check-record", "overdue", "next-visit");
    assertThat(page.select("[data-priority=act] h4").eachText())
        .containsExactlyInAnyOrder("lost", "fast");
    assertThat(page.select(".patient h4").eachText())
        .endsWith("due", "blank", "late", "above")
        .hasSize(6);
    assertThat(page.select(".priority:not([open]) h4").eachText()).containsExactly("above");
  }

  @Test
  void theWorkbookOpensWithTheSameList() throws IOException {
    Reports run = Clinic.night(folder, Clinic.NIGHT, "--reports=html,xlsx");

    Map<String, List<List<String>>> book = run.workbook();
    assertThat(book.keySet()).startsWith("Follow-up list", "Can wait", "Summary");
    assertThat(book.get("Follow-up list").get(0)).contains("Name", "Unit");
    assertThat(book.get("Follow-up list").stream().skip(1).map(row -> row.get(1)))
        .containsExactlyElementsOf(run.page().select(".priority[open] h4").eachText());
  }

  @Test
  void aCurveHasEveryVisitOfThePregnancyOverHerBand() throws IOException {
    Clinic.night(folder, Clinic.NIGHT);
    Document page = Clinic.night(folder, HEADER + "fast,Elza,North,,,,2026-10-01,72.0\n").page();

    Element curve = page.selectFirst(".patient:has(h4:matches(^fast$)) .curve");
    // Days 122, 166, 180 and 183 at 3 units each; gains of 2, 5, 9 and 12 kg, at 10 down from 24.
    assertThat(curve.select(".line").attr("d")).isEqualTo("M366 220L498 190L540 150L549 120");
    // From 40 weeks on, the range for a normal BMI is 11.5 to 16 kg.
    assertThat(curve.select(".band").attr("d")).contains("L840 80", "L900 125");
    assertThat(page.select(".patient:has(h4:matches(^blank$))").text()).contains("No curve");
  }

  @Test
  void aNightWithNoVisitStillHasTheListAndSaysWhichStandardItRestsOn() throws IOException {
    Clinic.night(folder, Clinic.NIGHT);

    Document page = Clinic.night(folder, HEADER).page();

    assertThat(page.select(".patient .curve")).hasSize(5);
    assertThat(page.select("main").text()).contains("2009");
  }

  @Test
  void addsTheWarningsThatHerReasonsDoNotGive() throws IOException {
    String export =
        HEADER.strip() + ",age\nlost,Dalva,South,1.60,60,2026-08-20,2026-09-30,56.5,16\n";

    assertThat(Clinic.night(folder, export).page().select(".caution").eachText())
        .singleElement()
        .asString()
        .contains("under 18");
  }

  @Test
  void aPatientSeenInTwoFilesIsAmongTheFurthestOnce() throws IOException {
    Path in = folder.resolve("in");
    Docket.write(in.resolve("august.csv"), HEADER + "a,,,1.60,60,2026-05-13,2026-08-30,69.0\n");
    Docket.write(in.resolve("september.csv"), HEADER + "a,,,,,,2026-09-30,70.0\n");

    Document page =
        Reports.run(folder, "check", in, "--history", folder.resolve("clinic.db")).page();

    assertThat(page.select(".cases [data-verdict=excessive]")).hasSize(2);
    assertThat(page.select(".card h4").eachText()).containsExactly("a");
  }

  @Test
  void saysSoWhenNobodyNeedsACall() throws IOException {
    String export = Clinic.NIGHT.lines().limit(2).collect(Collectors.joining("\n"));

    assertThat(Clinic.night(folder, export).page().select("#follow-up").text())
        .contains("Nobody needs a call today.");
  }

  @Test
  void usersTextStaysText() throws IOException {
    String text = "<img src=x>'&amp;";
    String visit =
        String.join(",", text + 1, text + 2, text + 3, "1.60,60,2026-08-20,2026-09-30,56.5");

    Document page = Clinic.night(folder, HEADER + visit).page();

    assertThat(page.select(".patient header > *").eachText())
        .containsExactly(text + 1, text + 2, text + 3);
    assertThat(page.select("img")).isEmpty();
  }

  @Test
  void aListTooLongForThePageKeepsTheMostUrgentAndCountsTheRest() throws IOException {
    StringBuilder export = new StringBuilder(HEADER);
    for (int i = 0; i < 4000; i++) {
      export.append("p" + i + ",,North,1.60,60,2026-05-13,2026-09-30,70.0\n");
    }
    Reports run = Clinic.night(folder, export + "z,,North,1.60,60,2026-08-20,2026-09-30,56.5\n");

    Document page = run.page();
    int shown = page.select("[data-priority=next-visit] .patient").size();
    assertThat(Files.size(run.html())).isLessThan(3_000_000);
    assertThat(page.select(".patient h4").first().text()).isEqualTo("z");
    assertThat(page.select("#follow-up .left-out").text())
        .contains(
            "of 4,000. " + Language.EN.format(4000L - shown) + " are left out", "follow-up.csv");
  }

  @Test
  void marksAPatientWhoCarriesTwins() throws IOException {
    String export =
        HEADER.strip()
            + ",fetuses\n"
            + "two,Ana,North,1.60,60,2026-05-13,2026-09-30,75.0,2\n"
            + "one,Bia,North,1.60,60,2026-05-13,2026-09-30,75.0,1\n";
    Document page = Clinic.night(folder, export).page();

    assertThat(page.select(".patient")).hasSize(2);
    assertThat(page.select(".patient:contains(Twins.) h4").eachText()).containsExactly("two");
  }

  @Test
  void saysPlainlyWhenAWholePriorityFindsNoRoom() throws IOException {
    StringBuilder export = new StringBuilder(HEADER);
    for (int i = 0; i < 3000; i++) {
      export.append(i).append(",Dalva,South,1.60,60,2026-08-20,2026-09-30,56.5\n");
    }
    export.append("above,Bia,South,1.60,60,2026-05-13,2026-09-30,70.0\n");
    Document page = Clinic.night(folder, export.toString()).page();

    assertThat(page.select("[data-priority=next-visit] .left-out").text())
        .startsWith("The page has no room left for this patient")
        .contains("follow-up.csv");
  }
}
