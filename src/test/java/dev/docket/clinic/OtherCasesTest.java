package dev.docket.clinic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.input.shape.ShapeRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A job with a history may hold cases that it does not store. */
class OtherCasesTest {
  @TempDir Path folder;

  @Test
  void theyKeepTheirPlaceAmongTheVisitsOfOneFile() throws IOException {
    String visit =
        "{\"id\":\"%s\",\"height_cm\":160,\"pre_weight_kg\":60,\"weight_kg\":%d,\"lmp\":\"2026-01-01\",\"visit_date\":\"2026-05-21\"}\n";
    String layout = "{\"id\":\"%s\",\"pens\":\"%s\"}\n";
    StringBuilder lines = new StringBuilder();
    List<String> reserves = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      lines.append(visit.formatted("w" + i, i == 900 ? 640 : 64));
      lines.append(layout.formatted("r" + i, i == 899 ? "1/10" : "1010/0101/1010/0101"));
      reserves.add("r" + i);
    }
    reserves.remove("r899");
    Path file = Invocation.write(folder.resolve("mixed.jsonl"), lines.toString());

    ShapeRun run = ShapeRun.check(file, "--history", folder.resolve("h.db").toString());

    assertThat(run.rows("pen-layout.csv", "id")).isEqualTo(reserves);
    assertThat(run.verdicts("gain_kg")).hasSize(999).containsOnly("4");
    assertThat(run.rejections("id")).containsExactly("r899", "w900");
  }
}
