package dev.docket.clinic.view;

import static dev.docket.messages.Bundles.LIST_PAGE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.clinic.followup.Priority;
import dev.docket.core.Language;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FollowUpSectionTest {
  private static final String HEADER = SampleNight.EXPORT.lines().findFirst().orElseThrow() + "\n";

  @TempDir Path folder;

  @Test
  void thePageOpensWithTheListMostUrgentFirstAndFoldsWhatCanWait() throws IOException {
    Document page = SampleNight.run(folder, SampleNight.EXPORT).page();

    assertThat(page.select("main > section").first().id()).isEqualTo("follow-up");
    assertThat(page.select(".priority").eachAttr("data-priority"))
        .containsExactly("act", "confirm-outcome", "check-record", "overdue", "next-visit");
    assertThat(page.select("[data-priority=act] h4").eachText())
        .containsExactlyInAnyOrder("Dalva", "Elza");
    assertThat(page.select(".patient h4").eachText())
        .endsWith("Flor", "Gal", "Conceição", "Bia")
        .hasSize(6);
    assertThat(page.select(".priority:not([open]) h4").eachText()).containsExactly("Bia");
  }

  @Test
  void thoseToActOnComeFirstNewOrNotAndTheRestSayHowLongTheyHaveWaited() throws IOException {
    SampleNight.run(folder, SampleNight.EXPORT);
    String arrivals =
        HEADER + "fine,Ana,North,,,,2026-10-04,70.0\nabove,Bia,South,,,,2026-10-03,67.0\n";

    Document page = SampleNight.later(folder, arrivals, "2026-10-04").page();

    assertThat(page.select(".part").eachAttr("data-part"))
        .containsExactly("act", "changed", "rest");
    assertThat(page.select("[data-part=changed] > h3").text())
        .isEqualTo("Others who are new or worse 0");
    assertThat(page.select("[data-part=act] header").eachText())
        .anyMatch(text -> text.startsWith("Ana New"))
        .anyMatch(text -> text.startsWith("Bia Worse"));
    assertThat(page.select(".change:not(.new, .worse)").eachText())
        .hasSize(5)
        .containsOnly("for 3 days");
  }

  @Test
  void aLineGivesHerWeightsTheNextStepAndHerBloodPressure() throws IOException {
    String pressures =
        """
        id,Última medição de pressão arterial,Data da última medição de pressão arterial,lmp
        fast,150/95 mmHg,2026-09-28,2026-04-01
        lost,100/60 mmHg,2026-09-30,2026-08-20
        """;
    SampleNight.run(folder, SampleNight.EXPORT);

    Document page = SampleNight.run(folder, pressures).page();

    Element elza = page.selectFirst(".patient:has(h4:matches(^Elza$))");
    assertThat(elza.select(".weights").text())
        .endsWith("65.0 kg on 2026-09-14 → 69.0 kg on 2026-09-28");
    assertThat(elza.select(".step").text()).contains("blood pressure");
    assertThat(page.select(".pressure").eachText())
        .containsExactly(
            "Last blood pressure: 150/95 mmHg on 2026-09-28.",
            "Last blood pressure: 100/60 mmHg on 2026-09-30.");
  }

  @Test
  void herRecordGivesEachFactItsSourceAndMarksADoubtedWeight() throws IOException {
    SampleNight.run(folder, HEADER + "a,Ana,North,1.60,65,2026-05-01,2026-09-01,68.0\n");
    Reports.of(
        folder,
        "calls.csv",
        "id,contact_date,reached,contact_note\na,2026-09-20,no,line busy\n",
        "--history",
        folder.resolve("clinic.db"),
        "--as-of=2026-10-01");

    Document page = SampleNight.run(folder, HEADER + "\na,,,,,,2026-09-30,96.0\n").page();

    assertThat(page.select(".record .set-aside").text())
        .contains("96.0 kg doubted; perhaps 69.0 kg was meant export.csv, line 3");
    assertThat(page.select(".record tr").eachText())
        .contains(
            "2026-09-20 not reached “line busy” calls.csv, line 2",
            "Weight before 65.0 kg export.csv, line 2",
            "Start of the pregnancy 2026-05-01 by her last period export.csv, line 2");
    assertThat(page.select(".curve .doubted")).hasSize(1);
  }

  @Test
  void aLineGivesHerKeyBesideHerIdWhereTheyDiffer() throws IOException {
    String export =
        "CPF," + HEADER + "000.104.211-50,chart 7,Dalva,South,1.60,60,2026-08-20,2026-09-30,56.5\n";

    Document page = SampleNight.run(folder, export, "--patient-key=CPF").page();

    assertThat(page.select(".patient .id").eachText())
        .containsExactly("chart 7", "CPF 00010421150");
  }

  @Test
  void everyPriorityHasItsWords() {
    assertThat(
            Stream.of(Priority.values())
                .flatMap(
                    priority -> Stream.of("about." + priority.word(), "step." + priority.word())))
        .allMatch(key -> LIST_PAGE.find(key).isPresent());
  }

  @Test
  void theWorkbookOpensWithTheSameList() throws IOException {
    Reports run = SampleNight.run(folder, SampleNight.EXPORT, "--reports=html,xlsx");

    Map<String, List<List<String>>> book = run.workbook();
    assertThat(book.keySet()).startsWith("Follow-up list", "Can wait", "Summary");
    assertThat(book.get("Follow-up list").get(0)).contains("Name", "Unit");
    assertThat(book.get("Follow-up list").stream().skip(1).map(row -> row.get(2)))
        .containsExactlyElementsOf(run.page().select(".priority[open] h4").eachText());
  }

  @Test
  void aCurveHasEveryVisitOfThePregnancyOverHerBand() throws IOException {
    SampleNight.run(folder, SampleNight.EXPORT);
    Document page = SampleNight.run(folder, HEADER + "fast,Elza,North,,,,2026-10-01,72.0\n").page();

    Element curve = page.selectFirst(".patient:has(h4:matches(^Elza$)) .curve");
    // Days 122, 166, 180 and 183 at 3 units each; gains of 2, 5, 9 and 12 kg, at 10 down from 24.
    assertThat(curve.select(".line").attr("d")).isEqualTo("M366 220L498 190L540 150L549 120");
    // From 40 weeks on, the range for a normal BMI is 11.5 to 16 kg.
    assertThat(curve.select(".band").attr("d")).contains("L840 80", "L900 125");
    assertThat(page.select(".patient:has(h4:matches(^Gal$))").text()).contains("No curve");
  }

  @Test
  void aNightWithNoVisitStillHasTheListAndSaysWhichStandardItRestsOn() throws IOException {
    SampleNight.run(folder, SampleNight.EXPORT);

    Document page = SampleNight.run(folder, HEADER).page();

    assertThat(page.select(".patient .curve")).hasSize(5);
    assertThat(page.select("main").text()).contains("2009");
  }

  @Test
  void addsTheWarningsThatHerReasonsDoNotGive() throws IOException {
    String export =
        HEADER.strip() + ",age\nlost,Dalva,South,1.60,60,2026-08-20,2026-09-30,56.5,16\n";

    assertThat(SampleNight.run(folder, export).page().select(".caution").eachText())
        .singleElement()
        .asString()
        .contains("under 18");
  }

  @Test
  void aPatientSeenInTwoFilesIsAmongTheFurthestOnce() throws IOException {
    Path in = folder.resolve("in");
    Invocation.write(in.resolve("august.csv"), HEADER + "a,,,1.60,60,2026-05-13,2026-08-30,69.0\n");
    Invocation.write(in.resolve("september.csv"), HEADER + "a,,,,,,2026-09-30,70.0\n");

    Document page =
        Reports.run(folder, "check", in, "--history", folder.resolve("clinic.db")).page();

    assertThat(page.select(".cases [data-verdict=excessive]")).hasSize(2);
    assertThat(page.select(".card h4").eachText()).containsExactly("a");
  }

  @Test
  void saysSoWhenNobodyNeedsACall() throws IOException {
    String export = SampleNight.EXPORT.lines().limit(2).collect(Collectors.joining("\n"));

    assertThat(SampleNight.run(folder, export).page().select("#follow-up").text())
        .contains("Nobody needs a call today.");
  }

  @Test
  void usersTextStaysText() throws IOException {
    String text = "<img src=x>'&amp;";
    String visit =
        String.join(",", text + 1, text + 2, text + 3, "1.60,60,2026-08-20,2026-09-30,56.5");

    Document page = SampleNight.run(folder, HEADER + visit).page();

    assertThat(page.select(".patient h4, .patient .dotted span").eachText())
        .containsExactly(text + 2, text + 1, text + 3);
    assertThat(page.select("img")).isEmpty();
  }

  @Test
  void aListTooLongForThePageKeepsTheMostUrgentAndCountsTheRest() throws IOException {
    StringBuilder export = new StringBuilder(HEADER);
    for (int i = 0; i < 4000; i++) {
      export.append("p" + i + ",,North,1.60,60,2026-05-13,2026-09-30,70.0\n");
    }
    Reports run = SampleNight.run(folder, export + "z,,North,1.60,60,2026-08-20,2026-09-30,56.5\n");

    Document page = run.page();
    int shown = page.select("[data-priority=next-visit] .patient").size();
    assertThat(Files.size(run.html())).isLessThan(3_000_000);
    assertThat(shown).as("lines are kept in preference to records").isGreaterThan(1000);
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
    Document page = SampleNight.run(folder, export).page();

    assertThat(page.select(".patient")).hasSize(2);
    assertThat(page.select(".patient:contains(Twins.) h4").eachText()).containsExactly("Ana");
  }

  @Test
  void saysPlainlyWhenAWholePriorityFindsNoRoom() throws IOException {
    StringBuilder export = new StringBuilder(HEADER);
    for (int i = 0; i < 3000; i++) {
      export.append(i).append(",Dalva,South,1.60,60,2026-08-20,2026-09-30,56.5\n");
    }
    export.append("above,Bia,South,1.60,60,2026-05-13,2026-09-30,70.0\n");
    Document page = SampleNight.run(folder, export.toString()).page();

    assertThat(page.select("[data-priority=next-visit] .left-out").text())
        .startsWith("The page has no room left for this patient")
        .contains("follow-up.csv");
  }
}
