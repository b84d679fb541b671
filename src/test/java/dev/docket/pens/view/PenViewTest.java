package dev.docket.pens.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PenViewTest {
  @TempDir Path folder;

  @Test
  void drawsAFaultyLayoutWithItsOffQuotaLinesAndAnArrowForTheMove() throws IOException {
    String layouts = "id,pens\nfaulty,1100/1011/0011/0010\ncorrect,0101/1100/0011/1010\n";

    Document page = Reports.of(folder, "pens.csv", layouts).page();

    assertThat(page.select(".card h4").eachText()).containsExactly("faulty");
    Element drawing = page.selectFirst(".card svg");
    // Pens are 40 wide. Row 2 and column 3 have three animals; row 4 and column 2 have one.
    assertThat(drawing.select(".over").attr("d")).isEqualTo("M0 40h160v40h-160zM80 0h40v160h-40z");
    assertThat(drawing.select(".under").attr("d"))
        .isEqualTo("M0 120h160v40h-160zM40 0h40v160h-40z");
    assertThat(drawing.select(".plus, .minus").eachText()).containsExactly("+1", "−1", "−1", "+1");
    // The one move is (2,3) to (4,2), whose middle is at 60, 140.
    assertThat(drawing.select(".movers").attr("d")).isEqualTo("M100 60h0");
    Matcher tip =
        Pattern.compile("Q\\d+ \\d+ (\\d+) (\\d+)").matcher(drawing.select(".arrows").attr("d"));
    assertThat(tip.results())
        .singleElement()
        .satisfies(
            at ->
                assertThat(
                        Math.hypot(
                            Integer.parseInt(at.group(1)) - 60,
                            Integer.parseInt(at.group(2)) - 140))
                    .isLessThan(20));
  }

  @Test
  void anOrderHasEveryMoveWithABoxAndTheLayoutAfterwards() throws IOException {
    String layouts = "pens,per_row,per_column\n111111111/000000000,0 9,1\n";

    Element order = Reports.of(folder, "pens.csv", layouts).page().selectFirst(".order");

    assertThat(order.select("ol li:has(input[type=checkbox])").eachText())
        .hasSize(9)
        .startsWith("(1,1) → (2,1)")
        .endsWith("(1,9) → (2,9)");
    assertThat(order.select(".before .numbers text").last().attr("y")).isEqualTo("20");
    assertThat(order.select(".after .numbers text").last().attr("y")).isEqualTo("60");
    assertThat(order.select(".after .animals").first().attr("d")).doesNotContain(" 20h0");
  }

  @Test
  void arrowsThatWouldMeetGiveWayToNumbers() throws IOException {
    String layouts = "pens,per_row,per_column\n1100,2,0 0 1 1\n";

    Element drawing = Reports.of(folder, "pens.csv", layouts).page().selectFirst(".before");

    assertThat(drawing.select(".arrows").attr("d")).isEmpty();
    assertThat(drawing.select(".destinations text").eachText()).containsExactly("1", "2");
  }

  @Test
  void namesStandInTheDrawingsAndTheMovesAsText() throws IOException {
    String layouts =
        """
        pens,per_row,per_column,animal_names,row_names,column_names,previous
        11/00,1,1,<b>Jo; Kim,<i>Up; Down,Mon; Tue,01/10
        """;

    Element order = Reports.of(folder, "pens.csv", layouts).page().selectFirst(".order");

    assertThat(order.select("li").eachText()).containsExactly("<b>Jo: <i>Up, Mon → Down, Mon");
    assertThat(order.select(".before .row-label").eachText()).containsExactly("<i>Up", "Down");
    assertThat(order.select(".after .names text").eachText()).containsExactly("Kim", "<b>Jo");
    assertThat(order.select(".changes").text())
        .endsWith("Down, Mon was emptied; <i>Up, Mon was filled.");
  }

  @Test
  void groupsAreRankedByHowOftenTheyGoWrong() throws IOException {
    String right = ",0101/1100/0011/1010\n";
    String wrong = ",1100/1011/0011/0010\n";
    String layouts =
        "site,pens\n"
            + String.join("", "A" + wrong, "A" + right, "B" + right, "C" + wrong, "C" + wrong);

    Document page = Reports.of(folder, "pens.csv", layouts, "--group-by", "site").page();

    assertThat(page.select(".faulty-groups tr").eachText())
        .containsExactly("C 2 of 2 layouts off quota", "A 1 of 2 layouts off quota");
  }

  @Test
  void longNamesAreShortenedSoThatTheyStillDiffer() {
    List<String> names =
        List.of(
            "Kangaroo 100",
            "Kangaroo 107",
            "Josephine",
            "Jo",
            "Wallaby A north",
            "Wallaby B north");

    assertThat(names.stream().map(ShortNames.of(names, 7)::get))
        .containsExactly("Kan…100", "Kan…107", "Joseph…", "Jo", "W…A nor", "W…B nor");
  }

  @Test
  void aRejectedReserveGetsASheetThatSaysWhyEvenIfNoneWasJudged() throws IOException {
    Document page = Reports.of(folder, "pens.csv", "id,pens\nNorth,110/01\n").page();

    assertThat(page.select(".card h4").eachText()).containsExactly("North");
    assertThat(page.select(".card .finding").text())
        .contains("110/01", "No moves can be planned. Mend pens.csv:2");
  }

  @Test
  void aFullPageLinksToAFileWithEveryOrder() throws IOException {
    Reports run = Reports.of(folder, "pens.csv", "pens\n" + "1100/1011/0011/0010\n".repeat(1200));

    String link = run.page().select("#work-orders .left-out a").attr("href");
    Document all = Jsoup.parse(run.folder().resolve(link).toFile());

    assertThat(run.page().select(".card")).hasSize(300);
    assertThat(all.select(".cards > .card h4").eachText())
        .hasSize(1200)
        .startsWith("pens.csv:2")
        .endsWith("pens.csv:1201");
    assertThat(run.folder()).isDirectoryNotContaining("glob:**/.work-orders");
  }

  @Test
  void onlyTheNewestRoundGetsASheetAndEveryRoundCountsInTheRanking() throws IOException {
    String header = "reserve,animal,row,column,size,per_row,per_column\n";
    String right = "%1$s,Jo,1,1,2x2,1,1\n%1$s,Kim,2,2,2x2,1,1\n";
    String wrong = "%1$s,Jo,1,1,2x2,1,1\n%1$s,Kim,1,2,2x2,1,1\n";
    String unreadable = "%1$s,Jo,1,1,2x2,1,1\n%1$s,Kim,1,1,2x2,1,1\n";
    Path in = folder.resolve("in");
    Invocation.write(
        in.resolve("2026-03-01.csv"),
        header
            + wrong.formatted("Mended")
            + wrong.formatted("Still")
            + wrong.formatted("Muddled")
            + unreadable.formatted("Cleared"));
    Invocation.write(
        in.resolve("2026-03-02.csv"),
        header
            + right.formatted("Mended")
            + wrong.formatted("Still")
            + unreadable.formatted("Muddled")
            + right.formatted("Cleared"));

    Document page = Reports.run(folder, "check", in).page();

    assertThat(page.select(".card header").eachText())
        .containsExactlyInAnyOrder("Still 2026-03-02 Repairable", "Muddled 2026-03-02 Not checked");
    assertThat(page.select(".faulty-groups tr").eachText())
        .startsWith("Still 2 of 2 layouts off quota")
        .contains("Mended 1 of 2 layouts off quota");
  }

  @Test
  void saysWhenALayoutIsTooLargeToDraw() throws IOException {
    String layout = String.join("/", Collections.nCopies(41, "11" + "0".repeat(39)));

    Document page =
        Reports.of(folder, "pens.csv", "pens,per_row,per_column\n" + layout + ",2,2").page();

    assertThat(page.select(".card").text()).contains("41 × 41");
    assertThat(page.select(".card svg")).isEmpty();
  }
}
