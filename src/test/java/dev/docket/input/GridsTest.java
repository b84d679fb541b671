package dev.docket.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Case;
import dev.docket.core.Declaration;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.TextFormat;
import dev.docket.grid.Position;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Grids in a cell, over columns, and on their own. */
class GridsTest {
  private Desk desk;

  @BeforeEach
  void open(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  @Test
  void aGridInOneCellHasSeveralSpellings() {
    String text =
        "id,board\na,011/100\nb,\"011\n100\"\nc,\"0 1 1\r\n1 0 0\"\nd,\"[[0,1,1],[1,0,0]]\"\n";
    assertThat(desk.csv(text).records)
        .containsExactly("2 a 011/100", "3 b 011/100", "5 c 011/100", "7 d 011/100");
    assertThat(desk.json("[{'board':['011','100']},{'board':[[0,1,1],[1,0,0]]}]").records)
        .containsExactly("1  011/100", "1  011/100");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"'01/1'", "'01//10'", "'02/10'", "'0x/10'", "[11,10]", "[[0,10],[1,0]]", "[]"})
  void aDamagedGridIsRejected(String board) {
    assertThat(desk.json("{'board':" + board + "}").records).containsExactly("1 !bad-grid board");
  }

  @Test
  void aSideOverTheLimitIsRejected() {
    String text =
        "board\n" + "1".repeat(2000) + "\n" + "1".repeat(2001) + "\n" + "1/".repeat(2000) + "1";
    assertThat(desk.csv(text).records)
        .containsExactly(
            "2  " + "1".repeat(2000), "3 !grid-too-large board", "4 !grid-too-large board");
  }

  @Test
  void listsAreTypedOrJson() {
    assertThat(desk.csv("pens;per_row\n1/0;2 1\n1/0;[2,1]\n1/0;2.5").records)
        .containsExactly("2  1/0 [2, 1]", "3  1/0 [2, 1]", "4 !not-integers per_row");
    Seen seen = desk.csv("board;attempt\n1;3,1 4,2\n1;[[3,1],[4,2]]\n1;3,1,4");
    assertThat(seen.cases)
        .extracting(c -> (Object) c.find(c.declaration().optional().get(0)))
        .containsExactlyElementsOf(
            Collections.nCopies(2, List.of(new Position(3, 1), new Position(4, 2))));
    assertThat(seen.records).endsWith("4 !not-positions attempt");
  }

  @Test
  void rowsThatLostTheirZerosNeedTheSize() {
    String text = "id,row1,row2,row3\na,110,011,101\nb,110,11,0\nc,1101,1011,1000\n";
    Seen seen = desk.evaluator("puzzle").csv(text);
    assertThat(seen.records)
        .containsExactly(
            "2 a 110/011/101", "3 !grid-size-needed board", "4 !grid-size-needed board");
    assertThat(seen.rejections.get(0).reason().toString()).contains("gridSize");
    assertThat(desk.set("gridSize", "3x3").csv(text).records)
        .containsExactly("2 a 110/011/101", "3 b 110/011/000", "4 !bad-grid board");
  }

  @Test
  void cellsOverColumnsMayStandInAnyOrder() {
    String text =
        "r2c1,r2c2,r2c3,r1c1,r1c2,r1c3\n1,0,0,0,1,1\n1,,0,0,1,1\n1,0,,0,1,\n10,0,,0,1,1\n";
    assertThat(desk.evaluator("puzzle").csv(text).records)
        .containsExactly("2  011/100", "3 !bad-grid board", "4  01/10", "5 !bad-grid board");
  }

  @Test
  void gridsOverColumnsAskForTheEvaluatorUnlessAnotherFieldTells() {
    assertThat(desk.csv("row1,row2\n10,11\n").statuses())
        .containsExactly("f.csv refused which-grid");
    assertThat(desk.csv("row1,row2,per_row\n10,11,1\n").records).containsExactly("2  10/11 [1]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", ",", ";", "\t"})
  void bareGridsAreOneCaseEach(String between) {
    String text = "\n0_1_1\n1_0_0\n__\n\n0_1\n1_1\n".replace("_", between);
    Seen unsure = desk.csv(text);
    assertThat(unsure.statuses()).containsExactly("f.csv refused grids-whose");
    assertThat(unsure.file().remarks().get(0).toString()).contains("--evaluator", "puzzle, yard");
    assertThat(desk.evaluator("yard").csv(text).records).containsExactly("2  011/100", "6  01/11");
  }

  @Test
  void aDamagedBareGridCostsOnlyItself() {
    desk.evaluator("puzzle").write("g.txt", "01\n10\n\n011\n10\n\n01\n1?\n\n11\n00\n");
    assertThat(desk.read("g.txt").records)
        .containsExactly("1  01/10", "4 !bad-grid board", "7 !bad-grid board", "10  11/00");
  }

  @Test
  void bareRowsFromASpreadsheetMayHaveLostTheirZeros() {
    assertThat(desk.evaluator("puzzle").csv("11\n1001\n").records)
        .containsExactly("1 !grid-size-needed board");
    assertThat(desk.set("gridSize", "2x4").csv("11\n1001\n").records)
        .containsExactly("1  0011/1001");
  }

  @Test
  void aProblemsOwnFormatGoesToItsOwnParser() {
    Declaration puzzle = Kinds.PUZZLE.declaration();
    TextFormat saved =
        new TextFormat() {
          @Override
          public String name() {
            return "saved";
          }

          @Override
          public boolean recognises(List<String> firstLines) {
            return firstLines.get(0).equals("SAVED");
          }

          @Override
          public void read(String file, BufferedReader text, Records out) {
            text.lines()
                .skip(1)
                .forEach(id -> out.add(Case.blank(puzzle, new Origin(file, 2), id)));
          }
        };
    desk.evaluators(new Kinds.Kind(puzzle, List.of(saved)));
    Seen seen =
        desk.write("g.sav", "\uFEFFSAVED\r\nJoão".getBytes(StandardCharsets.UTF_16LE)).read(".");
    assertThat(seen.records).containsExactly("2 João");
    assertThat(seen.file().detected()).containsEntry("format", "saved");
  }
}
