package dev.docket.report.html;

import static dev.docket.report.crates.Crates.crate;
import static dev.docket.report.crates.Crates.rejection;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Language;
import dev.docket.core.SourceFile;
import dev.docket.report.crates.Crates;
import dev.docket.report.crates.Rehearsal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page that an evaluator gets from its declaration alone. */
class PageTest {
  @TempDir Path folder;
  private Rehearsal run;

  @BeforeEach
  void prepare() {
    run = new Rehearsal(folder, new Crates());
  }

  private Document page(Object... records) throws IOException {
    return Jsoup.parse(run.page(Stream.of(records)).toFile());
  }

  @Test
  void opensWithTheCountsTheMethodAndTheOptions() throws IOException {
    Document page = page(crate(2, 50), crate(3, 120), crate(4, 0), rejection(5, "negative", "-1"));

    assertThat(page.select(".tiles > *").eachText())
        .containsExactly("Cases 3", "Need attention 1", "Rejected 1");
    assertThat(page.select(".verdicts tr").eachText())
        .containsExactly("Light 2 67%", "Too heavy 1 33%");
    assertThat(page.select(".method").text()).contains("A crate may weigh 100 kg.", "limit=100");
    assertThat(page.select(".notes tr").text()).isEqualTo("Empty crates 1");
    assertThat(page.select(".banner, .left-out")).isEmpty();
  }

  @Test
  void listsTheWorstCasesFirstUnderTheDeclaredColumns() throws IOException {
    Document page = page(crate(2, 50), crate(3, 120), crate(4, 150));

    assertThat(page.select(".cases th").eachText())
        .containsExactly("ID", "Verdict", "Finding", "Weight", "Weighed", "File and line");
    assertThat(page.select(".cases tbody tr").eachText())
        .containsExactly(
            "c4 Too heavy 50 kg over 150 2026-03-09 yard.csv:4",
            "c3 Too heavy 20 kg over 120 2026-03-09 yard.csv:3",
            "c2 Light 50 2026-03-09 yard.csv:2");
  }

  @Test
  void speaksPortugueseWithItsNumbersAndDates() throws IOException {
    run.in(Language.PT_BR);
    Document page = page(crate(2, "a", "102.5", ""), rejection(3, "not-a-number", "6O"));

    assertThat(page.select("html").attr("lang")).isEqualTo("pt-BR");
    assertThat(page.select(".cases tbody tr").text())
        .isEqualTo("a Pesado demais 2,5 kg a mais 102,5 09/03/2026 yard.csv:2");
    assertThat(page.select("#rejections").text()).contains("Rejeições", "\"6O\" não é um número");
  }

  @Test
  void countsVerdictsByGroupButCopiesOnlyKeptColumnsIntoCases() throws IOException {
    run.carrying(List.of("owner"), "dock");
    Document page =
        page(
            crate(2, "a", "150", "", "Owner 1", "north"),
            crate(3, "b", "50", "", "Owner 2", "north"),
            crate(4, "c", "50", "", "Owner 3", ""));

    assertThat(page.select("#summary .counts tbody tr").eachText())
        .containsExactly("(blank) 1 1 0 0%", "north 2 1 1 50%");
    assertThat(page.select(".cases").outerHtml()).contains("Owner 1").doesNotContain("north");
  }

  @Test
  void groupsRejectionsByReasonWithoutTheirRawLines() throws IOException {
    Document page =
        page(
            rejection(2, "negative", "-1"),
            rejection(3, "not-a-number", "6O"),
            rejection(4, "not-a-number", "x"));

    assertThat(page.select(".reason summary").eachText())
        .containsExactly("Not a number 2", "Below zero 1");
    assertThat(page.select(".reason tbody tr").first().text())
        .isEqualTo("yard.csv 3 r3 kg 6O kg \"6O\" is not a number");
    assertThat(page.outerHtml()).doesNotContain("RAW-LINE");
  }

