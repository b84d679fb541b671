package dev.docket.lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.docket.cli.Invocation;
import dev.docket.grid.Grid;
import dev.docket.lightsout.rules.Neighbours;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.Size;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Packs of levels, from their own notations to an audit, through the whole program. */
class PackTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path folder;

  private Invocation check(String name, String text, String... flags) throws IOException {
    Path file = Invocation.write(folder.resolve(name), text);
    return Invocation.run(
        Stream.concat(Stream.of("check", file, "--format=jsonl"), Stream.of(flags)).toArray());
  }

  /** Checks JSON in which ' stands for ". */
  private Invocation json(String text, String... flags) throws IOException {
    return check("pack.json", text.replace('\'', '"'), flags);
  }

  /** Returns some columns of each verdict, joined by spaces. */
  private static List<String> columns(Invocation run, String... names) throws IOException {
    List<String> rows = new ArrayList<>();
    for (String line : run.out().lines().toList()) {
      JsonNode verdict = JSON.readTree(line);
      rows.add(
          Stream.of(names)
              .map(name -> verdict.get(name).toString().replace("\"", ""))
              .collect(Collectors.joining(" ")));
    }
    return rows;
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'wrap':true,'levels':%s}", "{'levels':%s,'wrap':true}"})
  void aDamagedPackIsNotPassedWithoutItsRules(String pack) throws IOException {
    Invocation run =
        json(pack.formatted("[{'board':'110/100'},{'board':oops}]"), "--allow-rejected=1");
    assertThat(run.err()).contains("has rules beside it");
    assertThat(run.status()).isOne();
  }

  /** Every level here is one tap from dark. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'a':{'board':'110/100'},'b':{'board':'011/001','par':1}}|a null;b null
          {'levels':{'a':{'board':'110/100'}}}|a null
          {'levels':[{'name':'a','on':[0,1,3]}],'width':3,'height':2}|a null
          {'size':9,'levels':[{'title':'a','gridSize':'2x3','on':[0,1,3]}]}|a null
          {'wrap':true,'worlds':[{'levels':[{'id':1,'board':'111/100/100'}],'name':'Sea'}]}|1 Sea
          [{'name':'A','levels':[{'id':1,'board':'11'}]},{'levels':[{'id':1,'board':'11'}]}]|1 A;1 2
          {'easy':[{'id':1,'board':'11'}],'hard':[{'id':1,'board':'11'}]}|1 easy;1 hard
          {'levels':{'a':[[1,1,0],[1,0,0]],'b':'011/001'}}|a null;b null
          [{'id':'a','size':3,'on':[1,2,4]},{'id':'b','size':3,'on':[6,8,9]}]|a null;b null
          [{'id':'a','board':['XX.','X..']}]|a null
          """)
  void aPackIsReadAsItsGameKeepsIt(String pack, String levels) throws IOException {
    Invocation run = json(pack);
    assertThat(String.join(";", columns(run, "id", "chapter"))).isEqualTo(levels);
    assertThat(columns(run, "taps")).containsOnly("1");
  }

  @Test
  void cellsThatAreOnlySolvableFromOneAreAQuestion() throws IOException {
    String pack = "[{'size':5,'on':[1,2,6]}]";
    assertThat(json(pack).out()).isEmpty();
    assertThat(json(pack).err()).contains("first_cell=1");
    assertThat(columns(json(pack, "--set", "first_cell=1"), "taps")).containsExactly("1");
    assertThat(columns(json(pack, "--set", "first_cell=0"), "verdict"))
        .containsExactly("unsolvable");
  }

  @Test
  void aRunOfNineDigitsIsAQuestion() throws IOException {
    String pack = "[{'board':'110100000'}]";
    assertThat(json(pack).out()).isEmpty();
    assertThat(columns(json(pack, "--grid-size", "3x3"), "board")).containsExactly("110/100/000");
    assertThat(columns(json(pack, "--grid-size", "1x9"), "board")).containsExactly("110100000");
  }

  @Test
  void aDamagedPackIsNotJudgedWithoutItsRules() throws IOException {
    Invocation run = json("{'wrap':true,'levels':[{'board':'111/100/100'},{'board':oops}]}");
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("has rules beside it");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'board':[[true,true,false],[true,false,false]] | 110/100
          'board':[[1.0,1.0,0.0],[1.0,0.0,0.00]]         | 110/100
          'board':[1.0,1.0,0.0,1.0]                      | 11/01
          'board':['##.','#..']                          | 110/100
          'board':'# # .     T . .\\n# . .     . . .'    | 110/100
          'board':[1,1,0,1,0,0],'size':'2x3'             | 110/100
          'board':[1,1,0,1,0,0],'size':[3,2]             | 11/01/00
          'board':'110100','size':'2x3'                  | 110/100
          'board':'1101'                                 | 1101
          'board':[true,true,false,true]                 | 11/01
          'board':'1,1,0,1'                              | 11/01
          'board':[[1,null],[0,1]]                       | 1x/01
          'size':'2x3','lit_cells':[3,0,1]               | 110/100
          'size':2,'lit_cells':[]                        | 00/00
          'level':[[1,1],[0,1]]                          | 11/01
          'initialState':[2,1,0,1],'gridSize':2,'stateCount':3 | 21/01
          """)
  void readsTheNotationsOfLevelFiles(String fields, String board) throws IOException {
    assertThat(columns(json("[{" + fields + "}]"), "board", "warnings"))
        .containsExactly(board + " []");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'board':[1,1,0,1,0,0]                  | add a size
          'board':'110/100','size':'3x2'         | does not have the size 3x2
          'board':[1,0,1],'size':0               | from 1 to 2,000
          'size':2,'lit_cells':[0,4]             | numbered from 0 to 3
          'size':2,'lit_cells':[1,1]             | the cell 1 twice
          'board':'10.5'                         | is not a grid
          'board':'12/00'                        | has a 2 in row 1, but with 2 states
          'board':'10/00','states':10            | from 2 to 9, not 10
          'board':'10/00','neighbours':'11/11'   | odd sides
          'board':'10/00','target':'100/000'     | does not fit the board
          'board':'10/00','target':'1x/00'       | where the board has none
          'board':'1x/00','attempt':'1,2'        | is on a hole
          """)
  void saysWhyAValueDoesNotFitItsCase(String fields, String words) throws IOException {
    Invocation run = json("[{" + fields + "}]");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains(words);
  }

  @ParameterizedTest
  @CsvSource({
    "target,beginners",
    "target,12",
    "states,Ohio",
    "neighbours,4",
    "wrap,gift",
    "size,large",
    "par,n.a.b"
  })
  void aCellThatIsNotOfItsFieldRejectsTheLevel(String header, String value) throws IOException {
    Invocation run = check("pack.csv", "board," + header + "\n110/100," + value + "\n");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("0 cases, 1 rejected", header);
  }

  @Test
  void docketsOwnDrawingsCanBePastedBack() throws IOException {
    Invocation run =
        check(
            "pasted.txt",
            "  # # .     T . .\n  # . .     . . .\n\n#.\n.#\n",
            "--evaluator=lights-out");
    assertThat(columns(run, "board")).containsExactly("110/100", "10/01");
  }

  @Test
  void optionsGiveTheRulesThatACaseLacks() throws IOException {
    Invocation run =
        json(
            "[{'board':'22/20'},{'board':'11/10','states':2,'wrap':false}]",
            "--set=states=3",
            "--set=wrap=true");
    assertThat(columns(run, "states", "wrap", "solution", "chase"))
        .containsExactly("3 true 10/00 null", "2 false 10/00 5");
  }

  @Test
  void attemptsAndVerdictsFollowTheRules() throws IOException {
    Invocation run =
        json(
            "[{'board':'01','target':'20','attempt':'1,1 1,2'},{'board':'01','target':'20','attempt':'1,1'},"
                + "{'board':'1x','target':'1x','attempt':'1,1 1,1 1,1'},{'board':'1x0','neighbours':'line'}]",
            "--set=states=3");
    assertThat(columns(run, "verdict", "taps", "solutions", "attempt_result", "proof"))
        .containsExactly(
            "solvable 2 3 optimal null",
            "solvable 2 3 fails null",
            "dark 0 1 wins null",
            "unsolvable null null null 1x2");
  }

  @Test
  void aVariantOverTheLimitIsRejectedByName() throws IOException {
    assertThat(json("[{'size':33,'lit_cells':[0],'wrap':true}]").err())
        .contains("the board is 33x33");
  }

  /** With three states, 5×5 has r = 22, so the limits are 8.8 and 17.6 taps. */
  @ParameterizedTest
  @CsvSource({"8,EASY", "9,MEDIUM", "17,MEDIUM", "18,HARD"})
  void difficultyScalesWithTheStates(int taps, Difficulty expected) {
    Rules rules = new Rules(new Size(5, 5), 3, Neighbours.PLUS, false, null);
    assertThat(Difficulty.of(taps, Solver.profile(rules))).isEqualTo(expected);
  }

  /** On 1×3 the mask 011 gives the matrix 110, 011, 001, which is cc8 in hexadecimal. */
  @Test
  void flipGetsAnyTapButNoColoursHolesOrTarget() throws IOException {
    Invocation run =
        json(
            "[{'board':'100','neighbours':'011'},{'board':'100','states':3},{'board':'1x0'},{'board':'100','target':'010'}]",
            "--set=flip=true");
    assertThat(columns(run, "flip_id")).containsExactly("3x1:cc8,8", "null", "null", "null");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'board':'110/000'                          | 'board':'00/10/10'                        | a
          'board':'110/000'                          | 'board':'110/000','neighbours':'010/111/010' | a
          'board':'110/000'                          | 'board':'110/000','states':3              | null
          'board':'100/000/000'                      | 'board':'000/010/000'                     | null
          'board':'100/000/000','wrap':true          | 'board':'000/010/000','wrap':true         | a
          'board':'100','neighbours':'011'           | 'board':'001','neighbours':'011'          | null
          'board':'10/00','neighbours':'011'         | 'board':'00/10','neighbours':'011'        | a
          'board':'10x'                              | 'board':'x01'                             | a
          'board':'10x'                              | 'board':'1x0'                             | null
          'board':'100','target':'110'               | 'board':'001','target':'011'              | a
          'board':'100','target':'110'               | 'board':'001','target':'110'              | null
          """)
  void aDuplicateIsTheSamePuzzleUnderItsRulesSymmetries(String first, String second, String of)
      throws IOException {
    Invocation run =
        json("[{'id':'a'," + first + "},{'id':'b'," + second + "}]", "--set=duplicates=true");
    assertThat(columns(run, "duplicate_of")).containsExactly("null", of);
  }

  @Test
  void duplicatesNameTheFirstCaseWhateverTheThreads() throws IOException {
    Random random = new Random(1);
    StringBuilder pack = new StringBuilder("board\n");
    Map<String, String> firsts = new HashMap<>();
    List<String> expected = new ArrayList<>();
    for (int line = 2; line < 20_000; line++) {
      Grid board = Oracle.random(4, 4, 0.5, random);
      pack.append(board).append('\n');
      expected.add(String.valueOf(firsts.putIfAbsent(Oracle.canonical(board), "pack.csv:" + line)));
    }
    Invocation alone = check("pack.csv", pack.toString(), "--set=duplicates=true", "--threads=1");
    Invocation many = check("pack.csv", pack.toString(), "--set=duplicates=true", "--threads=4");
    assertThat(columns(many, "duplicate_of")).isEqualTo(expected);
    assertThat(many.out()).isEqualTo(alone.out());
  }

  @Test
  void whereNumbersRestartWithNoChapterADuplicateNamesTheLine() throws IOException {
    Invocation run =
        check("pack.csv", "id,board\n1,10/00\n2,11/00\n1,00/11\n", "--set=duplicates=true");
    assertThat(columns(run, "duplicate_of")).containsExactly("null", "null", "2 (pack.csv:3)");
  }

  @Test
  void aBlockThatIsCutByItsCellsKeepsItsOrder() throws IOException {
    StringBuilder pack = new StringBuilder("id,size,lit_cells\n");
    List<String> ids = new ArrayList<>();
    for (int i = 0; i < 90; i++) {
      pack.append(i + (i % 2 == 0 ? ",3," : ",100,") + (i % 9 == 8 ? "oops" : "1") + "\n");
      if (i % 9 != 8) {
        ids.add(Integer.toString(i));
      }
    }
    Invocation many = check("pack.csv", pack.toString(), "--threads=4");
    assertThat(columns(many, "id")).isEqualTo(ids);
    assertThat(many.out()).isEqualTo(check("pack.csv", pack.toString(), "--threads=1").out());
  }

  @Test
  void theSamplePackShowsEachPlantedFaultAndFailsTheGate() throws IOException {
    Invocation run =
        Invocation.run(
            "check",
            "samples/pack",
            "--format=jsonl",
            "--set=duplicates=true",
            "--fail-on=unsolvable,wrong-par,duplicate");
    assertThat(run.status()).isOne();
    assertThat(columns(run, "id", "verdict", "warnings", "duplicate_of"))
        .filteredOn(row -> !row.endsWith(" solvable [] null"))
        .containsExactly(
            "5 solvable [wrong-par] null",
            "7 unsolvable [] null",
            "9 solvable [duplicate] 3",
            "11 solvable [wrong-par] null");
  }

  @Test
  void aGameLoadsGridsWithHolesAndEveryTap() throws IOException {
    Path run =
        Reports.of(
                folder,
                "pack.csv",
                "board,states\n1x/00,3\n",
                "--reports=json",
                "--set=neighbours=1")
            .folder();
    JsonNode level = JSON.readTree(run.resolve("lights-out.json").toFile()).get(0);
    assertThat(level.get("board")).hasToString("[[1,null],[0,0]]");
    assertThat(level.get("tap_cells")).hasToString("[[1,1],[1,1]]");
  }
}
