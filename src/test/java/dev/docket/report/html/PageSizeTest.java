package dev.docket.report.html;

import static dev.docket.report.crates.Crates.crate;
import static dev.docket.report.crates.Crates.rejection;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.SourceFile;
import dev.docket.report.Reports;
import dev.docket.report.Summary;
import dev.docket.report.crates.Crates;
import dev.docket.report.crates.Rehearsal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No run makes the page large, and what is left out is the least pressing. */
class PageSizeTest {
  private static final long LIMIT = 3_000_000;

  /** Escaping makes each of these characters five bytes. */
  private static final String COSTLY = "&".repeat(2000);

  @TempDir Path folder;

  @Test
  void keepsTheWorstCaseFromTheLastOfAMillionLines() throws IOException {
    int lines = 1_000_000;
    Path page =
        new Rehearsal(folder, new Crates())
            .page(
                IntStream.rangeClosed(1, lines)
                    .mapToObj(line -> crate(line, line == lines ? 999 : line % 200 + 1)));

    Document parsed = Jsoup.parse(page.toFile());
    assertThat(parsed.select(".cases td.id").first().text()).isEqualTo("c1000000");
    assertThat(parsed.select(".cases tbody tr")).hasSize(1000);
    assertThat(parsed.select(".left-out").text()).contains("999,000 are left out", "crates.csv");
    assertThat(Files.size(page)).isLessThan(LIMIT);
  }

  @Test
  void staysUnderThreeMegabytesWhenEveryPartOverflows() throws IOException {
    List<Summary.FileCounts> files =
        IntStream.range(0, 2000)
            .mapToObj(
                i ->
                    Rehearsal.file(
                        i + COSTLY,
                        SourceFile.Status.REFUSED,
                        Crates.WORDS.get("negative", COSTLY)))
            .toList();
    Stream<Object> records =
        IntStream.range(0, 9000)
            .mapToObj(
                i ->
                    i % 3 == 0
                        ? rejection(i, i % 2 == 0 ? "negative" : "not-a-number", COSTLY)
                        : crate(i, i + COSTLY, "" + i % 200, COSTLY, COSTLY, COSTLY, i + COSTLY));

    Path page =
        new Rehearsal(folder, new Crates())
            .carrying(List.of("owner", "keeper"), "dock")
            .files(files)
            .listing(Crates.reweigh(100_000))
            .page(records);

    assertThat(Files.size(page)).isBetween(LIMIT / 2, LIMIT);
    Document parsed = Jsoup.parse(page.toFile());
    for (String part : List.of("#reweigh", ".counts", "#files", ".cases", ".reason")) {
      assertThat(parsed.select(part + " tbody tr")).as(part).isNotEmpty();
      assertThat(parsed.select(part + " .left-out")).as(part).isNotEmpty();
    }
  }

  @Test
  void staysUnderThreeMegabytesWithLargeDrawingsOfEveryKind() throws IOException {
    Random random = new Random(3);
    StringBuilder records = new StringBuilder();
    for (int i = 0; i < 300; i++) {
      records.append("{\"board\":\"" + grid(random, 60) + "\"}\n");
      records.append("{\"pens\":\"" + grid(random, 40) + "\",\"per_row\":20,\"per_column\":20}\n");
      records.append(
          "{\"height_m\":1.6,\"pre_weight_kg\":60,\"weight_kg\":" + (60 + i % 30) + "}\n");
    }

    Reports run = Reports.of(folder, "mixed.jsonl", records.toString());

    assertThat(Files.size(run.html())).isBetween(LIMIT / 3, LIMIT);
    Document page = run.page();
    for (String section : List.of("#weight-gain", "#pen-layout", "#lights-out")) {
      assertThat(page.select(section + " .card svg")).as(section).isNotEmpty();
      assertThat(page.select(section + " .gallery .left-out")).as(section).isNotEmpty();
    }
  }

  private static String grid(Random random, int side) {
    StringJoiner rows = new StringJoiner("/");
    for (int row = 0; row < side; row++) {
      rows.add(random.ints(side, 0, 2).mapToObj(Integer::toString).collect(Collectors.joining()));
    }
    return rows.toString();
  }
}
