package dev.docket.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Docket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a user typed is shown as typed, and is never markup, a formula or a terminal command. */
class UsersTextTest {
  private static final String TYPED = "=<b>'A'&amp;</b>{0}%1";
  private static final String CELL = TYPED + "\u001b[31m\u202e.";
  private static final String SHOWN = TYPED + "?[31m?.";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "weight-gain|height_m,pre_weight_kg,weight_kg|1.6,60,90|1.6,60,",
        "pen-layout|pens|1100/1011/0011/0010|",
        "lights-out|board|010/111/010|"
      })
  void inEveryReport(String evaluator, String fields, String good, String badStart)
      throws IOException {
    String who = String.join(",", CELL, CELL, CELL, "");
    String bad = (badStart == null ? "" : badStart) + CELL;
    String text = "id,name,unit," + fields + "\n" + who + good + "\n" + who + bad + "\n";

    Reports run =
        Reports.of(
            folder,
            "<i>&.csv",
            text,
            "--keep",
            "name,unit",
            "--group-by",
            "unit",
            "--reports",
            "csv,html,xlsx");

    Document page = run.page();
    assertThat(
            page.select(".card h4, .cases td.id, .reason td.id, #summary .counts tbody th")
                .eachText())
        .containsExactly(SHOWN, SHOWN, SHOWN, SHOWN);
    assertThat(page.select("#files td.name").text()).isEqualTo("<i>&.csv");
    assertThat(page.select("b:containsOwn('A')")).isEmpty();
    assertThat(Files.readString(run.html())).doesNotContain("\u001b", "\u202e", "<b>'", "<i>&");

    List<List<List<String>>> sheets = List.copyOf(run.workbook().values());
    assertThat(sheets.get(1).get(1)).filteredOn(SHOWN::equals).hasSize(3);
    assertThat(sheets.get(2).get(1)).contains(SHOWN);

    assertThat(Docket.csv(run.folder().resolve(evaluator + ".csv")).get(0).get("name"))
        .startsWith("'" + TYPED);

    Docket printed = Docket.run("check", folder.resolve("in"), "--keep", "name");
    assertThat(printed.out()).contains(SHOWN);
    assertThat(printed.out() + printed.err() + run.printed().out() + run.printed().err())
        .doesNotContain("\u001b", "\u202e");
  }
}
