package dev.docket.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.job.folder.RunFolder;
import dev.docket.job.folder.RunStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class PrivacyTest {
  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          true  | a.csv   | id,pre_weight_kg,height_m,weeks,weight_kg~a,60,1.6,20,65 |
          true  | a.csv   | id,pre_weight_kg,height_m,weeks,weight_kg~a,60,1.6,20,x  |
          false | a.csv   | id,pre_weight_kg,height_m,weeks,weight_kg~a,60,1.6,20,65 | ,"private":false
          true  | a.csv   | who,what~Ana,pregnant                                    |
          false | a.csv   | who,what~Ana,pregnant                                    | ,"evaluator":"lights-out"
          false | a.csv   | id,board~a,010/111/010                                   |
          false | a.csv   | id,board~a,010/111/010~b,x~"c                            |
          false | a.csv   | id,board~b,01/1x1                                        |
          true  | a.csv   | id,board~a,010/111/010                                   | ,"private":true
          true  | a.csv   | id,board~a,010/111/010                                   | ,"history":"h.db"
          false | a.jsonl | {"board":"010/111/010"}~{"boa                            |
          true  | a.jsonl | {"board":"010/111/010"}~{"pre_weight_kg":60,"height_m":1.6,"weeks":20,"weight_kg":"x"} |
          """)
  void aRunIsPrivateIfItMayHoldAPatient(boolean closed, String file, String lines, String keys)
      throws Exception {
    Invocation.write(dir.resolve("in").resolve(file), lines.replace('~', '\n') + "\n");
    Path out = Files.createDirectory(dir.resolve("out"));
    Files.setAttribute(out, "unix:mode", 02775);
    String job = "{\"inputs\":[\"in\"],\"output\":\"out\"" + (keys == null ? "" : keys) + "}";

    Invocation.run("run", Invocation.write(dir.resolve("job.json"), job));

    assertThat(mode(out.resolve("latest")))
        .isEqualTo(closed ? 0700 : mode(Files.createDirectory(out.resolve("usual"))));
    assertThat(mode(out.resolve("latest/rejected.csv")))
        .isEqualTo(closed ? 0600 : mode(Files.createFile(out.resolve("usual.csv"))));
  }

  @Test
  void theDraftIsOutOfReachFromTheStart() throws Exception {
    RunStore store =
        new RunStore(dir, "job", Optional.empty(), Optional.empty(), OptionalInt.empty());
    try (RunFolder folder = RunFolder.begin(store, Instant.EPOCH)) {
      assertThat(mode(dir.resolve(dir.relativize(folder.draft()).getName(0)))).isEqualTo(0700);
    }
  }

  private static int mode(Path path) throws IOException {
    return (int) Files.getAttribute(path, "unix:mode") & 07777;
  }
}
