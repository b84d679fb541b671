package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The terminal says what its reader needs, once, and in that reader's words. */
class BrevityTest {
  @Test
  void theSummaryNamesTheStandardAndLeavesTheMethodToTheReports(@TempDir Path folder)
      throws IOException {
    Invocation run = Invocation.run("check", "samples/mixed", "--output", folder);
    String[] method = {"does not diagnose", "A move takes one animal", "a tap flips its cell"};
    assertThat(run.out() + run.err())
        .containsOnlyOnce("Standard iom-2009")
        .doesNotContain(method)
        .doesNotContain("INTERGROWTH");
    assertThat(Files.readString(folder.resolve("latest/summary.json")))
        .contains(method)
        .doesNotContain("INTERGROWTH");
    assertThat(Files.readString(folder.resolve("latest/report.html"))).contains(method);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,width,height,tiles_on\nL1,3,3,010/111/010\n",
        "Stage,Puzzle data,Moves\n1,010/111/010,1\n",
        "[{\"id\":1,\"width\":2,\"height\":2,\"data\":[[0,1],[1,1]]}]"
      })
  void aLevelPackIsRefusedAsOne(String pack) {
    assertThat(Invocation.feed(pack, "check", "-").err())
        .contains("lights-out", "board")
        .doesNotContain("height_m", "weight");
  }

  @Test
  void oneWordOfAnotherTradeDoesNotDrawVisitsAway() {
    assertThat(
            Invocation.feed("height,weight,weeks,pelvic width\n1.6,70,20,12\n", "check", "-").err())
        .contains("weight-gain also needs pre_weight_kg")
        .doesNotContain("lights-out");
  }

  @Test
  void aColumnInAnUnknownUnitIsNotAlsoCalledLacking() {
    assertThat(Invocation.feed("height,pre_weight,Peso (arroba)\n1.6,60,4.5\n", "check", "-").err())
        .containsOnlyOnce("Could not read")
        .contains("not a unit");
    assertThat(Invocation.feed("weeks,pre_weight,Peso (arroba)\n20,60,4.5\n", "check", "-").err())
        .contains("not a unit", "also needs height_m. If");
  }

  @Test
  void aQuestionNamesAFieldInWords() {
    String file = "altura,Peso pré-gestacional,Peso inicial,peso\n1.6,60,63,65\n";
    assertThat(Invocation.feed(file, "check", "-").err())
        .contains("\"Peso inicial\" is the weight before the pregnancy");
    assertThat(Invocation.feed(file, "check", "-", "--language", "pt-BR").err())
        .contains(
            "\"Peso inicial\" é o peso pré-gestacional", "--columns \"pre_weight=Peso inicial\"");
  }
}