  @Test
  void showsWhatWasDetectedInEachFileFaultsFirst() throws IOException {
    run.files(
        List.of(
            Rehearsal.file("a.csv", SourceFile.Status.READ),
            Rehearsal.file("b.csv", SourceFile.Status.REFUSED, Crates.WORDS.get("empty"))));

    assertThat(page().select("#files tbody tr").eachText())
        .containsExactly(
            "b.csv Refused 0 0 The crate is empty. separator: semicolon Columns used PESO → kg",
            "a.csv Read 0 0 separator: semicolon Columns used PESO → kg");
  }

  @Test
  void putsAFailureInABannerOnceAboveEverything() throws IOException {
    run.failing(Crates.WORDS.get("stalled", 9)).listing(Crates.reweigh(1));

    assertThat(page().select("main > .banner:first-child li").eachText())
        .containsExactly("No crate has come for 9 days.");
  }

  @Test
  void opensWithAListingAsAPlainTable() throws IOException {
    run.listing(Crates.reweigh(3));
    Document page = page(crate(2, 50));

    assertThat(page.select("main > section").eachAttr("id"))
        .containsExactly("reweigh", "summary", "crates");
    assertThat(page.select("#reweigh tbody tr").eachText())
        .containsExactly("today c1", "today c2", "some day c3");
  }

  @Test
  void usersTextStaysText() throws IOException {
    String text = "\"'><script>a</script><img src=x>&amp;";
    run.carrying(List.of(text), text)
        .files(List.of(Rehearsal.file(text, SourceFile.Status.READ)))
        .failing(Crates.WORDS.get("stalled", text));
    Document page =
        page(crate(2, text, "150", "a\u0007b\u202ec", text, text), rejection(3, "negative", text));

    assertThat(page.select("script")).hasSize(1);
    assertThat(page.select("img")).isEmpty();
    assertThat(page.select(".cases tbody td").eachText()).contains(text, "a?b?c");
    assertThat(page.select(".cases tbody tr").attr("data-group")).isEqualTo(text);
    assertThat(page.select(".reason code").text()).isEqualTo(text);
  }

  @Test
  void linksOnlyToFilesThatTheRunHas() throws IOException {
    Object[] many = IntStream.range(0, 1500).mapToObj(i -> crate(i, 50)).toArray();

    assertThat(page(many).select(".left-out a").eachAttr("href")).containsExactly("crates.csv");
    run.reports("html", "xlsx");
    assertThat(page(many).select(".left-out a").eachAttr("href")).containsExactly("report.xlsx");
    run.reports("html");
    Document alone = page(many);
    assertThat(alone.select("[src], [href]:not([href^=#], [href^=data:])")).isEmpty();
    assertThat(alone.select(".left-out").text()).contains("500 are left out", "add \"csv\"");
  }

  @Test
  void isTheSameWhereverBlocksAreCut() throws IOException {
    List<Object> records = new ArrayList<>();
    Random random = new Random(7);
    for (int line = 0; line < 9000; line++) {
      int kg = random.nextInt(200) - 10;
      records.add(kg < 0 ? rejection(line, "negative", "" + kg) : crate(line, kg));
    }
    String whole = Files.readString(run.blocksOf(records.size()).page(records.stream()));

    for (int size : List.of(1, 333, 2500)) {
      assertThat(Files.readString(run.blocksOf(size).page(records.stream()))).isEqualTo(whole);
    }
  }

  @Test
  void keepsExactlyTheCasesThatSortingThemAllWouldKeep() throws IOException {
    int[] kg = new Random(11).ints(20_000, 101, 400).toArray();
    Object[] crates = IntStream.range(0, kg.length).mapToObj(i -> crate(i, kg[i])).toArray();

    assertThat(page(crates).select(".cases td.id").eachText())
        .isEqualTo(
            IntStream.range(0, kg.length)
                .boxed()
                .sorted(Comparator.comparing(i -> -kg[i]))
                .limit(TopCases.PER_VERDICT)
                .map(i -> "c" + i)
                .toList());
  }
}
