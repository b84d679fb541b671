package dev.docket.clinic.shape.observations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.input.shape.ShapeRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the files of an export say of each other. JSON is written here with single quotes. */
class FhirExportTest {
  private static final String LMP =
      observation("lmp", "8665-2", "03-02", "'valueDateTime':'2026-01-01'");
  private static final String BASELINE =
      LMP
          + observation("h", "8302-2", "03-02", amount(160, "cm"))
          + observation("pre", "56077-1", "03-02", amount(60, "kg"));
  private static final String WEIGHT = observation("w", "29463-7", "05-21", amount(64, "kg"));
  private static final String SYSTOLIC = amount(165, "mm[Hg]");
  private static final String DIASTOLIC = amount(112, "mm[Hg]");
  private static final String PANEL =
      observation(
          "bp",
          "85354-9",
          "05-30",
          "'component':[{%s,%s},{%s,%s}]"
              .formatted(code("8480-6"), SYSTOLIC, code("8462-4"), DIASTOLIC));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"id", "cpf"})
  void aChainOfReplacedPatientsIsOneWoman(String key) throws IOException {
    String patient =
        "{'resourceType':'Patient','id':'%s','identifier':[{'system':'urn:cpf','value':'%s'}],'link':[%s]}\n";
    String link = "{'type':'replaced-by','other':{'reference':'Patient/%s'}}";
    Path job = folder.resolve("job.json");
    Invocation.write(
        job,
        "{'inputs':'in','output':'runs','history':'h.db','patientKey':['%s']}"
            .formatted(key)
            .replace('\'', '"'));
    write(
        "a.ndjson", BASELINE.replace("/ana", "/old") + patient.formatted("old", "11144477735", ""));
    Invocation.run("run", job.toString(), "--as-of", "2026-06-01");
    write(
        "a.ndjson",
        WEIGHT
            + PANEL
            + patient.formatted("old", "11144477735", link.formatted("mid"))
            + patient.formatted("mid", "12345678909", link.formatted("ana"))
            + patient.formatted("ana", "52998224725", ""));
    Invocation.run("run", job.toString(), "--as-of", "2026-06-01");
    assertThat(Files.readAllLines(folder.resolve("runs/latest/follow-up.csv")))
        .hasSize(2)
        .last()
        .asString()
        .contains("ana", "165/112")
        .doesNotContain("not-assessed");
  }

  @Test
  void aSheetsUltrasoundOutranksALaterDueDate() throws IOException {
    write("a.csv", "id,height_cm,pre_weight_kg,ultrasound_due_date\nana,160,60,2026-10-15\n");
    night();
    write("a.csv", "id,visit_date,weight_kg,due_date\nana,2026-05-21,64,2026-10-22\n");
    assertThat(night().verdicts("weeks")).containsExactly("19");
  }

  @Test
  void aDeletedWeighingGetsNoVerdictWhicheverFileComesFirst() throws IOException {
    write("a.json", deletion("w2"));
    write("b.ndjson", BASELINE + WEIGHT + observation("w2", "29463-7", "05-22", amount(95, "kg")));
    assertThat(check().verdicts("gain_kg")).containsExactly("4");
  }

  @Test
  void aHistoryDropsADeletedResourceForGood() throws IOException {
    String old = BASELINE + WEIGHT + PANEL;
    write("a.ndjson", old);
    assertThat(listed()).contains("165/112");
    write("a.ndjson", deletion("bp") + deletion("w"));
    assertThat(listed()).doesNotContain("165/112").doesNotContain("2026-05-21");
    write("a.ndjson", old);
    assertThat(night().verdicts("gain_kg")).isEmpty();
    assertThat(listed()).doesNotContain("165/112");
  }

  @Test
  void deletingADuplicateLeavesTheOtherCopy() throws IOException {
    write("a.ndjson", BASELINE + WEIGHT + WEIGHT.replace("'w'", "'copy'") + PANEL);
    night();
    write("a.ndjson", deletion("copy"));
    assertThat(listed()).contains("2026-05-21");
  }

  @Test
  void aWomanWhoseOnlyRecordsAreDeletedLeavesTheList() throws IOException {
    write("a.ndjson", BASELINE);
    assertThat(listed()).contains("ana");
    write("a.ndjson", deletion("lmp") + deletion("h") + deletion("pre"));
    assertThat(listed()).doesNotContain("ana");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'id':'old','link':[{'type':'replaced-by','other':{'reference':'Patient/ana'}}]",
        "'id':'ana','link':[{'type':'replaces','other':{'reference':'Patient/old'}}]"
      })
  void aReplacedPatientIsHerSuccessor(String link) throws IOException {
    write("a.ndjson", BASELINE.replace("/ana", "/old"));
    night();
    write("b.ndjson", WEIGHT + "{'resourceType':'Patient'," + link + "}");
    assertThat(check().verdicts("id", "gain_kg")).containsExactly("ana 4");
    Files.delete(folder.resolve("in/a.ndjson"));
    assertThat(night().verdicts("id", "gain_kg")).containsExactly("ana 4");
    write("b.ndjson", PANEL.replace("/ana", "/old"));
    assertThat(night().rows("follow-up.csv", "id")).containsExactly("ana");
  }

  @Test
  void twoObservationsMakeAPressure() throws IOException {
    write(
        "a.ndjson",
        BASELINE
            + observation("d", "8462-4", "05-30", DIASTOLIC)
            + observation("s", "8480-6", "05-30", SYSTOLIC));
    assertThat(listed()).contains("165/112");
  }

  @Test
  void aLongTableGivesAPressure() throws IOException {
    write("a.ndjson", BASELINE);
    night();
    write(
        "b.csv",
        "patient,date,code,value,units\nana,2026-05-30,8480-6,165,mmHg\nana,2026-05-30,8462-4,112,mmHg\n");
    Files.delete(folder.resolve("in/a.ndjson"));
    assertThat(listed()).contains("165/112");
  }

  @Test
  void aPressureIsNoSignOfAPregnancy() throws IOException {
    write("a.ndjson", PANEL + WEIGHT);
    assertThat(listed()).doesNotContain("ana");
  }

  @Test
  void theComponentsOfAKnownCodeCount() throws IOException {
    write(
        "a.ndjson",
        BASELINE.replace(
            "'2026-01-01'",
            "'2026-01-01','component':[{%s,%s}]".formatted(code("29463-7"), amount(61, "kg"))));
    assertThat(check().verdicts("gain_kg")).containsExactly("1");
  }

  @Test
  void aBundleIsIncompleteUntilItsNextPageIsThere() throws IOException {
    String page =
        "{'resourceType':'Bundle','link':[{'relation':'%s','url':'https://example.org/?p=2'}],'entry':[{'resource':%s}]}";
    write("a.ndjson", BASELINE);
    write("p1.json", page.formatted("next", WEIGHT));
    assertThat(check().summary().toString()).contains("incomplete", "next page");
    assertThat(check().status()).isOne();
    write("p2.json", page.formatted("self", LMP));
    assertThat(check().status()).isZero();
  }

  @Test
  void aLogAndAnEmptyFileAreNoFailure() throws IOException {
    write("a.ndjson", BASELINE + WEIGHT);
    write("Condition.ndjson", "");
    write("log.ndjson", "{'exportId':'x','eventId':'kickoff'}");
    assertThat(check().status()).isZero();
  }

  @Test
  void theRejectionsOfALongitudinalExportNameTheHistory() throws IOException {
    write(
        "a.csv",
        "record_id,height_cm,pre_weight_kg,lmp,visit_date,weight_kg\n1,160,60,2026-01-01,,\n1,,,,2026-05-21,64\n");
    assertThat(check().rejections("code", "reason"))
        .hasSize(2)
        .allMatch(row -> row.startsWith("missing-field") && row.contains("a history joins them"));
    assertThat(night().verdicts("gain_kg")).containsExactly("4");
  }

  private static String deletion(String id) {
    return "{'resourceType':'Bundle','entry':[{'request':{'method':'DELETE','url':'Observation/%s'}}]}\n"
        .formatted(id);
  }

  private static String observation(String id, String loinc, String day, String value) {
    return "{'resourceType':'Observation','id':'%s',%s,'subject':{'reference':'Patient/ana'},'effectiveDateTime':'2026-%s',%s}\n"
        .formatted(id, code(loinc), day, value);
  }

  private static String code(String loinc) {
    return "'code':{'coding':[{'system':'http://loinc.org','code':'%s'}]}".formatted(loinc);
  }

  private static String amount(int value, String unit) {
    return "'valueQuantity':{'value':%s,'code':'%s'}".formatted(value, unit);
  }

  private void write(String name, String text) throws IOException {
    Invocation.write(folder.resolve("in").resolve(name), text.replace('\'', '"'));
  }

  private ShapeRun check(String... flags) throws IOException {
    return ShapeRun.check(folder.resolve("in"), flags);
  }

  private ShapeRun night() throws IOException {
    return check("--history", folder.resolve("h.db").toString(), "--as-of", "2026-06-01");
  }

  private String listed() throws IOException {
    return Files.readString(night().folder().resolve("follow-up.csv"));
  }
}
