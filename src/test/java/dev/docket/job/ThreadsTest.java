package dev.docket.job;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreadsTest {
  private static final String KEYS =
      "\"reports\": [\"csv\", \"jsonl\", \"html\"], \"keep\": \"note\", \"groupBy\": \"unit\", \"threads\": ";

  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource({"1,1", "2,1", "7,13", "3,64", "4,997"})
  void noByteOfOutputDependsOnThreadsOrOnWhereBlocksAreCut(int threads, int blockBytes)
      throws IOException {
    writeDamagedInput();
    Publication whole = Jobs.run(Jobs.job(dir, "night", KEYS + 1), Jobs.FORMATS, 1 << 20);
    Path expected = whole.latest().toRealPath();

    Path actual =
        Jobs.run(Jobs.job(dir, "night", KEYS + threads), Jobs.FORMATS, blockBytes).latest();

    assertThat(whole.summary().cases()).isGreaterThan(1000);
    assertThat(whole.summary().rejected()).isGreaterThan(100);
    assertThat(Invocation.names(actual)).isEqualTo(Invocation.names(expected)).hasSize(9);
    for (String name : Invocation.names(expected)) {
      assertThat(actual.resolve(name)).hasSameBinaryContentAs(expected.resolve(name));
    }
  }

  @Test
  void groupsPastTheLimitAreCountedTogether() throws IOException {
    Invocation.write(
        dir.resolve("in/parcels.csv"),
        IntStream.range(0, 1200)
            .mapToObj(i -> "u" + i + ",100\n")
            .collect(Collectors.joining("", "unit,parcel_grams\n", "")));

    Path run = Jobs.run(Jobs.job(dir, "night", KEYS + 2), Jobs.FORMATS, 100).latest();

    JsonNode parcels = Invocation.summary(run).at("/evaluators/parcel");
    assertThat(parcels.get("groups")).hasSize(1000);
    assertThat(parcels.at("/other_groups/light").asInt()).isEqualTo(200);
  }

  private void writeDamagedInput() throws IOException {
    Random random = new Random(11);
    List<String> notes =
        List.of(
            "plain",
            "\"two\nlines\"",
            "\"a \"\"word\"\"\"",
            "ação",
            "",
            "\"never closed",
            "\"a\"b",
            "one,more");
    for (int file = 0; file < 4; file++) {
      StringBuilder csv =
          new StringBuilder("id,unit,height_m,pre_weight_kg,weight_kg,weeks,note\n");
      for (int row = 0; row < 350; row++) {
        csv.append(
            "%d,U%d,1.%d,%d,%d.5,%d,%s%s"
                .formatted(
                    row,
                    random.nextInt(5),
                    50 + random.nextInt(30),
                    50 + random.nextInt(30),
                    60 + random.nextInt(30),
                    10 + random.nextInt(30),
                    notes.get(random.nextInt(random.nextInt(3) == 0 ? notes.size() : 5)),
                    file % 2 == 0 ? "\n" : "\r\n"));
      }
      Invocation.write(dir.resolve("in/visits-" + file + ".csv"), csv.toString());
    }
    Invocation.write(
        dir.resolve("in/mixed.jsonl"),
        "{\"pens\": \"1111/1100/1100/0000\"}\n{\"board\": \"110/1\n{\"board\": \"110/100\"}\n"
            .repeat(40));
  }
}
