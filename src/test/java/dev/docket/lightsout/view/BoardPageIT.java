package dev.docket.lightsout.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.report.Browser;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The page's boards under other rules, and from the keyboard, in a browser. */
class BoardPageIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  @TempDir Path folder;

  private static String focused() {
    return String.valueOf(
        BROWSER.script("return document.activeElement.getAttribute('aria-label')"));
  }

  private static void press(CharSequence... keys) {
    for (CharSequence key : keys) {
      ((WebElement) BROWSER.script("return document.activeElement")).sendKeys(key);
    }
  }

  private void openAndFocus(String csv) throws IOException {
    BROWSER.open(Reports.of(folder, "boards.csv", csv).html());
    BROWSER.script("document.querySelector('.board button').focus()");
  }

  @Test
  void theAuditLeadsToABoardThatIsFoldedAway() throws IOException {
    String pack = "board,par\n" + "110/100,1\n".repeat(30) + "110/100,2\n";
    BROWSER.open(Reports.of(folder, "boards.csv", pack).html());

    BROWSER.find("#audit a").click();

    assertThat(BROWSER.texts(".place:target")).containsExactly("boards.csv:32");
    assertThat(BROWSER.onScreen(".place:target")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "states=4 wrap=true",
        "neighbours=knight wrap=true",
        "neighbours=line states=3",
        "neighbours=000/011/010 states=6 target=x123/00x0/5000"
      })
  void everyVariantIsWonAtParByFollowingItsMarks(String options) throws IOException {
    List<String> command =
        new ArrayList<>(List.of("generate", "--size=3x4", "--count=1", "--taps=3", "--seed=1"));
    Stream.of(options.split(" ")).forEach(option -> command.add("--set=" + option));
    BROWSER.open(Reports.run(folder, command.toArray()).html());

    BROWSER.find(".card summary").click();
    for (int tap = 0; tap < 3; tap++) {
      assertThat(BROWSER.visible(".won")).isEmpty();
      BROWSER.find(".board .tap").click();
    }

    assertThat(BROWSER.texts(".won [role=status]"))
        .containsExactly("✓ Solved in the fewest taps: 3.");
  }

  @Test
  void statesAreShownAsDigits() throws IOException {
    openAndFocus("board,states\n12/00,3\n");

    press(Keys.ENTER);

    assertThat(BROWSER.texts(".board button")).containsExactly("2", "", "1", "");
    assertThat(focused()).isEqualTo("Row 1, column 1: 2");
  }

  @Test
  void anArrowKeyStopsAtAnEdgeAndSkipsAHole() throws IOException {
    openAndFocus("board\n1x0/100\n");

    press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_UP);
    assertThat(focused()).isEqualTo("Row 1, column 3");
    press(Keys.ARROW_DOWN, Keys.ARROW_LEFT, Keys.ARROW_UP, Keys.ARROW_LEFT, Keys.ARROW_LEFT);
    assertThat(focused()).isEqualTo("Row 2, column 1");
  }

  @Test
  void anArrowKeyCrossesAnEdgeThatWraps() throws IOException {
    openAndFocus("board,wrap\n010/111/010,true\n");

    press(Keys.ARROW_LEFT, Keys.ARROW_UP);

    assertThat(focused()).isEqualTo("Row 3, column 3");
  }

  @Test
  void shiftTabLeavesTheBoardFromAnyCell() throws IOException {
    openAndFocus("board\n010/111/010\n");

    press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.chord(Keys.SHIFT, Keys.TAB));
    assertThat(BROWSER.script("return document.activeElement.tagName")).isEqualTo("SUMMARY");
    press(Keys.TAB);
    assertThat(focused()).isEqualTo("Row 2, column 2");
  }

  @Test
  void aPhoneShowsEveryLevelOfThePackAndNamesItsSpike() throws IOException {
    BROWSER.resize(360, 640);
    BROWSER.open(Reports.run(folder, "check", "samples/pack").html());

    assertThat(BROWSER.visible(".levels .label")).hasSize(12);
    assertThat(hiddenWidth(".scroll:has(.levels)")).isEqualTo(0L);
    assertThat(BROWSER.texts(".spike"))
        .containsExactly("Level 8 is a spike: it needs 15 taps, between levels of 4 and 3.");
  }

  @Test
  void theScaleHoldsAParAboveEveryBar() throws IOException {
    BROWSER.open(Reports.of(folder, "pack.csv", "board,par\n110/100,9\n110/100,1\n").html());

    double par = Double.parseDouble(BROWSER.find(".levels .par").getDomAttribute("y")) + 1;
    double oneTap = Double.parseDouble(BROWSER.find(".levels .bar").getDomAttribute("height"));
    assertThat((LevelChart.BASE - par) / oneTap).isBetween(8.8, 9.2);
    assertThat(par).isGreaterThan(LevelChart.TOP);
  }

  @Test
  void aSearchForTapsFindsTheBoardsThatNeedThem() throws IOException {
    String pack = "id,board\n" + "3,110/101/011\n31,110/101/011\n".repeat(7) + "x,101/001/110\n";
    BROWSER.open(Reports.of(folder, "pack.csv", pack).html());

    BROWSER.find(".gallery input").sendKeys("3 taps");
    assertThat(BROWSER.texts(".card .who")).containsExactly("x");
  }

  @Test
  void aSearchFindsAFaultByItsName() throws IOException {
    BROWSER.open(Reports.run(folder, "check", "samples/pack").html());

    BROWSER.find(".cases input").sendKeys("wrong par");

    assertThat(BROWSER.texts(".cases td.id")).containsExactly("5", "11");
  }

  @Test
  void chaptersHeadFilterFindAndOrderTheirBoards() throws IOException {
    BROWSER.open(Reports.run(folder, "run", "jobs/campaign.json").html());
    assertThat(BROWSER.texts("h4.chapter")).containsExactly("Warm-up", "Mirrors", "Colours");

    BROWSER.find(".gallery input").sendKeys("round the world");
    assertThat(BROWSER.texts("h4.chapter")).containsExactly("Round the world");
    assertThat(BROWSER.visible(".card")).hasSize(4);

    WebElement heading =
        BROWSER
            .visible(".cases th button")
            .get(BROWSER.texts(".cases th button").indexOf("Chapter"));
    heading.click();
    assertThat(BROWSER.texts(".cases tbody tr").get(0)).contains("Warm-up");
    heading.click();
    assertThat(BROWSER.texts(".cases tbody tr").get(0)).contains("Diamonds");

    BROWSER.choose(".cases [data-by=chapter]", "Mirrors");
    assertThat(BROWSER.texts(".cases tbody tr"))
        .hasSize(6)
        .allMatch(row -> row.contains("Mirrors"));
  }

  @Test
  void aPhoneShowsTheAuditsIdsWhole() throws IOException {
    BROWSER.resize(360);
    String pack = "id,board,par\n" + "forest-level-".repeat(5) + "1,110/100,2\n";
    BROWSER.open(Reports.of(folder, "pack.csv", pack).html());

    assertThat(hiddenWidth("#audit td.id")).isEqualTo(0L);
    assertThat(hiddenWidth("#audit .scroll")).isEqualTo(0L);
  }

  private static Object hiddenWidth(String selector) {
    return BROWSER.script(
        "return arguments[0].scrollWidth - arguments[0].clientWidth", BROWSER.find(selector));
  }

  @Test
  void anAuditFitsAPhone() throws IOException {
    BROWSER.resize(360);
    BROWSER.open(Reports.run(folder, "check", "samples/pack", "--set=duplicates=true").html());

    assertThat(BROWSER.visible("#audit tbody tr")).hasSize(4);
    assertThat(BROWSER.overflow()).isZero();
  }
}
