package dev.docket.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.report.Browser;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Searching, sorting and printing the table of cases, in a browser. */
class CaseTableIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final String NAMES = ".cases td.who";

  /** At week 40 the range is 11.5 to 16 kg, so the first three are 1.7, 1.16 and 10 kg above it. */
  private static final String VISITS =
      """
      id,nome,telefone,unit,height_m,pre_weight_kg,weight_kg,weeks
      000.104.211-50,Ana Campos,(11) 5550-0110,North,1.60,60,77.7,40
      00011213091,Mariana Campos,1155500111,North,1.60,60,77.16,40
      12004972,Rita D'Ávila,,South,1.60,60,86,40
      D,Eduarda Campos,,South,1.60,60,73,40
      E,Luísa Davila,,South,1.60,60,73,40
      """;

  @TempDir Path folder;

  private void open(String text, Object... flags) throws IOException {
    Stream<Object> usual =
        Stream.of("--keep=nome,telefone,unit", "--group-by=unit", "--language=pt-BR");
    BROWSER.open(
        Reports.of(folder, "cases.csv", text, Stream.concat(usual, Stream.of(flags)).toArray())
            .html());
  }

  private static List<String> found(String query) {
    BROWSER.find(".cases input").sendKeys(Keys.chord(Keys.CONTROL, "a"), query);
    return BROWSER.texts(NAMES);
  }

  private static void sortBy(String heading) {
    BROWSER.find(".cases").findElement(By.xpath(".//button[.='" + heading + "']")).click();
  }

  @Test
  void findsHerHoweverEitherSideIsPunctuated() throws IOException {
    open(VISITS);

    assertThat(found("00010421150")).containsExactly("Ana Campos");
    assertThat(found("000 104 211 50")).containsExactly("Ana Campos");
    assertThat(found("000.112.130-91")).containsExactly("Mariana Campos");
    assertThat(found("000.120.049-72")).containsExactly("Rita D'Ávila");
    assertThat(found("1155500110")).containsExactly("Ana Campos");
    assertThat(found("(11) 5550-0111")).containsExactly("Mariana Campos");
    assertThat(found("davila")).containsExactly("Rita D'Ávila", "Luísa Davila");
    assertThat(found("d’ávila")).containsExactly("Rita D'Ávila", "Luísa Davila");
  }

  @Test
  void wholeWordsComeFirstAndPartialMatchesOnRequest() throws IOException {
    open(VISITS);

    assertThat(found("edu")).containsExactly("Eduarda Campos");
    assertThat(found("campos ana")).containsExactly("Ana Campos");
    assertThat(found("ana campos")).containsExactly("Ana Campos");

    BROWSER.find(".cases .looser").click();
    // The last of them matches only by "semana", in her finding.
    assertThat(BROWSER.texts(NAMES))
        .containsExactly("Ana Campos", "Mariana Campos", "Eduarda Campos");
  }

  @Test
  void aPhoneNumberIsALinkThatCalls() throws IOException {
    open(VISITS);

    assertThat(BROWSER.visible(".cases a.phone").stream().map(link -> link.getDomAttribute("href")))
        .containsExactly("tel:1155500110", "tel:1155500111");
  }

  @Test
  void sortsTheFindingByAmount() throws IOException {
    open(VISITS);

    sortBy("Constatação");

    assertThat(BROWSER.texts(NAMES)).startsWith("Mariana Campos", "Ana Campos", "Rita D'Ávila");

    sortBy("Constatação");

    assertThat(BROWSER.texts(NAMES)).startsWith("Rita D'Ávila", "Ana Campos", "Mariana Campos");
  }

  @Test
  void sortsIdsInLevelOrder() throws IOException {
    List<String> levels = IntStream.rangeClosed(1, 12).mapToObj(level -> "1." + level).toList();
    String rows = String.join(",101/010/101\n", levels) + ",101/010/101\n";
    BROWSER.open(Reports.of(folder, "pack.csv", "id,board\n" + rows).html());

    BROWSER.find(".cases th button").click();

    assertThat(BROWSER.texts(".cases td.id")).isEqualTo(levels);
  }

  @Test
  void aRejectedValueStaysOnOneLine() throws IOException {
    open(VISITS + "F,Zélia,,South,1.60,60,sessenta e cinco,40\n");

    assertThat(BROWSER.find("td > code").getSize().getHeight()).isBetween(1, 30);
  }

  @Test
  void sortsDifficultyFromEasyToHard() throws IOException {
    BROWSER.open(
        Reports.run(folder, "generate", "--size=5x5", "--count=15", "--taps=1-15", "--seed=1")
            .html());

    sortBy("Difficulty");

    assertThat(BROWSER.texts(".cases td[data-sort]:not(:has(.badge))").stream().distinct())
        .containsExactly("easy", "medium", "hard");
  }

  @Test
  void aUnitChosenBeforeGoingBackIsStillShownAndPrintedAlone() throws IOException {
    open(VISITS + "F,Zélia Rejeitada,,South,1.60,60,680,40\n");
    BROWSER.choose(".cases [data-by=group]", "North");

    BROWSER.leaveAndComeBack();

    assertThat(BROWSER.texts(NAMES)).containsExactly("Ana Campos", "Mariana Campos");
    assertThat(String.join(" ", BROWSER.printedPages()))
        .contains("Ana Campos", "Lista filtrada: North")
        .doesNotContain("Rita", "South", "680");
  }

  @Test
  void aSearchIsPrintedInFullAndEverySheetSaysThatItIsNarrowed() throws IOException {
    open(VISITS + "X,Olga Lima,,North,1.60,60,73,40\n".repeat(90));
    found("olga");

    List<String> pages = BROWSER.printedPages();

    assertThat(pages).hasSizeGreaterThan(1).allMatch(page -> page.contains("busca por “olga”"));
    assertThat(String.join(" ", pages).split("Olga Lima", -1)).hasSize(91);
  }
}
