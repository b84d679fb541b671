package dev.docket.parcels;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FourthEvaluatorTest {
  private static final String PARCELS = "id;Gramas da encomenda\np1;500\np2;2600\np3;0\n";

  @Test
  void getsItsRecordsByHeaderAndItsOptionByFlag() {
    Invocation run =
        Invocation.feed(PARCELS, "check", "-", "--format", "csv", "--set", "parcel_limit=400");

    assertThat(run.out().lines().map(line -> line.substring(line.indexOf(',') + 1)))
        .containsExactly(
            "line,id,verdict,excess_grams,warnings", "2,p1,heavy,100,", "3,p2,heavy,2200,");
    assertThat(run.err()).contains(":4: parcel_grams is 0, but a parcel weighs something");
  }

  @Test
  void getsEveryReportFromItsDeclaration(@TempDir Path dir) throws IOException {
    Invocation.feed(PARCELS, "check", "-", "--output", dir, "--reports", "csv,jsonl,html,xlsx");

    Path run = dir.resolve("latest");
    assertThat(Invocation.names(run))
        .contains("parcel.csv", "parcel.jsonl", "report.html", "report.xlsx");
    assertThat(Invocation.summary(run).at("/verdicts/parcel"))
        .hasToString("{\"light\":1,\"heavy\":1}");
    assertThat(run.resolve("report.html")).content(UTF_8).contains("Parcels", "p2");
  }

  @Test
  void getsAHelpPage() {
    assertThat(Invocation.run("help", "parcel").out())
        .contains("parcel_grams", "what the parcel weighs", "gramas da encomenda", "Default: 2000");
  }
}
