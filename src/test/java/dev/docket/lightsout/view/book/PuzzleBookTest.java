package dev.docket.lightsout.view.book;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Evaluator;
import dev.docket.core.Findings;
import dev.docket.core.Language;
import dev.docket.core.Options;
import dev.docket.core.Origin;
import dev.docket.core.Tally;
import dev.docket.core.Verdict;
import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.lightsout.PuzzleFields;
import dev.docket.lightsout.WrittenGrid;
import dev.docket.lightsout.view.book.PrintedPage.Board;
import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.Summary;
import dev.docket.run.BuiltInReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleBookTest {
  private static final Pattern NUMBER = Pattern.compile("(Puzzle|Answer|Desafio|Resposta) (\\d+)");

  @TempDir Path folder;

  private final Map<String, String> options = new HashMap<>();
  private Language language = Language.EN;
  private int boardsPerBlock = 7;
  private String id = "";
  private long rejected;

  @ParameterizedTest
  @CsvSource({"A4, EN, par", "Letter, PT_BR, meta", "6x9, EN, par"})
  void eachPrintedAnswerSolvesThePrintedBoardWithItsNumber(String paper, Language words, String par)
      throws IOException {
    options.put("page", paper);
    language = words;
    List<Grid> boards = scrambled(23, 5, 5);
    for (int[] size : new int[][] {{1, 1}, {3, 7}, {9, 2}, {12, 12}, {4, 4}, {25, 30}, {70, 128}}) {
      boards.addAll(scrambled(2, size[0], size[1]));
    }

    List<List<Board>> pages = boardsByPage(print(boards));

    List<Board> printed = pages.stream().flatMap(List::stream).toList();
    assertThat(printed).hasSize(2 * boards.size());
    for (int i = 0; i < boards.size(); i++) {
      Board puzzle = printed.get(i);
      Board answer = printed.get(boards.size() + i);
      assertThat(numberOf(puzzle)).isEqualTo(numberOf(answer)).isEqualTo(i + 1);
      assertThat(puzzle.lights()).isEqualTo(boards.get(i)).isEqualTo(answer.lights());
      assertThat(puzzle.dots().count()).isZero();
      assertThat(tapped(puzzle.lights(), answer.dots()).count()).isZero();
      assertThat(puzzle.caption().replaceAll("[.,]", ""))
          .endsWith(par + " " + answer.dots().count());
    }
    for (List<Board> page : pages) {
      assertThat(page.stream().map(board -> board.dots().count() > 0).distinct()).hasSize(1);
      for (Board board : page) {
        assertThat(page).filteredOn(other -> other.frame().intersects(board.frame())).hasSize(1);
      }
    }
  }

  @Test
  void theCoverHasTheTitleTheRulesAndTheWayToTheAnswers() throws IOException {
    options.put("title", "Friday puzzles");

    Path book = print(List.of(Grid.parse("110/100"), Grid.parse("0000/1010/1100/0000")));

    assertThat(textOf(book))
        .startsWith("Friday puzzles")
        .contains("How to play", "2 puzzles on boards of 2 sizes", "answers start on page 3")
        .doesNotContain("Left out");
    assertThat(boardsByPage(book).get(0)).extracting(Board::caption).endsWith("mediumpar 3");
  }

  @Test
  void theExampleOnTheCoverFollowsTheRules() throws IOException {
    try (PDDocument book = Loader.loadPDF(print(scrambled(1, 5, 5)).toFile())) {
      List<Board> steps = PrintedPage.boardsOn(book.getPage(0));

      assertThat(tapped(steps.get(0).lights(), steps.get(0).dots()))
          .isEqualTo(steps.get(1).lights());
      assertThat(tapped(steps.get(1).lights(), steps.get(1).dots()))
          .isEqualTo(steps.get(2).lights());
      assertThat(tapped(steps.get(0).lights(), steps.get(3).dots())).isEqualTo(Grid.empty(4, 4));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "A4, 595, 842",
    "Letter, 612, 792",
    "a5, 420, 595",
    "6x9, 432, 648",
    "'5,5 × 8.5', 396, 612"
  })
  void everyPageIsOfTheChosenPaper(String paper, int width, int height) throws IOException {
    options.put("page", paper);

    try (PDDocument book = Loader.loadPDF(print(scrambled(7, 5, 5)).toFile())) {
      for (PDPage page : book.getPages()) {
        assertThat(Math.round(page.getMediaBox().getWidth())).isEqualTo(width);
        assertThat(Math.round(page.getMediaBox().getHeight())).isEqualTo(height);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 12, 48})
  void aPageHoldsAsManyPuzzlesAsWereAskedFor(int perPage) throws IOException {
    options.put("per_page", Integer.toString(perPage));

    List<List<Board>> pages = boardsByPage(print(scrambled(perPage + 1, 5, 5)));

    assertThat(pages.get(0)).hasSize(perPage);
    assertThat(pages.get(1)).hasSize(1);
  }

  @Test
  void largeBoardsGetFewerToAPageSoThatTheyStayLegible() throws IOException {
    assertThat(boardsByPage(print(scrambled(7, 5, 5))).get(0)).hasSize(6);
    assertThat(boardsByPage(print(scrambled(2, 20, 20))).get(0)).hasSize(1);

    options.put("per_page", "48");
    for (Board board : boardsByPage(print(scrambled(20, 25, 25))).get(0)) {
      assertThat(board.frame().getWidth() / 25).isGreaterThanOrEqualTo(5);
    }
  }

  @Test
  void theBookSaysWhatItLeftOut() throws IOException {
    Grid unsolvable = Grid.parse("1000/0000/0000/0000");
    List<Grid> boards = new ArrayList<>(List.of(Grid.empty(3, 3), unsolvable, unsolvable));
    boards.addAll(scrambled(1, 2, 129));
    rejected = 4;

    assertThat(textOf(print(boards)))
        .contains(
            "None of the boards could be printed",
            "1 board with no light on",
            "2 boards that cannot be solved",
            "1 board too large to print",
            "4 rejected records");
  }

  @Test
  void aFullBookKeepsTheFirstPuzzlesAndCountsTheRest() throws IOException {
    boardsPerBlock = PuzzleSelection.MOST_PUZZLES + 1;
    options.put("per_page", "48");

    assertThat(
            textOf(print(Collections.nCopies(PuzzleSelection.MOST_PUZZLES + 3, Grid.parse("1")))))
        .contains("3 puzzles beyond the 5,000 that fill the book");
  }

  @Test
  void aSolutionThatIsNotProvenIsNotCalledPar() throws IOException {
    options.put("effort", "0");

    Path book = print(scrambled(1, 39, 39));

    assertThat(textOf(book)).contains("1 puzzle has no par");
    assertThat(boardsByPage(book))
        .hasSize(2)
        .allSatisfy(page -> assertThat(page.get(0).caption()).startsWith("best known: "));
  }

  @Test
  void anyTextCanBeATitleOrAnId() throws IOException {
    id = "Joa\u0303o ≥ 漢😀\u202e\u0007\ud800" + "x".repeat(500);
    options.put("title", id + " (\\) " + "long ".repeat(500));

    Path book = print(scrambled(1, 5, 5));

    assertThat(textOf(book)).startsWith("João ≥ ?????");
    assertThat(boardsByPage(book).get(0).get(0).heading()).contains("João ≥ ??").endsWith("…");
  }

  @Test
  void theSameBoardsGiveTheSameBytesWhereverTheBlocksAreCut() throws IOException {
    List<Grid> boards = scrambled(30, 5, 5);
    byte[] first = Files.readAllBytes(print(boards));
    boardsPerBlock = 1;

    assertThat(print(boards)).hasBinaryContent(first);
  }

  @Test
  void aJobPrintsTheBookInItsLanguage() throws IOException {
    Path boards = Invocation.write(folder.resolve("boards.csv"), "board\n110/100\n");
    Path output = folder.resolve("out");

    Invocation run =
        Invocation.run(
            "check",
            boards,
            "--output",
            output,
            "--reports",
            "pdf",
            "--language",
            "pt-BR",
            "--set",
            "title=Turma 5");

    assertThat(run.status()).isZero();
    assertThat(textOf(output.resolve("latest/lights-out.pdf")))
        .startsWith("Turma 5")
        .contains("Como jogar");
  }

  @Test
  void theSampleJobPrintsItsWholeSet() throws IOException {
    assertThat(Invocation.run("run", "jobs/puzzles.json", "--output", folder).status()).isZero();

    Path run = folder.resolve("latest");
    List<Board> printed =
        boardsByPage(run.resolve("lights-out.pdf")).stream().flatMap(List::stream).toList();
    List<Grid> set =
        Invocation.csv(run.resolve("lights-out.csv")).stream()
            .map(row -> Grid.parse(row.get("board")))
            .toList();
    assertThat(printed).hasSize(2 * set.size());
    assertThat(printed.subList(0, set.size())).extracting(Board::lights).isEqualTo(set);
  }

  @Test
  void aRunWithNoLightsOutCaseHasNoBook() throws IOException {
    assertThat(print(List.of())).doesNotExist();
  }

  private Path print(List<Grid> boards) throws IOException {
    Evaluator evaluator = new LightsOutEvaluator();
    Assessor assessor = Assessor.of(evaluator, Options.of(evaluator.declaration(), options));
    ReportContext context =
        new ReportContext(
            folder, "book", language, List.of(assessor), Carried.NONE, List.of("pdf"));
    try (Report report = new BuiltInReport("pdf").open(context)) {
      for (int first = 0; first < boards.size(); first += boardsPerBlock) {
        Report.Batch batch = report.newBatch();
        for (Grid board : boards.subList(first, Math.min(boards.size(), first + boardsPerBlock))) {
          Case subject =
              Case.blank(evaluator.declaration(), new Origin("boards.csv", 2), id)
                  .with(PuzzleFields.BOARD, WrittenGrid.of(DigitGrid.of(board)));
          batch.add(assessor, subject, (Verdict) assessor.judge().evaluate(subject));
        }
        batch.commit();
      }
      List<Summary.Section> sections =
          boards.isEmpty()
              ? List.of()
              : List.of(new Summary.Section(assessor, new Tally(assessor)));
      report.finish(
          new Summary(
              "book",
              "1",
              Instant.now(),
              boards.size(),
              rejected,
              0,
              sections,
              Map.of(),
              List.of(),
              Findings.NONE,
              List.of(),
              ""));
    }
    return folder.resolve("lights-out.pdf");
  }

  /** Returns the boards of each page after the cover. */
  private static List<List<Board>> boardsByPage(Path file) throws IOException {
    List<List<Board>> pages = new ArrayList<>();
    try (PDDocument book = Loader.loadPDF(file.toFile())) {
      for (PDPage page : book.getPages()) {
        pages.add(PrintedPage.boardsOn(page));
      }
    }
    // On small paper the cover's words run on to a second page.
    return pages.subList(pages.size() > 1 && pages.get(1).isEmpty() ? 2 : 1, pages.size());
  }

  /** Returns the words of the cover. */
  private static String textOf(Path file) throws IOException {
    try (PDDocument book = Loader.loadPDF(file.toFile())) {
      PDFTextStripper reader = new PDFTextStripper();
      reader.setEndPage(1);
      return reader.getText(book).replaceAll("\\s+", " ");
    }
  }

  private static int numberOf(Board board) {
    Matcher heading = NUMBER.matcher(board.heading());
    assertThat(heading.find()).as(board.heading()).isTrue();
    return Integer.parseInt(heading.group(2));
  }

  private static List<Grid> scrambled(int count, int rows, int columns) {
    Random random = new Random(rows * 1000L + columns);
    List<Grid> boards = new ArrayList<>();
    while (boards.size() < count) {
      Grid.Builder taps = new Grid.Builder(rows, columns);
      for (int i = random.nextInt(rows * columns); i >= 0; i--) {
        taps.flip(random.nextInt(rows), random.nextInt(columns));
      }
      Grid board = tapped(Grid.empty(rows, columns), taps.build());
      if (board.count() > 0) {
        boards.add(board);
      }
    }
    return boards;
  }

  /** Plays the taps cell by cell, as a pupil would. */
  private static Grid tapped(Grid board, Grid taps) {
    Grid.Builder after = board.toBuilder();
    for (Position tap : taps.positions()) {
      for (int[] step : new int[][] {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        Position cell = new Position(tap.row() + step[0], tap.column() + step[1]);
        if (board.contains(cell)) {
          after.flip(cell.row() - 1, cell.column() - 1);
        }
      }
    }
    return after.build();
  }
}
