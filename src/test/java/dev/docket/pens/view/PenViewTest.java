package dev.docket.pens.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
                    .isLessThan(10));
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
