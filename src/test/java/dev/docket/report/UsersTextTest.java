package dev.docket.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What a user typed is shown as typed, and is never markup, a formula or a terminal command. */
@ParameterizedClass
@EnumSource
class UsersTextTest {
  /** A formula, a tag, an entity, and the placeholders of two kinds of message. */
  private static final String TYPED = "=<b>'A'&amp;</b>{0}%1";

  private static final String ESCAPE = "\u001b";
  private static final String RIGHT_TO_LEFT = "\u202e";
  private static final String HOSTILE = TYPED + ESCAPE + "[31m" + RIGHT_TO_LEFT + ".";

  /** How {@link #HOSTILE} should look: its two control characters become question marks. */
  private static final String SHOWN = TYPED + "?[31m?.";

  private static final String FILE = "<i>&.csv";

  /** An evaluator's columns, with a sound record and one whose last value is hostile. */
  enum Kind {
    VISIT("weight-gain", "height_m,pre_weight_kg,weight_kg", "1.6,60,90", "1.6,60," + HOSTILE),
    LAYOUT("pen-layout", "pens", "1100/1011/0011/0010", HOSTILE),
    BOARD("lights-out", "board", "010/111/010", HOSTILE);

    final String evaluator;
    final String csv;

    Kind(String evaluator, String fields, String sound, String rejected) {
      String idNameAndUnit = (HOSTILE + ",").repeat(3);
      this.evaluator = evaluator;
      this.csv =
          String.join(
              "\n", "id,name,unit," + fields, idNameAndUnit + sound, idNameAndUnit + rejected, "");
    }
  }

  @Parameter Kind kind;
  @TempDir Path folder;

  @Test
  void onThePageItIsNeverMarkup() throws IOException {
    Reports run = check("html");

    Document page = run.page();
    // A rejected reserve has a card too.
    assertThat(page.select(".card h4").eachText())
        .hasSize(kind == Kind.LAYOUT ? 2 : 1)
        .containsOnly(SHOWN);
    for (String place : List.of(".cases td.id", ".reason td.id", "#summary .counts tbody th")) {
      assertThat(page.select(place).eachText()).as(place).containsExactly(SHOWN);
    }
    assertThat(page.select("#files td.name").text()).isEqualTo(FILE);
    assertThat(page.select("b:containsOwn('A')")).isEmpty();
    assertThat(Files.readString(run.html())).doesNotContain(ESCAPE, RIGHT_TO_LEFT, "<b>'", "<i>&");
  }

  @Test
  void inTheWorkbookItIsText() throws IOException {
    List<List<List<String>>> sheets = List.copyOf(check("xlsx").workbook().values());

    List<String> verdict = sheets.get(1).get(1);
    List<String> rejection = sheets.get(2).get(1);
    assertThat(verdict).filteredOn(SHOWN::equals).as("id, name and unit").hasSize(3);
    assertThat(rejection).contains(SHOWN);
  }

  @Test
  void inCsvItIsNeverAFormula() throws IOException {
    Path verdicts = check("csv").folder().resolve(kind.evaluator + ".csv");

    assertThat(Invocation.csv(verdicts).get(0).get("name")).startsWith("'" + TYPED);
  }

  @Test
  void atTheTerminalItIsNeverACommand() throws IOException {
    Invocation summary = check("csv").printed();
    Invocation verdicts = Invocation.run("check", folder.resolve("in"), "--keep", "name");

    assertThat(verdicts.out()).contains(SHOWN);
    assertThat(verdicts.out() + verdicts.err() + summary.out() + summary.err())
        .doesNotContain(ESCAPE, RIGHT_TO_LEFT);
  }

  private Reports check(String report) throws IOException {
    return Reports.of(
        folder, FILE, kind.csv, "--keep", "name,unit", "--group-by", "unit", "--reports", report);
  }
}
