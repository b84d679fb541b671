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
  void saysWhenABoardIsTooLargeToDraw() throws IOException {
    assertThat(page("0".repeat(129) + "/" + "0".repeat(129)).select(".card").text())
        .contains("2 × 129 cells are too many to draw.");
  }
}
