package dev.docket.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The page, used in a browser as a reader would use it. */
class PageIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final String IDS = ".cases td.id";
  private static final String VISITS =
      """
      id,name,unit,height_m,pre_weight_kg,weight_kg
      A,Conceição,North,1.60,60,85.5
      B,Beatriz,North,1.60,60,73
      C,Célia,South,1.60,60,69.25
      D,Dalva,South,1.60,60,80
      """;

  private static final String BOARDS =
      """
      id,board
      plus,010/111/010
      corner,1000/0000/0000/0000
      """;

  @TempDir Path folder;

  private void open(String text, Object... flags) throws IOException {
    BROWSER.open(Reports.of(folder, "cases.csv", text, flags).html());
  }

  @Test
  void searchesCasesWithoutRegardToAccentsOrCapitals() throws IOException {
    open(VISITS, "--keep", "name");
    WebElement search = BROWSER.find(".cases input");

    search.sendKeys("CONCEICAO");
    assertThat(BROWSER.texts(IDS)).containsExactly("A");
    assertThat(BROWSER.texts(".cases [role=status]")).containsExactly("Showing 1 of 4.");

    search.sendKeys(" nobody");
    assertThat(BROWSER.texts(IDS)).isEmpty();
    assertThat(BROWSER.texts(".cases [role=status]"))
        .containsExactly("Nothing on this page matches.");

    search.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE);
    assertThat(BROWSER.texts(IDS)).hasSize(4);
  }

  @Test
  void filtersCasesByVerdictAndByGroup() throws IOException {
    open(VISITS, "--keep", "unit", "--group-by", "unit");

    BROWSER.choose(".cases [data-by=verdict]", "Above range");
    assertThat(BROWSER.texts(IDS)).containsExactly("A", "D");

    BROWSER.choose(".cases [data-by=group]", "South");
    assertThat(BROWSER.texts(IDS)).containsExactly("D");
  }

  @ParameterizedTest
  @CsvSource({"en,Gain (kg)", "pt-BR,Ganho (kg)"})
  void sortsNumbersAsNumbers(String language, String heading) throws IOException {
    open(VISITS + "E,,,1.60,60,69.3\nF,,,1.60,60,58\n", "--language", language);
    WebElement gain =
        BROWSER.find(".cases").findElement(By.xpath(".//button[.='" + heading + "']"));

    gain.click();
    assertThat(BROWSER.texts(IDS)).containsExactly("F", "C", "E", "B", "D", "A");
    gain.click();
    assertThat(BROWSER.texts(IDS)).containsExactly("A", "D", "B", "E", "C", "F");
  }

  @Test
  void showsALongTableInFullOnRequestAndWithScriptsOff() throws IOException {
    String many = VISITS + "X,,,1.60,60,73\n".repeat(46);
    open(many);
    assertThat(BROWSER.visible(IDS)).hasSize(20);
    BROWSER.find(".cases .more button").click();
    assertThat(BROWSER.visible(IDS)).hasSize(50);

    BROWSER.scripts(false);
    open(many);
    assertThat(BROWSER.visible(IDS)).hasSize(50);
    assertThat(BROWSER.visible("input, select, button")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void revealsASolutionOnAClick(boolean scripts) throws IOException {
    BROWSER.scripts(scripts);
    open(BOARDS);
    String marks =
        """
        const card = document.querySelector('[data-verdict=solvable] .puzzle');
        return card.querySelector('.taps')?.checkVisibility() ?? [...card.querySelectorAll('button')]
          .some(cell => getComputedStyle(cell, '::after').content !== 'none');
        """;

    assertThat(BROWSER.script(marks)).isEqualTo(false);
    BROWSER.find(".card[data-verdict=solvable] summary").click();
    assertThat(BROWSER.script(marks)).isEqualTo(true);
  }

  @Test
  void winsAPuzzleAfterAWrongTapAndThenAtPar() throws IOException {
    open(BOARDS);
    List<WebElement> cells = BROWSER.visible(".board button");
    assertThat(cells).as("only the solvable board is playable").hasSize(9);

    cells.get(0).click();
    assertThat(
            cells.stream()
                .map(cell -> cell.getDomAttribute("aria-pressed").equals("true") ? "1" : "0"))
        .containsExactly("100011010".split(""));
    cells.get(4).click();
    cells.get(0).click();
    assertThat(BROWSER.texts(".won [role=status]"))
        .containsExactly("✓ Solved. Taps: 3; the fewest is 1.");

    BROWSER.find(".progress button").click();
    cells.get(0).sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_DOWN, Keys.ENTER);
    assertThat(BROWSER.texts(".won [role=status]"))
        .containsExactly("✓ Solved in the fewest taps: 1.");
  }

  @Test
  void winsAGeneratedPuzzleByTappingWhatItsSolutionMarks() throws IOException {
    BROWSER.open(
        Reports.run(folder, "generate", "--size=5x7", "--count=1", "--taps=9-9", "--seed=1")
            .html());

    BROWSER.find(".card summary").click();
    BROWSER.visible(".board .tap").forEach(WebElement::click);

    assertThat(BROWSER.visible(".board [aria-pressed=true]")).isEmpty();
    assertThat(BROWSER.texts(".won [role=status]"))
        .containsExactly("✓ Solved in the fewest taps: 9.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "pt-BR"})
  void fitsAPhone(String language) throws IOException {
    BROWSER.resize(360);
    BROWSER.open(Reports.run(folder, "check", "samples/mixed", "--language", language).html());

    assertThat(BROWSER.visible(".card")).isNotEmpty();
    assertThat(BROWSER.overflow()).isZero();
    assertThat(
            BROWSER.script(
                "return [...document.querySelectorAll('td')].some(td => td.getBoundingClientRect().right > 360)"))
        .as("a value is off the screen")
        .isEqualTo(false);
  }

  /** Shows that the check after every test can fail. */
  @Test
  void aPageThatLogsOrLoadsIsCaught() throws IOException {
    Files.writeString(folder.resolve("beside.css"), "");
    String markup = "<link rel=stylesheet href=beside.css><script>console.error('oops')</script>";
    BROWSER.open(Files.writeString(folder.resolve("noisy.html"), markup));

    assertThat(BROWSER.complaints())
        .anyMatch(line -> line.matches("console: .*oops.*"))
        .anyMatch(line -> line.matches("request: .*beside.css"));
  }

  @Test
  void theLabelsOfAWideSpreadOfTapsDoNotRunIntoEachOther() throws IOException {
    open("board\n010/111/010\n" + ("1".repeat(60) + "/").repeat(59) + "1".repeat(60) + "\n");

    for (int width : new int[] {1200, 375}) {
      BROWSER.resize(width);
      assertThat(BROWSER.visible(".spread dt")).hasSizeGreaterThan(10);
      assertThat(
              BROWSER.script(
                  "return [...document.querySelectorAll('.spread dt')]"
                      + ".filter((label) => label.scrollWidth > label.clientWidth).length"))
          .isEqualTo(0L);
      assertThat(BROWSER.overflow()).isZero();
    }
  }
}
