package dev.docket.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonReportTest {
  @TempDir Path dir;

  @Test
  void manyBlocksMakeOneArrayWithGridsAsNumbers() throws IOException {
    Path boards =
        Invocation.write(dir.resolve("boards.csv"), "id,board\n" + "a,010/111/010\n".repeat(9000));

    Invocation.run("check", boards, "--output", dir.resolve("out"), "--reports", "json");

    JsonNode all = new ObjectMapper().readTree(dir.resolve("out/latest/lights-out.json").toFile());
    assertThat(all.size()).isEqualTo(9000);
    assertThat(all.get(8999).get("board")).hasToString("[[0,1,0],[1,1,1],[0,1,0]]");
    assertThat(all.get(0).get("solution")).hasToString("[[0,0,0],[0,1,0],[0,0,0]]");
    assertThat(all.get(0).get("taps")).hasToString("1");
  }
}
