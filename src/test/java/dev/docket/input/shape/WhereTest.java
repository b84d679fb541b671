package dev.docket.input.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WhereTest {
  @TempDir Path folder;
  private Path inputs;

  @BeforeEach
  void writeAFileWithoutTheColumn() throws IOException {
    inputs = folder.resolve("in");
    Invocation.write(
        inputs.resolve("a.csv"), "id,height_m,pre_weight_kg,weight_kg\nana,1.6,60,72\n");
  }

  @Test
  void rowsThatDoNotMatchAreContextEvenIfTheyAreBad() throws IOException {
    Invocation.write(
        inputs.resolve("b.csv"),
        "id,Sex,height_m,pre_weight_kg,weight_kg\nbia,f,1.6,60,72\nrui,M,1.8,,80\n");
    Invocation.write(
        inputs.resolve("c.csv"),
        "id,sex,height_m,pre_weight_kg,weight_1,weight_2\nivo,M,1.8,70,80,81\n");
    Invocation.write(
        inputs.resolve("d.csv"), "id,sex,date,code,value\nivo,M,2026-05-21,29463-7,80\n");
    Invocation.write(
        inputs.resolve("e.jsonl"),
        "{\"id\":\"leo\",\"sex\":\"M\",\"height_m\":1.8,\"pre_weight_kg\":70,\"weight_kg\":80}\n");
    ShapeRun run = ShapeRun.check(inputs, "--where", "sex=F");
    assertThat(run.verdicts("id")).containsExactly("ana", "bia");
    assertThat(run.context()).isEqualTo(Map.of("filtered-out", 4));
    assertThat(run.summary().at("/files/0/remarks").toString()).contains("sex");
    assertThat(run.status()).isZero();
  }

  @Test
  void aColumnThatNoFileHasFailsTheRun() throws IOException {
    ShapeRun run = ShapeRun.check(inputs, "--where", "sex=F");
    assertThat(run.status()).isOne();
    assertThat(run.printed().out() + run.printed().err()).contains("No file has the column");
  }
}
