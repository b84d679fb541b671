package dev.docket.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.SourceFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Properties of all files. Each file comes from its own seed, which a failure names. */
class RandomFilesTest {
  private static final int FILES = Integer.getInteger("docket.randomFiles", 150);

  /** How many bytes of a large file are read at a time. */
  private static final int FIRST_READ = 1 << 15;

  private Desk desk;

  @BeforeEach
  void open(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  /** Neighbouring seeds start Random with much the same numbers. */
  private static Random random(int seed) {
    return new Random(new SplittableRandom(seed).nextLong());
  }

  @ParameterizedTest
  @EnumSource
  void recordsInAnyDialectAreReadBack(RandomFile.Format format) {
    for (int seed = 0; seed < FILES; seed++) {
      RandomFile file = RandomFile.any(random(seed), format);
      int blockBytes = 1 + seed % 300;

      Seen seen = desk.write(file.name, file.bytes()).readIn(blockBytes, file.name);

      String about = about(seed, file.bytes());
      assertThat(seen.records).as(about).isEqualTo(file.records());
      assertThat(seen.statuses()).as(about).containsExactly(file.name + " read");
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyUndamagedLineIsReadAsIfNothingHadHappened(
      RandomFile.Format format, @TempDir Path folder) {
    for (int seed = 0; seed < FILES; seed++) {
      Random random = random(seed);
      RandomFile file = RandomFile.plain(random, format);
      Damage.Result damaged = Damage.toSomeRecords(file, random);

      Seen seen = desk.write(file.name, damaged.bytes()).read(file.name);
      String text = new String(damaged.bytes(), file.charset);
      if (file.charset.equals(StandardCharsets.UTF_8) && text.contains("\uFFFD")) {
        // A byte that is not UTF-8 misleads the guess, so the job has to name the encoding.
        assertThat(seen.cases)
            .as(about(seed, damaged.bytes()))
            .noneMatch(subject -> subject.id().matches(".*[ÃÂ].*"));
        seen =
            new Desk(folder)
                .set("encoding", "utf-8")
                .write(file.name, damaged.bytes())
                .read(file.name);
      }

      assertThat(seen.records).as(about(seed, damaged.bytes())).containsAll(damaged.spared());
    }
  }

  @ParameterizedTest
  @EnumSource
  void damageAnywhereEndsInRecordsOrAReasonAndNeverInAnException(RandomFile.Format format) {
    for (int seed = 0; seed < FILES; seed++) {
      Random random = random(seed);
      RandomFile file = RandomFile.any(random, format);
      byte[] damaged = Damage.anywhere(file, random);

      Seen seen = desk.write(file.name, damaged).read(file.name);

      String about = about(seed, damaged);
      SourceFile report = seen.file();
      if (report.status().isFault()) {
        assertThat(report.remarks()).as(about).isNotEmpty();
      }
      assertThat(seen.cases).as(about).noneMatch(subject -> subject.id().contains("\uFFFD"));
      assertThat(seen.records).as(about).map(RandomFilesTest::lineOf).isSorted();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aBlockMayEndAfterAnyRecord(RandomFile.Format format) {
    RandomFile file = RandomFile.any(random(1), format);
    desk.write(file.name, file.bytes());
    for (int blockBytes = 1; blockBytes < 400; blockBytes++) {
      assertThat(desk.readIn(blockBytes, file.name).records).isEqualTo(file.records());
    }
  }

  @Test
  void aReadMayEndAtAnyByte() {
    String header = "id,height,weight\r\n";
    String records = "\"a\r\n\"\"é\",1.6,60\r\nb€,\"1.7\",61\r\n";
    // A title of growing length pushes each byte in turn across the end of the first read.
    for (int length = FIRST_READ - 80; length <= FIRST_READ; length++) {
      desk.write("f.csv", "t".repeat(length) + "\r\n" + header + records);

      assertThat(desk.readIn(1, "f.csv").records)
          .containsExactly("3 a\r\n\"é 1.6 60", "5 b€ 1.7 61");
    }
  }

  private static String about(int seed, byte[] file) {
    return "seed " + seed + "\n" + new String(file, ISO_8859_1);
  }

  private static long lineOf(String record) {
    return Long.parseLong(record.substring(0, record.indexOf(' ')));
  }
}
