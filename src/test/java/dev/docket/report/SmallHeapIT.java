package dev.docket.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page and the workbook are built in a heap far smaller than their run. */
class SmallHeapIT {
  @TempDir Path folder;

  @Test
  void thePageOfAMillionVisitsOpensWithTheLastWhenSheIsTheWorst() throws Exception {
    Reports run = check(1_000_000, "html");

    Document page = run.page();
    assertThat(page.select(".card h4").first().text()).isEqualTo("P1000000");
    assertThat(page.select(".cases td.id").first().text()).isEqualTo("P1000000");
    assertThat(Files.size(run.html())).isLessThan(3_000_000);
  }

  @Test
  @Tag("slow")
  void theWorkbookContinuesPastExcelsLastRow() throws Exception {
    Path file = check(1_048_577, "xlsx").folder().resolve("report.xlsx");

    try (ReadableWorkbook book = new ReadableWorkbook(file.toFile())) {
      assertThat(book.getSheet(2).orElseThrow().read())
          .extracting(row -> row.getCellText(2))
          .containsExactly("ID", "P1048576", "P1048577");
    }
  }

  /** Visits grow steadily worse, so each has a claim to the page for a while. The last is worst. */
  private Reports check(int visits, String reports) throws IOException, InterruptedException {
    Path input = folder.resolve("visits.csv");
    try (Writer out = Files.newBufferedWriter(input)) {
      out.write("id,height_m,pre_weight_kg,weight_kg,weeks\n");
      for (int i = 1; i <= visits; i++) {
        out.write(
            "P"
                + i
                + ",1.60,60.0,"
                + BigDecimal.valueOf(70_000 + i / 50 + (i == visits ? 1000 : 0), 3)
                + ",20\n");
      }
    }
    Path log = folder.resolve("log");
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-jar",
                "target/docket.jar",
                "check",
                input.toString(),
                "--threads=2",
                "--reports=" + reports,
                "--output=" + folder.resolve("out"))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(java.waitFor(10, TimeUnit.MINUTES)).as("it ended").isTrue();
    } finally {
      java.destroyForcibly();
    }
    Invocation printed = new Invocation(java.exitValue(), "", Files.readString(log));
    assertThat(printed.status()).as(printed.err()).isZero();
    return new Reports(folder.resolve("out/latest"), printed);
  }
}
