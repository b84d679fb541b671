package dev.docket.lightsout.view.svg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class SvgReportTest {
  @TempDir Path folder;

  private Reports run(String csv) throws IOException {
    return Reports.of(folder, "pack.csv", csv, "--reports=svg");
  }

  /** Parses a picture as XML, and returns the data of each path by its id. */
  private static Map<String, String> paths(Reports run, String name) throws Exception {
    Path file = run.folder().resolve("lights-out-svg").resolve(name);
    NodeList all =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(file.toFile())
            .getElementsByTagName("*");
    Map<String, String> paths = new HashMap<>();
    for (int i = 0; i < all.getLength(); i++) {
      Element element = (Element) all.item(i);
      assertThat(element.getTagName()).isIn("svg", "title", "g", "path");
      paths.put(element.getAttribute("id"), element.getAttribute("d"));
    }
    return paths;
  }

  @Test
  void namesAreSafeAndSortInTheOrderOfTheInput() throws IOException {
    Reports run = run("id,board\nZ/../<é>,11\n2,11\nZ/../<é>,11\n,10\n");

    assertThat(Invocation.names(run.folder().resolve("lights-out-svg")))
        .containsExactly(
            "0001-z-e-answer.svg",
            "0001-z-e-board.svg",
            "0002-answer.svg",
            "0002-board.svg",
            "0003-z-e-answer.svg",
            "0003-z-e-board.svg",
            "0004-answer.svg",
            "0004-board.svg");
  }

  @Test
  void drawsStatesHolesTargetsTapsAndProofsWithPathsAlone() throws Exception {
    Reports run = run("board,states,target\n20x,3,12x\n10,2,\n");

    assertThat(paths(run, "0001-board.svg"))
        .containsEntry("board-state-2", "M0 0h10v10h-10z")
        .containsEntry("board-state-0", "M10 0h10v10h-10z")
        .containsEntry("target-state-2", "M10 0h10v10h-10z")
        .containsKey("board-digits")
        .doesNotContainKeys("board-state-1", "taps");
    assertThat(paths(run, "0001-answer.svg")).containsKeys("taps", "counts");
    assertThat(paths(run, "0002-answer.svg")).containsKey("proof").doesNotContainKey("taps");
  }

  @Test
  void saysWhatItLeavesOut() throws IOException {
    String tooWide = "0".repeat(SvgReport.LONGEST_SIDE + 1) + "\n";
    Reports run = run("board\n" + tooWide.repeat(SvgReport.MOST_PUZZLES - 1) + "11\n11\n");

    assertThat(Invocation.names(run.folder().resolve("lights-out-svg")))
        .containsExactly("5000-answer.svg", "5000-board.svg");
    assertThat(Invocation.summary(run.folder()).toString())
        .contains(
            "only the first 5,000 of the 5,001 boards",
            "4,999 boards with more than 128 cells a side");
  }
}
