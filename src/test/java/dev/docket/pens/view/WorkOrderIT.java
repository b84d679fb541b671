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
    assertThat(sheets).allSatisfy(sheet -> assertThat(sheet).contains("vast: 500 moves"));
    assertThat(StringUtils.countMatches(String.join(" ", sheets), "→")).isEqualTo(500);
  }

  @Test
  void anOrderFitsAPhone() throws IOException {
    BROWSER.resize(360);
    BROWSER.open(Reports.run(folder, "run", "jobs/pens.json").html());

    assertThat(BROWSER.visible(".order li")).isNotEmpty();
    assertThat(BROWSER.overflow()).isZero();
  }

  private List<String> printOrders(String layouts) throws IOException {
    BROWSER.open(Reports.of(folder, "pens.csv", layouts).html());
    // The print dialog cannot be driven, so the page is printed as the button leaves it.
    BROWSER.script("window.print = () => {}");
    BROWSER.find(".print-orders button").click();
    return BROWSER.printedPages();
  }
}
