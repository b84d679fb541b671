package dev.docket.clinic;

import static dev.docket.clinic.Clinic.WEIGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The patients are invented. ZULEIDE is erased, and BIA must stay. */
class ErasureHoldsTest {
  private static final String[] TRACES = {"ZULEIDE", "Zuleide", "77.123", "171/111"};
  private static final String HERS = "ZULEIDE,2026-09-18,77.123";
  private static final String OTHERS = "BIA,2026-09-18,65";

  private Clinic clinic;
  private Path inbox;

  @BeforeEach
  void open(@TempDir Path dir) {
    clinic = new Clinic(dir);
    inbox = dir.resolve("in");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anOldFileUnderAnyNameDoesNotBringHerBackButANewExportDoes(boolean onlyNew)
      throws IOException {
    clinic.set("\"onlyNew\": " + onlyNew);
    clinic.receive(
        "a.csv",
        WEIGHTS + ",blood_pressure",
        HERS + ",171/111",
        "ZULEIDE,2026-09-01,7O,",
        "ZULEIDE,2026-09-02,70,5,1,2",
        OTHERS + ",");
    forgetAfterANight();
    assertSheStaysErased();
    Files.move(inbox.resolve("a.csv"), inbox.resolve("copy.csv"));
    assertSheStaysErased();

    clinic.receive("b.csv", WEIGHTS, "ZULEIDE,2026-09-19,66");
    clinic.run("2026-09-20");
    assertThat(clinic.rows("follow-up.csv", "id")).contains("ZULEIDE");
    assertThat(bytes(clinic.history())).doesNotContain("77.123");
  }

  @Test
  void supersededFilesLoseTheirNamesAndStayHarmlessWhenTheyReturn() throws IOException {
    clinic.receive("Zuleide_sep.csv", WEIGHTS, HERS);
    clinic.receive("all.csv", WEIGHTS, HERS, OTHERS);
    clinic.night("2026-09-18");
    clinic.receive("Zuleide_oct.csv", WEIGHTS, "ZULEIDE,2026-09-10,70", HERS);
    clinic.receive("all.csv", WEIGHTS, OTHERS, HERS);
    forgetAfterANight();

    clinic.receive("Zuleide_sep.csv", WEIGHTS, HERS);
    clinic.receive("all.csv", WEIGHTS, HERS, OTHERS);
    clinic.run("2026-09-19");

    assertThat(bytes(clinic.history())).doesNotContain(TRACES);
    assertThat(clinic.rows("follow-up.csv", "id")).containsExactly("BIA");
    assertThat(clinic.rows("rejected.csv", "id")).isEmpty();
  }

  @Test
  void whatWasSetAsideOfHerGoesTooWithItsPressuresAndCounts() throws Exception {
    clinic.receive("a.csv", WEIGHTS + ",blood_pressure", HERS + ",171/111", OTHERS + ",");
    clinic.run("2026-09-18");
    try (Connection db = DriverManager.getConnection("jdbc:sqlite:" + clinic.history());
        Statement sql = db.createStatement()) {
      sql.execute(
          "INSERT INTO practice_counts (patient, number, day) SELECT number, 1, '1999-01-02' FROM patient WHERE key = 'ZULEIDE'");
    }
    assertThat(clinic.run("2026-09-18").status()).as("her checksum fails").isOne();
    assertThat(bytes(clinic.history())).contains("1999-01-02", "171/111");

    forgetAfterANight();

    assertThat(bytes(clinic.history())).doesNotContain("1999-01-02");
    assertSheStaysErased();
  }

  @Test
  void jsonOnOneLineLosesOnlyHerRecord() throws IOException {
    String visit = "{\"id\":\"%s\",\"visit_date\":\"2026-09-18\",\"weight_kg\":%s}";
    clinic.receive(
        "a.json",
        "[" + visit.formatted("ZULEIDE", "77.123") + "," + visit.formatted("BIA", "65") + "]");
    forgetAfterANight();
    assertSheStaysErased();
  }

  @Test
  void theSameLineOfAnotherSheetIsStillRead() throws IOException {
    Files.createDirectories(inbox);
    try (OutputStream out = Files.newOutputStream(inbox.resolve("a.xlsx"));
        Workbook book = new Workbook(out, "test", "1.0")) {
      for (String row : List.of(HERS, OTHERS)) {
        Worksheet sheet =
            book.newWorksheet(row.split(",", -1)[0].equals("BIA") ? "Others" : "Sheet1");
        for (int column = 0; column < 3; column++) {
          sheet.value(0, column, WEIGHTS.split(",", -1)[column]);
          sheet.value(1, column, row.split(",", -1)[column]);
        }
      }
    }
    forgetAfterANight();
    assertSheStaysErased();
    clinic.set("\"sheet\": \"Others\"");
    assertSheStaysErased();
  }

  @Test
  void aLongTableLosesOnlyHerObservations() throws IOException {
    clinic.receive(
        "a.csv",
        "patient,date,code,value,units",
        "ZULEIDE,2026-09-18,29463-7,77.123,kg",
        "ZULEIDE,2026-09-18,18185-9,20,wk",
        "BIA,2026-09-18,29463-7,65,kg",
        "BIA,2026-09-18,18185-9,20,wk");
    forgetAfterANight();
    assertSheStaysErased();
  }

  @Test
  void herFhirResourcesGoWithHerReplacedPatientAndHerDeletions() throws IOException {
    clinic.receive(
        "a.ndjson",
        observation("Zuleide-1", "Zuleide-old", "29463-7", "77.123", "kg"),
        observation("Zuleide-2", "ZULEIDE", "18185-9", "20", "wk"),
        observation("Zuleide-3", "ZULEIDE", "8302-2", "160", "cm"),
        observation("b1", "BIA", "29463-7", "65", "kg"),
        observation("b2", "BIA", "18185-9", "20", "wk"));
    clinic.receive(
        "b.ndjson",
        "{'resourceType':'Patient','id':'ZULEIDE','gender':'female'}".replace('\'', '"'),
        "{'resourceType':'Patient','id':'Zuleide-old','link':[{'type':'replaced-by','other':{'reference':'Patient/ZULEIDE'}}]}"
            .replace('\'', '"'));
    clinic.run("2026-09-18");
    clinic.receive(
        "c.json",
        "{'resourceType':'Bundle','type':'transaction','entry':[{'request':{'method':'DELETE','url':'Observation/Zuleide-3'}}]}"
            .replace('\'', '"'));
    forgetAfterANight();
    assertSheStaysErased();
  }

  @Test
  void sheLeavesHerTeamsFilesAndAnEntryThatWaitsThereIsStillStored() throws IOException {
    Path north = nightWithTeams();
    Path south = north.resolveSibling("South/report.html");
    String southsPage = bytes(south);
    Path worksheet = north.resolve("worksheet.xlsx");
    try (OutputStream out = Files.newOutputStream(north.resolve("worksheet-2.xlsx"));
        Workbook book = new Workbook(out, "test", "1.0")) {
      Worksheet sheet = book.newWorksheet("Calls");
      List<List<String>> rows =
          List.of(
              List.of("id", "contact_date", "contact_note"),
              List.of("ZULEIDE", "2026-09-18", "Zuleide moved"),
              List.of("BIA", "2026-09-18", "comes on Monday"));
      for (int cell = 0; cell < 9; cell++) {
        sheet.value(cell / 3, cell % 3, rows.get(cell / 3).get(cell % 3));
      }
    }
    assertThat(unzipped(worksheet)).contains("ZULEIDE");

    Invocation forget = Invocation.run("forget", clinic.job(), "ZULEIDE");

    assertThat(forget.status()).as(forget.out()).isZero();
    assertThat(forget.out()).doesNotContain("will store her again", "worksheet.xlsx#");
    assertThat(
            unzipped(worksheet)
                + unzipped(north.resolve("worksheet-2.xlsx"))
                + bytes(north.resolve("report.html")))
        .doesNotContain(TRACES);
    assertThat(unzipped(worksheet)).contains("BIA");
    assertThat(bytes(south)).isEqualTo(southsPage);
    assertThat(clinic.run("2026-09-19").status()).isZero();
    assertThat(bytes(clinic.history())).contains("comes on Monday").doesNotContain(TRACES);
    assertThat(bytes(north.resolve("report.html"))).contains("BIA").doesNotContain(TRACES);
  }

  @Test
  void aWorksheetSavedAsOdsIsNamedAndTheNextRunStoresAndRemovesIt() throws IOException {
    Path worksheet = nightWithTeams().resolve("worksheet.ods");
    String rows =
        "id,contact_date,contact_note;ZULEIDE,2026-09-18,Zuleide moved;BIA,2026-09-18,comes on Monday"
            .replace(",", "</p></table-cell><table-cell><p>")
            .replace(";", "</p></table-cell></table-row><table-row><table-cell><p>");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(worksheet))) {
      out.putNextEntry(new ZipEntry("content.xml"));
      out.write(
          ("<table name='Calls'><table-row><table-cell><p>"
                  + rows
                  + "</p></table-cell></table-row></table>")
              .getBytes(StandardCharsets.UTF_8));
    }

