package dev.docket.lightsout.view.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.docket.cli.Invocation;
import dev.docket.lightsout.view.book.PrintedPage.Board;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A book that a print-on-demand service would take. */
class BoundBookTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"6x9, en, 3, 0.375", "A5, pt-BR, 80, 0.5", "5x5, pt-BR, 3, 0.375"})
  void marginsAndPageNumbersAreMirrored(String page, String language, int chapters, float least)
      throws IOException {
    print(chapters, language, "binding=true", "page=" + page, "title=" + "Coração ".repeat(30));

    try (PDDocument book = open()) {
      assertThat(book.getNumberOfPages()).isEven();
      float width = book.getPage(0).getMediaBox().getWidth();
      for (int number = 3; number <= book.getNumberOfPages(); number++) {
        List<TextPosition> letters = new ArrayList<>();
        String text = read(book, number, letters);
        if (!text.isEmpty()) {
          double left = letters.stream().mapToDouble(TextPosition::getX).min().orElseThrow();
          double right =
              width - letters.stream().mapToDouble(TextPosition::getEndX).max().orElseThrow();
          boolean odd = number % 2 == 1;
          assertThat(odd ? left : right).isCloseTo(72 * (least + 0.25), within(1.0));
          assertThat(odd ? right : left).isCloseTo(36, within(1.0));
          assertThat(text).containsPattern(odd ? "… p\\S+ " + number : number + " Coração");
        }
      }
    }
  }

  @Test
  void chaptersAndAnswersStartOnTheRightWhereTheContentsSay() throws IOException {
    print(3, "en", "binding=true", "page=6x9");

    try (PDDocument book = open()) {
      assertThat(text(book, 3)).contains("How to play").doesNotContain("Name", "Date");
      assertThat(text(book, 3))
          .contains("page 5World 1", "page 7World 2", "page 9World 3", "start on page 11");
      assertThat(text(book, 7)).startsWith("World 2");
      assertThat(text(book, 8)).isEmpty();
      assertThat(text(book, 11)).startsWith("Answers");
      assertThat(book.getNumberOfPages()).isEqualTo(12);
      Board alone = PrintedPage.boardsOn(book.getPage(4)).get(1); // After the diagram.
      assertThat(alone.frame().getWidth()).isGreaterThan(4.5 * 72);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theAuthorAndTheCopyrightFillTheFirstLeafInAnEmbeddedFont(boolean bound) throws IOException {
    print(1, "en", "binding=" + bound, "author=Edições Exemplo", "copyright=© 2026\nAll rights");

    try (PDDocument book = open()) {
      assertThat(text(book, 1)).startsWith("Lights Out").endsWith("Edições Exemplo");
      assertThat(text(book, 2)).isEqualTo("© 2026 All rights");
      PDResources resources = book.getPage(0).getResources();
      assertThat(resources.getFontNames()).isNotEmpty();
      for (COSName font : resources.getFontNames()) {
        assertThat(resources.getFont(font).isEmbedded()).isTrue();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"8, 22 pages, too few", "420, pages, too many"})
  void aBookThatCannotBePrintedSaysSo(int chapters, String pages, String why) throws IOException {
    assertThat(print(chapters, "en", "binding=true", "page=6x9").err())
        .contains(pages + ", " + why);
  }

  @Test
  void twentyFourPagesAreEnough() throws IOException {
    assertThat(print(9, "en", "binding=true", "page=6x9").err()).doesNotContain("to print");
    try (PDDocument book = open()) {
      assertThat(book.getNumberOfPages()).isEqualTo(24);
    }
  }

  @ParameterizedTest
  @CsvSource({"150, 0.375", "151, 0.5", "300, 0.5", "301, 0.625", "501, 0.75", "701, 0.875"})
  void theInsideMarginIsAQuarterInchMoreThanThePrinterAsks(int pages, float least) {
    assertThat(Paperback.insideMargin(pages)).isEqualTo(72 * (least + 0.25f));
  }

  @ParameterizedTest
  @ValueSource(strings = {"B5", "148x210", "2x3", "6x", ""})
  void aPageOfNoUsableSizeIsRefused(String page) throws IOException {
    Invocation run = print(1, "en", "page=" + page);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("5 to 17 inches, such as 6x9");
  }

  /** Prints chapters of one puzzle each. */
  private Invocation print(int chapters, String language, String... options) throws IOException {
    StringBuilder csv = new StringBuilder("board,chapter\n");
    for (int i = 1; i <= chapters; i++) {
      csv.append("110/100/000,World ").append(i).append('\n');
    }
    Path boards = Invocation.write(folder.resolve("boards.csv"), csv.toString());
    List<Object> words = new ArrayList<>(List.of("check", boards, "--reports", "pdf"));
    words.addAll(List.of("--output", folder.resolve("out"), "--language", language));
    for (String option : options) {
      words.addAll(List.of("--set", option));
    }
    return Invocation.run(words.toArray());
  }

  private PDDocument open() throws IOException {
    return Loader.loadPDF(folder.resolve("out/latest/lights-out.pdf").toFile());
  }

  private static String text(PDDocument book, int page) throws IOException {
    return read(book, page, new ArrayList<>());
  }

  /** Returns a page's words, and adds its letters to a list. */
  private static String read(PDDocument book, int page, List<TextPosition> letters)
      throws IOException {
    PDFTextStripper reader =
        new PDFTextStripper() {
          @Override
          protected void processTextPosition(TextPosition letter) {
            letters.add(letter);
            super.processTextPosition(letter);
          }
        };
    reader.setStartPage(page);
    reader.setEndPage(page);
    return reader.getText(book).replaceAll("\\s+", " ").strip();
  }
}
