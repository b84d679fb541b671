package dev.docket.clinic.shape.observations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.input.shape.ShapeRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** JSON is written here with single quotes. Ana's last period makes 21 May 2026 20w0d. */
class FhirShapeTest {
  private static final String ANA = "Patient/ana";
  private static final String PATIENT =
      "{'resourceType':'Patient','id':'ana','gender':'female','birthDate':'1995-04-02',"
          + "'name':[{'given':['Ana','Maria'],'family':'Lima'}],"
          + "'identifier':[{'system':'https://example.org/sid/cpf','value':'52998224725'}]}";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Patient/ana",
        "https://fhir.example.org/r4/Patient/ana",
        "http://fhir.example.org/r4/Patient/ana/_history/3",
        "urn:uuid:0C3151BD-1CBF-4D64-B04D-CD9187A4C6E0",
        "Patient?identifier=https://example.org/sid/cpf|52998224725",
        "Patient?identifier=52998224725"
      })
  void followsEveryKindOfReference(String reference) throws IOException {
    String entries =
        entries(baselineAnd(weight(reference, "2026-05-21", "64", "kg")))
            + ",{'fullUrl':'urn:uuid:0c3151bd-1cbf-4d64-b04d-cd9187a4c6e0','resource':"
            + PATIENT
            + "},{'request':{'method':'DELETE','url':'Observation/1'}}";
    ShapeRun run =
        check(
            "b.json", "{'resourceType':'Bundle','entry':[" + entries + "]}", "--keep", "name,cpf");
    assertThat(run.verdicts("id", "name", "cpf", "weeks", "gain_kg"))
        .containsExactly("ana Ana Maria Lima 52998224725 20 4");
    assertThat(run.context()).isEqualTo(Map.of("lends", 4, "cross-reference", 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'entry':[%s],'resourceType':'Bundle','type':'collection'}",
        "{'resourceType':'Bundle','link':[{'relation':'self','url':'x'}],'entry':[%s]}",
        "[{'resourceType':'Bundle','entry':[%s]}]",
        "{'resourceType':'Bundle','entry':[%s]}\n{'resourceType':'Bundle','type':'searchset'}",
        "{'resourceType':'Bundle','entry':[{'resource':{'resourceType':'Bundle','entry':[%s]}}]}"
      })
  void readsBundlesHoweverTheyAreWrapped(String form) throws IOException {
    String entries = entries(baselineAnd(weight(ANA, "2026-05-21", "64", "kg")));
    ShapeRun run = check("b.json", form.formatted(entries));
    assertThat(run.verdicts("id", "weeks", "gain_kg")).containsExactly("ana 20 4");
    assertThat(run.status()).isZero();
  }

  @Test
  void joinsSingleResourcesFromSeveralFiles() throws IOException {
    List<String> resources = baselineAnd(weight(ANA, "2026-05-21", "64", "kg"), PATIENT);
    for (int i = 0; i < resources.size(); i++) {
      Invocation.write(folder.resolve("in/" + i + ".json"), resources.get(i).replace('\'', '"'));
    }
    Invocation.write(folder.resolve("in/empty.json"), "{\"resourceType\":\"Bundle\",\"total\":0}");
    ShapeRun run = ShapeRun.check(folder.resolve("in"));
    assertThat(run.verdicts("file", "weeks", "gain_kg")).containsExactly("3.json 20 4");
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"64000, g, 4", "150, [lb_av], 8.04", "64, kg{body}, 4"})
  void unitsAreUcum(String value, String unit, String gain) throws IOException {
    assertThat(lines(baselineAnd(weight(ANA, "2026-05-21", value, unit))).verdicts("gain_kg"))
        .containsExactly(gain);
  }

  @Test
  void rejectsLimitsAndUnknownUnitsAndSkipsWhatWasWithdrawn() throws IOException {
    String good = weight(ANA, "2026-05-21", "64", "kg");
    ShapeRun run =
        lines(
            baselineAnd(
                good.replace("'value':64", "'comparator':'>','value':64"),
                good.replace("'kg'", "'[dr_av]'"),
                observation(ANA, "29463-7", "2026-05-21", "'valueQuantity':{'value':64}"),
                good.replace("'effectiveDateTime'", "'issued'"),
                good.replace("'subject'", "'performer'"),
                good.replace("final", "entered-in-error"),
                good.replace("final", "cancelled"),
                observation(ANA, "29463-7", "2026-05-21", "'dataAbsentReason':{'text':'refused'}"),
                good.replace("http://loinc.org", "https://example.org/codes")));
    assertThat(run.verdicts("id")).isEmpty();
    assertThat(run.rejections("line", "code"))
        .containsExactly(
            "4 comparator", "5 unknown-unit", "6 no-unit", "7 undated-observation", "8 no-patient");
    assertThat(run.context())
        .isEqualTo(Map.of("lends", 3, "no-value", 1, "other-code", 1, "withdrawn", 2));
  }

  @Test
  void onlyTheLatestVersionOfAResourceCounts() throws IOException {
    String counted = "'id':'a','meta':{'versionId':'%d'},'status':'%s'";
    String timed = "'id':'b','meta':{'lastUpdated':'%s'},'status':'%s'";
    String may = weight(ANA, "2026-05-21", "64", "kg");
    String june = weight(ANA, "2026-06-21", "66", "kg");
    String status = "'status':'final'";
    ShapeRun run =
        lines(
            baselineAnd(
                may.replace(status, counted.formatted(10, "amended")),
                may.replace("64", "46").replace(status, counted.formatted(9, "final")),
                june.replace(status, timed.formatted("2026-06-21T12:00:00Z", "final")),
                june.replace(status, timed.formatted("2026-06-21T10:00:00-03:00", "cancelled"))));
    assertThat(run.verdicts("gain_kg")).containsExactly("4");
    assertThat(run.context()).isEqualTo(Map.of("lends", 3, "replaced", 2, "withdrawn", 1));
  }

  @Test
  void weeksWithAFractionAreDecimal() throws IOException {
    ShapeRun run =
        lines(
            List.of(
                observation(ANA, "11884-4", "2026-05-21", quantity("24.3", "wk")),
                weight(ANA, "2026-05-21", "64", "kg"),
                weight(ANA, "2026-05-29", "65", "kg")));
    assertThat(run.verdicts("weeks", "days")).containsExactly("24 2", "25 3");
    assertThat(run.verdicts("warnings")).noneMatch(text -> text.contains("ambiguous"));
  }

  @Test
  void readsTheComponentsOfAPanel() throws IOException {
    String parts =
        "'component':[{'code':{'coding':[{'code':'29463-7'}]}," + quantity("64", "kg") + "}]";
    assertThat(
            lines(baselineAnd(observation(ANA, "85353-1", "2026-05-21", parts)))
                .verdicts("gain_kg"))
        .containsExactly("4");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void inABirthRecordTheChildsObservationsAreNotTheMothers(boolean childIsListed)
      throws IOException {
    String child = "Patient/baby";
    List<String> record =
        new ArrayList<>(
            List.of(
                observation(ANA, "69461-2", "2026-10-01", quantity("160", "[lb_av]")),
                observation(ANA, "56077-1", "2027-06-01", quantity("130", "[lb_av]")),
                observation(ANA, "3137-7", "2027-06-01", quantity("63", "[in_i]")),
                observation(ANA, "8665-2", "2027-06-01", "'valueDateTime':'2026-01-01'"),
                weight(child, "2026-10-01", "3250", "g"),
                observation(child, "8302-2", "2026-10-01", quantity("50", "cm")),
                observation(child, "11884-4", "2026-10-01", quantity("36", "wk")),
                weight(ANA, "2026-09-01", "2500", "g")
                    .replace("'subject'", "'focus':[{'reference':'Patient/baby'}],'subject'")));
    if (childIsListed) {
      record.add("{'resourceType':'Patient','id':'baby','birthDate':'2026-10-01'}");
    }
    ShapeRun run = lines(record);
    assertThat(run.verdicts("id", "weeks", "verdict", "gain_kg", "warnings"))
        .containsExactly("ana 39 normal 13.61");
    assertThat(run.context()).containsEntry("child", childIsListed ? 5 : 4);
    assertThat(run.status()).isZero();
  }

  @Test
  void aConditionOrAStatusShowsWhenSheWasPregnant() throws IOException {
    String condition =
        "{'resourceType':'Condition','subject':{'reference':'Patient/ana'},"
            + "'code':{'coding':[{'system':'http://snomed.info/sct','code':'72892002'}]},"
            + "'onsetDateTime':'2026-03-01','abatementDateTime':'2026-10-01'}";
    String refuted = "'verificationStatus':{'coding':[{'code':'refuted'}]},'subject'";
    String status =
        "'valueCodeableConcept':{'coding':[{'system':'http://snomed.info/sct','code':'%s'}]}";
    List<String> resources =
        new ArrayList<>(
            List.of(
                condition,
                condition.replace("ana", "bia").replace("'subject'", refuted),
                observation("Patient/cris", "82810-3", "2026-03-01", status.formatted("77386006")),
                observation(
                    "Patient/dora", "82810-3", "2026-03-01", status.formatted("60001007"))));
    for (String woman : List.of("ana", "bia", "cris", "dora")) {
      for (String day : List.of("2026-01-10", "2026-05-21", "2027-03-01")) {
        resources.add(weight("Patient/" + woman, day, "64", "kg"));
      }
    }
    assertThat(lines(resources).verdicts("id", "line")).containsExactly("ana 6", "cris 12");
  }

  @Test
  void oneIdOnTwoServersIsNotOneWoman() throws IOException {
    ShapeRun run =
        lines(
            baselineAnd(
                weight("https://a.example.org/Patient/ana", "2026-05-21", "64", "kg"),
                weight("https://b.example.org/Patient/ana", "2026-06-21", "90", "kg")));
    assertThat(run.rejections("code")).containsExactly("two-people", "two-people");
  }

  @Test
  void whereLeavesOutAllOfAPatientsObservations() throws IOException {
    List<String> resources = baselineAnd(weight(ANA, "2026-05-21", "64", "kg"), PATIENT);
    assertThat(lines(resources, "--where", "gender=female").verdicts("id")).containsExactly("ana");
    ShapeRun run = lines(resources, "--where", "gender!=female");
    assertThat(run.context()).isEqualTo(Map.of("filtered-out", 5));
  }

  @Test
  void anIdentifierJoinsHerToThePlainRowsOfAHistory() throws IOException {
    String[] history = {
      "--history",
      folder.resolve("h.db").toString(),
      "--patient-key",
      "CPF",
      "--as-of",
      "2026-06-01"
    };
    check("b.csv", "CPF,height_cm,pre_weight_kg,lmp\n529.982.247-25,160,60,2026-01-01\n", history);
    ShapeRun run = lines(List.of(weight(ANA, "2026-05-21", "64", "kg"), PATIENT), history);
    assertThat(run.verdicts("weeks", "gain_kg")).containsExactly("20 4");
  }

  private static List<String> baselineAnd(String... others) {
    List<String> resources = new ArrayList<>();
    resources.add(observation(ANA, "8665-2", "2026-03-02", "'valueDateTime':'2026-01-01'"));
    resources.add(observation(ANA, "8302-2", "2026-03", quantity("160", "cm")));
    resources.add(observation(ANA, "56077-1", "2026-03-02", quantity("60", "kg")));
    resources.addAll(List.of(others));
    return resources;
  }

  private static String weight(String subject, String day, String value, String unit) {
    return observation(subject, "29463-7", day, quantity(value, unit));
  }

  private static String quantity(String value, String unit) {
    return "'valueQuantity':{'value':%s,'system':'http://unitsofmeasure.org','code':'%s'}"
        .formatted(value, unit);
  }

  private static String observation(String subject, String loinc, String day, String value) {
    return ("{'resourceType':'Observation','status':'final','category':[{'text':'vital signs'}],"
            + "'code':{'coding':[{'system':'http://loinc.org','code':'%s'}]},"
            + "'subject':{'reference':'%s'},'effectiveDateTime':'%s',%s}")
        .formatted(loinc, subject, day, value);
  }

  private static String entries(List<String> resources) {
    return resources.stream()
        .map(each -> "{'resource':" + each + "}")
        .collect(Collectors.joining(","));
  }

  private ShapeRun lines(List<String> resources, String... flags) throws IOException {
    return check("export.ndjson", String.join("\n", resources), flags);
  }

  private ShapeRun check(String name, String json, String... flags) throws IOException {
    return ShapeRun.check(Invocation.write(folder.resolve(name), json.replace('\'', '"')), flags);
  }
}
