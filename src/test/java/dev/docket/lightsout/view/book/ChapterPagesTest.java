package dev.docket.lightsout.view.book;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Books that have chapters, or rules other than the classic ones. */
class ChapterPagesTest {
  @TempDir Path folder;

  /** Returns the text of each page, with single spaces between its words. */
  private static List<String> pages(Reports run) throws IOException {
    List<String> pages = new ArrayList<>();
    try (PDDocument book = Loader.loadPDF(run.folder().resolve("lights-out.pdf").toFile())) {
      PDFTextStripper reader = new PDFTextStripper();
      for (int page = 1; page <= book.getNumberOfPages(); page++) {
        reader.setStartPage(page);
        reader.setEndPage(page);
        pages.add(StringUtils.normalizeSpace(reader.getText(book)));
      }
    }
    return pages;
  }

  @Test
  void theSampleCampaignWritesEveryReportAndGivesEachChapterItsRules() throws IOException {
    Reports run = Reports.run(folder, "run", "jobs/campaign.json");
    List<String> pages = pages(run);

    assertThat(run.printed().status()).isZero();
    assertThat(Invocation.names(run.folder()))
        .contains(
            "lights-out.csv",
            "lights-out.jsonl",
            "lights-out.json",
            "lights-out-svg",
            "report.html",
            "report.xlsx");
    assertThat(pages.get(0))
        .contains("Colours 6 puzzles, from page 4")
        .doesNotContain("Chase the lights");
    assertThat(pages.get(3)).startsWith("Colours").contains("after 2 comes 0", "Puzzle 11");
    assertThat(pages.get(4)).contains("a knight's move away", "The edges wrap");
    assertThat(pages.get(5)).contains("A black square has no light", "match the small target");
  }

  /** Under the mask 1, a tap changes only its own cell. */
  @Test
  void printsStatesAndNumbersOfTapsAsDigits() throws IOException {
    List<String> pages =
        pages(Reports.of(folder, "pack.csv", "board,states,neighbours\n78,9,1\n", "--reports=pdf"));

    assertThat(pages.get(1)).contains("after 8 comes 0").containsPattern("7 ?8 Puzzle 1");
    assertThat(pages.get(2)).containsPattern("2 ?1 Answer 1 3 taps");
  }

  @Test
  void aCoverListsOnlyTheChaptersThatFit() throws IOException {
    String rows =
        IntStream.range(0, 60).mapToObj(i -> "11,Part " + i + "\n").collect(Collectors.joining());

    assertThat(
            pages(Reports.of(folder, "pack.csv", "board,chapter\n" + rows, "--reports=pdf")).get(0))
        .contains("Part 0 1 puzzle, from page 2", "more chapters", "The answers start on page 62.");
  }
}
