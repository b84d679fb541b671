package dev.docket.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
  private static final String NOISE = "\"\"\"\",;\t|\n\r{}[]:\\ 0x\0";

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
  void recordsInAnyDialectAreReadBack(RandomFile.Shape shape) {
    for (int seed = 0; seed < FILES; seed++) {
      RandomFile file = new RandomFile(random(seed), shape, false);
      Seen seen = desk.write(file.name, file.bytes()).readIn(1 + seed % 300, file.name);
      String about = "seed " + seed + "\n" + String.join("", file.pieces);
      assertThat(seen.records).as(about).isEqualTo(file.records());
      assertThat(seen.statuses()).as(about).containsExactly(file.name + " read");
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyUndamagedLineIsReadAsIfNothingHadHappened(RandomFile.Shape shape) {
    for (int seed = 0; seed < FILES; seed++) {
      Random random = random(seed);
      RandomFile file = new RandomFile(random, shape, true);
      StringBuilder bytes = new StringBuilder();
      List<String> intact = new ArrayList<>();
      boolean settled = false;
      for (int i = 0; i < file.pieces.size(); i++) {
        String piece = new String(file.pieces.get(i).getBytes(file.charset), ISO_8859_1);
        boolean isRecord = !file.meanings.get(i).isEmpty();
        boolean accented = piece.chars().anyMatch(c -> c > 127);
        // The first accent is spared, as it says what the encoding is.
        if (isRecord && (settled || !accented) && random.nextInt(5) == 0) {
          String line = piece.substring(0, piece.length() - file.lineEnd.length());
          piece = damage(line, random) + " " + file.lineEnd;
        } else if (isRecord) {
          intact.add(RandomFile.breaksIn(bytes.toString()) + 1 + " " + file.meanings.get(i));
        }
        settled |= accented;
        bytes.append(piece);
      }
      Seen seen = desk.write(file.name, bytes.toString().getBytes(ISO_8859_1)).read(file.name);
      assertThat(seen.records).as("seed " + seed + "\n" + bytes).containsAll(intact);
    }
  }

  @ParameterizedTest
  @EnumSource
  void damageAnywhereEndsInRecordsOrAReasonAndNeverInAnException(RandomFile.Shape shape) {
    for (int seed = 0; seed < FILES; seed++) {
      Random random = random(seed);
      RandomFile file = new RandomFile(random, shape, false);
      byte[] bytes = file.bytes();
      for (int i = random.nextInt(8); i >= 0; i--) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
      }
      String text = damage(damage(new String(bytes, ISO_8859_1), random), random);
      Seen seen = desk.write(file.name, text.getBytes(ISO_8859_1)).read(file.name);
      assertThat(!seen.file().status().isFault() || !seen.file().remarks().isEmpty())
          .as("seed " + seed + " gives a reason for any fault")
          .isTrue();
      assertThat(seen.cases)
          .as("seed " + seed)
          .noneMatch(subject -> subject.id().contains("\uFFFD"));
      assertThat(
              seen.records.stream().map(record -> Long.valueOf(record.split(" ", 2)[0])).toList())
          .as("seed " + seed)
          .isSorted();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aBlockMayEndAfterAnyRecord(RandomFile.Shape shape) {
    RandomFile file = new RandomFile(random(1), shape, false);
    desk.write(file.name, file.bytes());
    for (int blockBytes = 1; blockBytes < 400; blockBytes++) {
      assertThat(desk.readIn(blockBytes, file.name).records).isEqualTo(file.records());
    }
  }

  @Test
  void aReadMayEndAtAnyByte() {
    String records = "\"a\r\n\"\"é\",1.6,60\r\nb€,\"1.7\",61\r\n";
    for (int shift = 0; shift <= records.length() + 4; shift++) {
      // The title pushes each byte of the records in turn across the end of the first large read.
      String title = "t".repeat((1 << 15) + 256 - 22 - shift) + "\r\n";
      assertThat(
              desk.write("f.csv", title + "id,height,weight\r\n" + records)
                  .readIn(1, "f.csv")
                  .records)
          .containsExactly("3 a\r\n\"é 1.6 60", "5 b€ 1.7 61");
    }
  }

  /** Cuts the end off, drops a few bytes, or inserts a few. */
  private static String damage(String text, Random random) {
    if (text.isEmpty()) {
      return text;
    }
    int at = random.nextInt(text.length());
    String start = text.substring(0, at);
    return switch (random.nextInt(4)) {
      case 0 -> start;
      case 1 -> start + text.substring(Math.min(text.length(), at + 1 + random.nextInt(4)));
      default -> start + NOISE.charAt(random.nextInt(NOISE.length())) + text.substring(at);
    };
  }
}
