package dev.docket.clinic;

import static dev.docket.clinic.Clinic.WEIGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.clinic.store.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryFileTest {
  /** The first two nights of {@link ThreeNightsTest}. It is never made again. */
  private static final Path VERSION_1 =
      Path.of("src/test/resources/dev/docket/clinic/version-1.db");

  private static final Path VERSION_2 =
      Path.of("src/test/resources/dev/docket/release/1.1.0/clinic/clinic.db");

  private Clinic clinic;

  @BeforeEach
  void open(@TempDir Path dir) {
    clinic = new Clinic(dir);
    clinic.receive("a.csv", WEIGHTS, "A,2026-10-02,66.0");
  }

  @Test
  void aVersionOneHistoryGivesTheThirdNightsList() throws IOException {
    Files.copy(VERSION_1, clinic.history());

    clinic.night("2026-10-25", "--keep", "name");

    assertThat(clinic.rows("follow-up.csv", "name", "priority"))
        .containsExactly("Dora confirm-outcome", "Clara overdue", "Elisa next-visit");
    assertThat(clinic.verdicts("verdict", "kg_per_week")).containsExactly("normal 0.50");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyItsOwnerCanReadItEvenAfterARestore() throws IOException {
    clinic.run("2026-10-25");
    assertThat(permissions()).isEqualTo("rw-------");

    Files.setPosixFilePermissions(clinic.history(), PosixFilePermissions.fromString("rw-r--r--"));
    clinic.run("2026-10-25");
    assertThat(permissions()).isEqualTo("rw-------");
  }

  @Test
  void theSameFileReadTwiceAddsNothing() throws Exception {
    clinic.run("2026-10-25");
    clinic.run("2026-10-26");

    try (History history = History.openToRead(clinic.history(), List.of("id"))) {
      assertThat(history.find(List.of("A")).orElseThrow().entries()).hasSize(1);
    }
  }

  @Test
  void aNewerHistoryIsRefusedUntouched() throws Exception {
    Files.copy(VERSION_1, clinic.history());
    execute("PRAGMA user_version = 999");

    assertRefusedUntouched(2, "newer docket");
  }

  @Test
  void anotherProgramsDatabaseIsRefusedUntouched() throws Exception {
    execute("CREATE TABLE invoice (total)");

    assertRefusedUntouched(2, "is not a docket history");
  }

  @Test
  void whatAKilledFirstRunLeftIsUsedByTheNext() throws Exception {
    Path live = clinic.folder().resolve("live.db");
    try (Connection db = DriverManager.getConnection("jdbc:sqlite:" + live);
        Statement sql = db.createStatement()) {
      sql.executeUpdate("PRAGMA cache_size = 10; BEGIN; CREATE TABLE t AS SELECT randomblob(1e6)");
      Files.copy(live, clinic.history());
      Files.copy(Path.of(live + "-journal"), Path.of(clinic.history() + "-journal"));
    }
    assertThat(Files.readAllBytes(clinic.history())).startsWith(new byte[100]);

    assertThat(clinic.run("2026-10-25").status()).isZero();
    assertThat(query("SELECT patient FROM weighings")).containsExactly("A");
  }

  @Test
  void aFileOfZerosWithNoJournalIsRefusedUntouched() throws IOException {
    Files.write(clinic.history(), new byte[8192]);

    assertRefusedUntouched(2, "is not a docket history");
  }

  @Test
  void aTextFileIsRefusedUntouched() throws IOException {
    Files.writeString(clinic.history(), "id,weight\n".repeat(50));

    assertRefusedUntouched(2, "is not a docket history");
  }

  @Test
  void aHistoryThatWasCutShortAsksForTheBackup() throws IOException {
    Files.write(clinic.history(), Arrays.copyOf(Files.readAllBytes(VERSION_1), 6000));

    assertRefusedUntouched(3, "restore it from a backup");
  }

  @ParameterizedTest
  @ValueSource(strings = {"weight_kg = '65,5'", "lmp = '01/05/2026'", "flags = ''", "age = 'x'"})
  void aVersionOnePatientSpoiltByHandIsSetAside(String edit) throws Exception {
    Files.copy(VERSION_1, clinic.history());
    execute(
        "UPDATE record SET "
            + edit
            + " WHERE patient = (SELECT number FROM patient WHERE key = 'D')");

    Invocation night = clinic.run("2026-10-25", "--keep", "name");

    assertThat(night.status()).isOne();
    assertThat(night.out()).contains("damaged records of 1 patient", ": D.");
    assertThat(clinic.rows("follow-up.csv", "name")).containsExactly("Clara", "Elisa");
    assertThat(query("SELECT version FROM unmigrated")).containsExactly("1");
    assertThat(Invocation.run("forget", clinic.job(), "D").status()).isZero();
    assertThat(query("SELECT version FROM unmigrated")).isEmpty();
  }

  @Test
  void aHistoryInsideTheInputFolderIsNotAnInput() throws IOException {
    for (int night = 0; night < 2; night++) {
      String inside = clinic.folder().resolve("in/clinic.db").toString();
      assertThat(clinic.run("2026-10-25", "--history", inside).status()).isZero();
      assertThat(Invocation.summary(clinic.latest()).get("files").findValuesAsText("status"))
          .containsOnlyOnce("read")
          .containsOnly("read", "skipped");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE record SET weight_kg = '96.0'",
        "UPDATE record SET weight_kg = x'ff00'",
        "UPDATE list_state SET priority = 'act'",
        "DELETE FROM label"
      })
  void aPatientSpoiltByHandIsSetAsideAndNotMisread(String edit) throws Exception {
    clinic.receive("a.csv", WEIGHTS, "A,2026-08-02,66.0", "B,2026-08-02,70.0");
    clinic.run("2026-10-25");
    execute(edit + " WHERE patient = (SELECT number FROM patient WHERE key = 'A')");
    clinic.receive("a.csv", WEIGHTS, "A,2026-10-26,67.0");

    for (String night : List.of("2026-10-26", "2026-10-27")) {
      Invocation run = clinic.run(night);
      assertThat(run.status()).isOne();
      assertThat(run.out()).contains("damaged records of 1 patient", ": A.");
      assertThat(clinic.rows("follow-up.csv", "id")).contains("B");
    }
    assertThat(query("SELECT patient || ' ' || weight_kg FROM weighings"))
        .containsExactlyInAnyOrder("A 67.0", "B 70.0");
    assertThat(query("SELECT visit_date FROM record")).hasSize(3);
    assertThat(Invocation.run("patient", clinic.job(), "A").err()).contains("damaged records");

    assertThat(Invocation.run("forget", clinic.job(), "A").status()).isZero();
    assertThat(query("SELECT weight_kg FROM record")).containsExactly("70.0");
    assertThat(clinic.run("2026-10-28").status()).isZero();
  }

  @Test
  void aVersionTwoPatientWithAFlippedBitIsSetAsideWithHerBytes() throws Exception {
    Files.copy(VERSION_2, clinic.history());
    String hers = " FROM patient WHERE key = '00000090085'";
    byte[] data = HexFormat.of().parseHex(query("SELECT hex(data)" + hers).get(0));
    data[data.length / 2] ^= 1;
    String spoilt = HexFormat.of().withUpperCase().formatHex(data);
    execute("UPDATE patient SET data = x'" + spoilt + "' WHERE key = '00000090085'");
    clinic.receive("a.csv", "CPF,team,visit_date,weight_kg", "00000090166,North,2026-10-24,71");

    Invocation night =
        clinic.run(
            "2026-10-25",
            "--patient-key",
            "CPF",
            "--group-by",
            "team",
            "--per-group",
            "--reports",
            "csv,html");

    assertThat(night.status()).isOne();
    assertThat(night.out()).contains("damaged records of 1 patient", ": 00000090085.");
    assertThat(clinic.list()).isNotEmpty();
    assertThat(query("SELECT hex(records) FROM unmigrated")).containsExactly(spoilt);
    try (Stream<Path> files = Files.walk(clinic.latest().toRealPath())) {
      assertThat(files.filter(file -> file.toString().matches("(?i).*north.report.html")))
          .singleElement()
          .satisfies(
              page ->
                  assertThat(Files.readString(page))
                      .contains("damaged records")
                      .doesNotContain("00000090085"));
    }
  }

  @Test
  void forgetErasesAPatientWhomNoRunHasYetFoundSpoilt() throws Exception {
    clinic.run("2026-10-25");
    execute("UPDATE record SET weight_kg = '96.0'");

    assertThat(Invocation.run("forget", clinic.job(), "A").status()).isZero();
    assertThat(query("SELECT number FROM record UNION ALL SELECT number FROM patient")).isEmpty();
  }

  @Test
  void theViewsShowWhatStands() throws Exception {
    clinic.receive("a.csv", WEIGHTS, "A,2026-08-02,66.0", "A,2026-08-09,76.5", "A,2026-08-16,99");
    clinic.run("2026-10-24");
    clinic.receive("b.csv", WEIGHTS, "A,2026-08-09,67.5");
    clinic.receive("c.csv", "id,contact_date,reached,contact_note", "A,2026-10-25,no,it's off");
    Invocation.run("void", clinic.job(), "A", "2026-08-16");
    clinic.run("2026-10-25");

    assertThat(
            query(
                "SELECT concat_ws(' ', patient, visit_date, weight_kg, file, line) FROM weighings"))
        .containsExactly("A 2026-08-02 66.0 a.csv 2", "A 2026-08-09 67.5 b.csv 2");
    assertThat(query("SELECT concat_ws(' ', patient, contact_date, reached, note) FROM calls"))
        .containsExactly("A 2026-10-25 0 it's off");
    assertThat(query("SELECT concat_ws(' ', patient, priority, reasons, since) FROM follow_up"))
        .isNotEmpty()
        .isEqualTo(clinic.rows("follow-up.csv", "id", "priority", "reasons", "since"));
  }

  @Test
  void aRepeatedNightRewritesNoRecord() throws Exception {
    clinic.run("2026-10-25");
    for (String table : List.of("record", "label", "list_state")) {
      execute(
          "CREATE TRIGGER no_%s BEFORE INSERT ON %s BEGIN SELECT raise(ABORT, 'written'); END"
              .formatted(table, table));
    }

    assertThat(clinic.run("2026-10-25").status()).isZero();
  }

  @Test
  void aMigrationGivesItsFreeSpaceBack() throws Exception {
    Files.copy(VERSION_1, clinic.history());

    clinic.run("2026-10-25");

    assertThat(query("PRAGMA user_version")).containsExactly("3");
    assertThat(query("PRAGMA freelist_count")).containsExactly("0");
  }

  @Test
  void readingAVersionOneHistoryLeavesEveryByteAsItWas() throws IOException {
    Files.copy(VERSION_1, clinic.history());

    try (History history = History.openToRead(clinic.history(), List.of("id"))) {
      assertThat(history.patients().count()).isEqualTo(5);
    }

    assertThat(clinic.history()).hasSameBinaryContentAs(VERSION_1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"deleted", "emptied", "swapped"})
  void aLostHistoryFailsTheRunUntilItsBackupIsRestored(String mishap) throws IOException {
    assertThat(clinic.run("2026-10-25").status()).isZero();
    byte[] backup = Files.readAllBytes(clinic.history());
    switch (mishap) {
      case "deleted" -> Files.delete(clinic.history());
      case "emptied" -> Files.write(clinic.history(), new byte[0]);
      default -> Files.write(clinic.history(), Files.readAllBytes(VERSION_1));
    }

    Invocation next = clinic.run("2026-10-26");
    assertThat(next.status()).isOne();
    assertThat(next.out())
        .contains("this job's last run had", "put the latest backup in its place");

    Files.write(clinic.history(), backup);
    assertThat(clinic.run("2026-10-27").status()).isZero();
  }

  @Test
  void aMigratedHistoryJoinsTheSpellingsOfOneKeyAndThenKeepsItsColumns() throws Exception {
    Files.copy(VERSION_1, clinic.history());
    execute("UPDATE patient SET key = '10421149' WHERE key = 'C'");
    execute("UPDATE patient SET key = '4471.0' WHERE key = 'D'");
    execute("INSERT INTO patient VALUES (9, '00010421149', '', NULL)");
    clinic.receive(
        "a.csv",
        "CPF,visit_date,weight_kg",
        "000.104.211-49,2026-10-24,71",
        "4471,2026-10-01,73.5");

    clinic.run("2026-10-25", "--patient-key", "CPF");

    assertThat(clinic.verdicts("gain_kg")).containsExactly("11.00", "13.50");
    assertThat(clinic.summary("/history/patients")).isEqualTo("5");
    assertThat(clinic.run("2026-10-26").status()).isEqualTo(2);
  }

  @Test
  void aMigratedIdThatACpfColumnFeedsGetsItsZerosBack() throws Exception {
    Files.copy(VERSION_1, clinic.history());
    execute("UPDATE patient SET key = '10421149' WHERE key = 'C'");
    clinic.receive("a.csv", "CPF,visit_date,weight_kg", "10421149,2026-10-24,71");

    clinic.run("2026-10-25");

    assertThat(clinic.verdicts("gain_kg")).containsExactly("11.00");
  }

  private void assertRefusedUntouched(int status, String reason) throws IOException {
    byte[] before = Files.readAllBytes(clinic.history());
    for (Invocation run :
        List.of(clinic.run("2026-10-25"), Invocation.run("forget", clinic.job(), "A"))) {
      assertThat(run.status()).as(run.err()).isEqualTo(status);
      assertThat(run.err()).contains(reason);
    }
    assertThat(clinic.history()).hasBinaryContent(before);
    assertThat(clinic.latest()).doesNotExist();
  }

  private String permissions() throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(clinic.history()));
  }

  private void execute(String statement) throws SQLException {
    try (Connection db = connect();
        Statement sql = db.createStatement()) {
      sql.execute(statement);
    }
  }

  private List<String> query(String query) throws SQLException {
    List<String> values = new ArrayList<>();
    try (Connection db = connect();
        Statement sql = db.createStatement();
        ResultSet rows = sql.executeQuery(query)) {
      while (rows.next()) {
        values.add(rows.getString(1));
      }
    }
    return values;
  }

  private Connection connect() throws SQLException {
    return DriverManager.getConnection("jdbc:sqlite:" + clinic.history());
  }
}
