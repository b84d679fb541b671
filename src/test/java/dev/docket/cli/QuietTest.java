package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuietTest {
  @TempDir Path dir;

  @Test
  void aScheduledRunPrintsCausesAndPlacesButNoValueOfAPatients() throws IOException {
    Path visits =
        Docket.write(
            dir.resolve("in/visits.csv"),
            "id,height_m,pre_weight_kg,weight_kg,birth_date\n52998224725,1.60,60,68O,1999-04-03\n11144477735,1.60,60,68,31/02/1998\n");
    Docket.write(
        dir.resolve("in/no-header.csv"), "Amarilis;52998224725;61,5\nBenedita;11144477735;70,5\n");

    Docket run = Docket.run("check", visits.getParent(), "--output", dir.resolve("out"), "--quiet");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains(
            "2 rejected",
            "visits.csv:2:",
            "(weight_kg)",
            "visits.csv:3:",
            "(birth_date)",
            "no-header.csv")
        .doesNotContain("52998224725", "11144477735", "68O", "1998", "Amarilis");
    assertThat(dir.resolve("out/latest/rejected.csv")).content().contains("68O");
  }
}
