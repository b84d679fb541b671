package dev.docket.lightsout.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LightsOutViewTest {
  @TempDir Path folder;

  private Document page(String... boards) throws IOException {
    return Reports.of(folder, "boards.csv", "board\n" + String.join("\n", boards)).page();
  }

  @Test
  void drawsABoardWithItsSolutionFoldedAway() throws IOException {
    Element puzzle = page("010/111/010").selectFirst(".puzzle");

    assertThat(puzzle.select(".lit").attr("d"))
        .isEqualTo("M10 0h10v10h-10zM0 10h30v10h-30zM10 20h10v10h-10z");
    assertThat(puzzle.select(".taps").attr("d")).isEqualTo("M15 15h0");
    assertThat(puzzle.select("details:not([open])").text()).isEqualTo("Solution");
    assertThat(puzzle.attr("data-solution")).isEqualTo("000/010/000");
  }

  @Test
  void anUnsolvableBoardComesFirstWithItsProofAndCannotBePlayed() throws IOException {
    Element puzzle = page("010/111/010", "1000/0000/0000/0000").selectFirst(".puzzle");

    assertThat(puzzle.select("summary").text()).isEqualTo("Why it cannot be solved");
    assertThat(puzzle.select(".taps").attr("d")).startsWith("M5 5h0");
    assertThat(puzzle.hasAttr("data-board")).isFalse();
  }

  @Test
  void chartsTheSpreadOfTapsWithItsGaps() throws IOException {
    // The last board is what tapping three corners leaves.
    Document page = page("010/111/010", "110/100/000", "101/001/110");

    assertThat(page.select(".spread > div").eachText()).containsExactly("1 2", "2 0", "3 1");
  }

  @Test
  void opensWithWhatIsWrongAndChartsTheLevelsInOrder() throws IOException {
    Document page = Reports.run(folder, "check", "samples/pack", "--set=duplicates=true").page();

    assertThat(page.selectFirst("main section").id()).isEqualTo("audit");
    assertThat(page.select("#audit .badge").eachText())
        .containsExactly("1 cannot be solved", "2 with a wrong par", "1 repeated");
    assertThat(page.select("#audit td.id").eachText()).containsExactly("7", "5", "11", "9");
    assertThat(page.select("[data-count=need-attention] dd").text()).isEqualTo("4");
    assertThat(page.select(".levels title").eachText().subList(5, 9))
        .containsExactly("6: 4 taps", "7: cannot be solved", "8: 15 taps", "9: 3 taps");
  }

  @Test
  void aCleanAuditSaysOnlyWhatItChecked() throws IOException {
    assertThat(page("110/100").select("#audit")).isEmpty();
    String pack = "board,par\n110/100,1\n";
    assertThat(Reports.of(folder, "pack.csv", pack).page().select("#audit").text())
        .contains("1 par was checked", "Repeats were not looked for")
        .doesNotContain("No faults found");
    assertThat(audited("board\n110/100\n").select("#audit").text())
        .contains("No board gives a par", "Repeats were looked for")
        .doesNotContain("No faults found");
    assertThat(audited(pack).select("#audit h2").text()).isEqualTo("No faults found");
  }

  private Document audited(String pack) throws IOException {
    return Reports.of(folder, "pack.csv", pack, "--set=duplicates=true").page();
  }

  @Test
  void whereNumbersRestartARepeatNamesTheChapterAndLinksToBothBoards() throws IOException {
    Document page =
        audited(
            """
            id,chapter,board,par
            1,Forest,110/100/000,1
            2,Forest,010/111/010,1
            1,Desert,010/111/010,5
            2,Desert,111/010/000,1
            """);

    Element repeat = page.select("#audit tbody tr").last();
    assertThat(repeat.text()).contains("Desert", "same puzzle as 2 (Forest)");
    assertThat(repeat.select("a"))
        .map(link -> page.select(link.attr("href")).text())
        .containsExactly("Desert · pack.csv:4", "Forest · pack.csv:3");
    assertThat(page.select("[data-count=need-attention] dd").text()).isEqualTo("1");
  }

  @Test
  void anUnsolvableLevelLeadsHoweverManyFaultsComeBeforeIt() throws IOException {
    Document page = audited("board\n" + "110/100\n".repeat(300) + "1000/0000/0000/0000\n");

    assertThat(page.selectFirst("#audit tbody tr").text()).contains("pack.csv:302", "be solved");
    assertThat(page.select("#audit .left-out").text()).startsWith("100 more");
  }

  @Test
  void saysWhenABoardIsTooLargeToDraw() throws IOException {
    assertThat(page("0".repeat(129) + "/" + "0".repeat(129)).select(".card").text())
        .contains("2 × 129 cells are too many to draw.");
  }
}
