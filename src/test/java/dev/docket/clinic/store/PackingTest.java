package dev.docket.clinic.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.WeightCheck;
import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.FactsCodec;
import dev.docket.clinic.scratch.SortedSpool;
import dev.docket.core.Decimal;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackingTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0",
        "0.05",
        "-0.50",
        "65.0",
        "999999999999999999",
        "-0.123456789012345678",
        "59.0230070312345678901234"
      })
  void aDecimalKeepsItsValueAndItsScale(String text) {
    byte[] packed = new ByteWriter().decimal(Decimal.parse(text)).take();

    assertThat(new ByteReader(packed).decimal()).hasToString(text);
    assertThat(new ByteReader(packed).text()).isEqualTo(text);
  }

  @Test
  void everyPartOfARecordComesBack() {
    LocalDate day = LocalDate.of(1969, 12, 30);
    Weight pounds = new Weight(Decimal.parse("58.9670081"), true);
    Dating dating = new Dating(day, day.plusDays(1), day.plusDays(2), 171, true);
    Visit visit =
        new Visit(Decimal.ONE, pounds, pounds, dating, day.plusDays(3), 2, 17, day.plusDays(4096));
    RecordFault fault =
        new RecordFault("code", "field", "válue", true, day.plusDays(5), Decimal.ONE);
    Facts facts =
        new Facts(
            visit,
            day.plusDays(6),
            PregnancyOutcome.LOSS,
            day.plusDays(7),
            fault,
            Facts.NO_WEIGHT,
            new WeightCheck(day, Decimal.ONE, true));
    ByteWriter out = new ByteWriter();

    FactsCodec.write(facts, out);

    assertThat(FactsCodec.readFacts(new ByteReader(out.take()))).isEqualTo(facts);
  }

  @ParameterizedTest
  @ValueSource(longs = {10_000, 100_000_000})
  void aSpoolSortsWhetherOrNotItFitsInMemory(long memory) {
    Random random = new Random(1);
    List<byte[]> items = new ArrayList<>();
    try (SortedSpool spool = new SortedSpool(memory)) {
      for (int i = 0; i < 3000; i++) {
        byte[] item = new byte[i % 1000 == 0 ? 100_000 : random.nextInt(12)];
        for (int at = 0; at < item.length; at++) {
          item[at] = (byte) (random.nextInt(3) - 1);
        }
        items.add(item);
        spool.add(item);
      }
      items.sort(Arrays::compareUnsigned);

      for (int again = 0; again < 2; again++) {
        List<byte[]> sorted = new ArrayList<>();
        spool.forEach(sorted::add);
        assertThat(sorted.toArray(new byte[0][])).isDeepEqualTo(items.toArray(new byte[0][]));
      }
    }
  }

  @Test
  void aWindowsShareIsAddressedAsAPath() {
    assertThat(Database.address(URI.create("file://server/share/my%20clinic.db")))
        .isEqualTo("file:////server/share/my%20clinic.db");
  }

  @Test
  void aConnectionSyncsItsCommitsAndChecksForeignKeys(@TempDir Path dir) throws IOException {
    try (Database database = new Database(Files.createFile(dir.resolve("a?b.db")))) {
      assertThat(database.integer("PRAGMA synchronous")).isEqualTo(3);
      assertThat(database.integer("PRAGMA foreign_keys")).isOne();
    }
  }

  @Test
  void onlyTheNativeCodeOfProcessesThatHaveEndedIsRemoved(@TempDir Path dir) throws IOException {
    Path own =
        Files.createDirectory(dir.resolve("docket-sqlite-" + ProcessHandle.current().pid() + "-1"));
    Path left = Files.createDirectory(dir.resolve("docket-sqlite-999999999-1"));
    Files.createFile(left.resolve("sqlitejdbc.dll"));

    NativeLibrary.removeLeftovers(own);

    assertThat(own).exists();
    assertThat(left).doesNotExist();
  }
}
