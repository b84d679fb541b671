package dev.docket.pens.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.report.Browser;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;

class WorkOrderIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  @TempDir Path folder;

  @Test
  void theButtonPrintsOneSheetForEachFaultyReserveAndNothingElse() throws IOException {
    String faulty =
        IntStream.rangeClosed(1, 14)
            .mapToObj(number -> "reserve-" + number + ",1100/1011/0011/0010\n")
            .collect(Collectors.joining());

    List<String> sheets = printOrders("id,pens\nfine,0101/1100/0011/1010\n" + faulty);

    assertThat(sheets).hasSize(14);
    assertThat(sheets).allSatisfy(sheet -> assertThat(sheet).contains("(4,2)", "Afterwards"));
    assertThat(sheets.get(13)).contains("reserve-14");
  }

  @Test
  void aLongPlanRunsOnToFurtherSheetsThatNameTheirReserve() throws IOException {
    String pens = ("1".repeat(50) + "/").repeat(20) + ("0".repeat(50) + "/").repeat(20);

    List<String> sheets = printOrders("id,pens,per_row,per_column\nvast," + pens + ",25,20\n");

    assertThat(sheets).hasSizeGreaterThan(1);
    assertThat(sheets).allSatisfy(sheet -> assertThat(sheet).contains("vast", "Checked on"));
    assertThat(StringUtils.countMatches(String.join(" ", sheets), "→")).isEqualTo(500);
  }

  @Test
  void nineByNineWithSixMovesFitsOneSheetWithOrWithoutNames() throws IOException {
    List<String> sheets = printOrders(nineByNine());

    assertThat(sheets).hasSize(2);
    assertThat(sheets)
        .allSatisfy(
            sheet ->
                assertThat(sheet).contains("6 moves", "Afterwards", "Done by", "row comes first"));
    assertThat(BROWSER.texts(".names text")).doesNotHaveDuplicates().contains("Kan…100", "Kan…107");
  }

  @Test
  void noTextInADrawingIsSmallerThanNinePixels() throws IOException {
    String vast = ("1".repeat(40) + "/").repeat(20) + ("0".repeat(40) + "/").repeat(20);
    BROWSER.open(
        Reports.of(folder, "pens.csv", nineByNine() + "vast," + vast + ",20,20,\n").html());

    for (String medium : List.of("screen", "print")) {
      for (int width : List.of(360, 700, 1280)) {
        BROWSER.media(medium);
        BROWSER.resize(width);
        Object smallest =
            BROWSER.script(
                """
                return Math.min(...[...document.querySelectorAll('.pens text')].map(text =>
                  parseFloat(getComputedStyle(text).fontSize) * text.ownerSVGElement.getScreenCTM().a))
                """);
        assertThat(((Number) smallest).doubleValue()).as(medium + width).isBetween(9.0, 20.0);
      }
    }
  }

  @Test
  void everySheetPrintedAfterASearchSaysSo() throws IOException {
    String faulty =
        IntStream.rangeClosed(1, 14)
            .mapToObj(n -> (n > 12 ? "North " : "South ") + n + ",1100/1011/0011/0010\n")
            .collect(Collectors.joining());
    BROWSER.open(Reports.of(folder, "pens.csv", "id,pens\n" + faulty).html());

    BROWSER.find("#work-orders input[type=search]").sendKeys("north");

    assertThat(BROWSER.printedPages())
        .hasSize(2)
        .allSatisfy(sheet -> assertThat(sheet).contains("North", "Narrowed to"));
  }

  @Test
  void theFileOfAllOrdersPrintsEachOnOneSheet() throws IOException {
    Reports run = Reports.of(folder, "pens.csv", "pens\n" + "1100/1011/0011/0010\n".repeat(301));

    BROWSER.open(run.folder().resolve("work-orders.html"));

    assertThat(BROWSER.printedPages()).hasSize(301);
  }

  @Test
  void anOrderFitsAPhone() throws IOException {
    BROWSER.resize(360);
    BROWSER.open(Reports.run(folder, "run", "jobs/pens.json").html());

    assertThat(BROWSER.visible(".order li")).isNotEmpty();
    assertThat(BROWSER.overflow()).isZero();
  }

  @Test
  void aPhoneDoesNotBreakTheNamesInTheChartOfReserves() throws IOException {
    BROWSER.resize(360);
    BROWSER.open(Reports.run(folder, "run", "jobs/pens.json").html());

    WebElement name =
        BROWSER
            .visible(".faulty-groups th")
            .get(BROWSER.texts(".faulty-groups th").indexOf("Quarantine"));
    Object lines =
        BROWSER.script(
            "const text = new Range(); text.selectNodeContents(arguments[0]);"
                + "return text.getClientRects().length",
            name);
    assertThat(lines).isEqualTo(1L);
  }

  /** The top three rows have two animals too many each, and the bottom three have none. */
  private static String nineByNine() {
    String pens =
        "111100000/000011110/111000001/000110000/000001100/000000011/000000000/000000000/000000000";
    String names =
        IntStream.range(100, 118).mapToObj(n -> "Kangaroo " + n).collect(Collectors.joining("; "));
    return "id,pens,per_row,per_column,animal_names\n"
        + ("plain," + pens + ",2,2,\n")
        + ("named," + pens + ",2,2," + names + "\n");
  }

  private List<String> printOrders(String layouts) throws IOException {
    BROWSER.open(Reports.of(folder, "pens.csv", layouts).html());
    // The print dialog cannot be driven, so the page is printed as the button leaves it.
    BROWSER.script("window.print = () => {}");
    BROWSER.find(".print-orders button").click();
    return BROWSER.printedPages();
  }
}