    Invocation forget = Invocation.run("forget", clinic.job(), "ZULEIDE");

    assertThat(forget.status()).isOne();
    assertThat(forget.out()).containsSubsequence("could not be changed", worksheet.toString());
    assertThat(forget.out()).containsSubsequence("will store her again", "worksheet.ods#Calls");
    assertThat(clinic.run("2026-09-19").status()).isZero();
    assertThat(bytes(clinic.history())).contains("comes on Monday");
    assertThat(worksheet).doesNotExist();
    assertThat(Invocation.run("forget", clinic.job(), "ZULEIDE").out())
        .contains(clinic.latest().toRealPath().getFileName().toString());
  }

  @Test
  void anOpenWorksheetIsNamedAndLeftAloneAndSoIsTheRunThatCopiesIt() throws IOException {
    Path worksheet = nightWithTeams().resolve("worksheet.xlsx");
    Path lock = Files.createFile(worksheet.resolveSibling("~$worksheet.xlsx"));
    String before = bytes(worksheet);

    Invocation forget = Invocation.run("forget", clinic.job(), "ZULEIDE");

    assertThat(forget.status()).isOne();
    assertThat(forget.out())
        .containsSubsequence("Erased", "could not be changed", worksheet.toString());
    assertThat(bytes(worksheet)).isEqualTo(before);
    clinic.run("2026-09-19");
    Files.delete(lock);
    assertThat(Invocation.run("forget", clinic.job(), "ZULEIDE").out())
        .contains(clinic.latest().toRealPath().getFileName().toString());
    assertThat(unzipped(worksheet)).doesNotContain(TRACES);
  }

  /** Returns the folder of her team. */
  private Path nightWithTeams() {
    clinic.set("\"teams\": \"teams\", \"groupBy\": \"team\"");
    clinic.receive(
        "a.csv",
        WEIGHTS + ",team",
        HERS + ",North",
        OTHERS + ",North",
        "CLARA,2026-09-18,60,South");
    clinic.run("2026-09-18");
    return inbox.resolveSibling("teams/North");
  }

  private static String unzipped(Path workbook) throws IOException {
    StringBuilder text = new StringBuilder();
    try (ZipFile zip = new ZipFile(workbook.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        text.append(new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    return text.toString();
  }

  private static String observation(
      String id, String patient, String code, String value, String unit) {
    return ("{'resourceType':'Observation','id':'%s','status':'final','subject':{'reference':'Patient/%s'},"
            + "'code':{'coding':[{'system':'http://loinc.org','code':'%s'}]},"
            + "'effectiveDateTime':'2026-09-18','valueQuantity':{'value':%s,'unit':'%s'}}")
        .formatted(id, patient, code, value, unit)
        .replace('\'', '"');
  }

  private void forgetAfterANight() throws IOException {
    clinic.run("2026-09-18");
    assertThat(bytes(clinic.history())).contains("ZULEIDE", "77.123");
    assertThat(Invocation.run("forget", clinic.job(), "ZULEIDE").status()).isZero();
    assertThat(bytes(clinic.history()))
        .doesNotContain(TRACES)
        .doesNotContainIgnoringCase("zuleide");
  }

  private void assertSheStaysErased() throws IOException {
    assertThat(clinic.run("2026-09-19").status()).isLessThan(2);
    assertThat(bytes(clinic.history()))
        .doesNotContain(TRACES)
        .doesNotContainIgnoringCase("zuleide");
    assertThat(clinic.rows("follow-up.csv", "id")).containsExactly("BIA");
    assertThat(clinic.rows("rejected.csv", "id")).isEmpty();
    try (Stream<Path> files = Files.list(clinic.latest())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(bytes(file)).as("%s", file).doesNotContain("ZULEIDE", "Zuleide", "77.123");
      }
    }
  }

  private static String bytes(Path file) throws IOException {
    return Files.readString(file, StandardCharsets.ISO_8859_1);
  }
}
