package dev.docket.clinic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which records are of one woman. */
class WhoIsWhoTest {
  private static final String CPF = "000.104.211-49";
  private static final String OTHER_CPF = "000.112.130-91";
  private static final String CNS = "700000000000005";
  private static final String SHEET = "CPF,CNS,height_m,pre_weight_kg,lmp,birth_date";
  private static final String BASELINE = ",1.60,60,2026-05-01,";
  private static final String VISITS = "CPF,CNS,visit_date,weight_kg,birth_date";
  private static final String VISIT = ",2026-09-18,65,";

  private Clinic clinic;

  @BeforeEach
  void open(@TempDir Path dir) {
    clinic = new Clinic(dir);
    clinic.set("\"patientKey\": \"CPF\"");
  }

  @ParameterizedTest
  @CsvSource({
    "CPF, CPF, 10421149, 00010421149, 5.00",
    "CPF, CPF, 10421149.0, 000.104.211-49, 5.00",
    "CPF, CPF, 10421151, 00010421151, ''",
    "id, CPF, 10421149, 00010421149, 5.00",
    "id, id, 10421149, 00010421149, ''",
    "id, id, 4471.0, 4471, 5.00",
    "id, id, 007, 7, ''"
  })
  void twoSpellingsOfAKey(String key, String header, String one, String other, String gain)
      throws IOException {
    clinic.receive("a.csv", header + ",height_m,pre_weight_kg,lmp", one + ",1.60,60,2026-05-01");
    clinic.receive("b.csv", header + ",visit_date,weight_kg", other + ",2026-09-18,65");
    clinic.run("2026-09-20", "--patient-key", key);

    assertThat(clinic.verdicts("gain_kg")).containsExactly(gain);
  }

  @Test
  void aPlaceholderIsRejectedAndJoinsNobody() throws IOException {
    clinic.receive(
        "a.csv", VISITS, "111.111.111-11," + VISIT, "0," + CNS + VISIT, ",000000000000000" + VISIT);
    clinic.run("2026-09-20");

    assertThat(clinic.rows("rejected.csv", "code")).hasSize(3).containsOnly("placeholder-key");
    assertThat(clinic.summary("/history/patients")).isEqualTo("0");
  }

  @Test
  void anEmptyKeyIsNamedByTheFilesOwnHeader() throws IOException {
    clinic.receive("a.csv", "CPF,visit_date,weight_kg", ",2026-09-18,65");
    clinic.run("2026-09-20", "--patient-key", "id");

    assertThat(clinic.rows("rejected.csv", "field", "reason").get(0))
        .startsWith("CPF CPF is empty")
        .doesNotContain("patientKey");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRecordWithBothNumbersJoinsHerRecordsWithEither(boolean onALaterNight) throws IOException {
    clinic.receive("a.csv", SHEET, "," + CNS + BASELINE);
    if (onALaterNight) {
      clinic.night("2026-09-19");
    }
    clinic.receive("b.csv", VISITS, CPF + "," + CNS + VISIT);
    clinic.night("2026-09-20");
    assertThat(clinic.verdicts("gain_kg")).containsExactly("5.00");

    clinic.receive("c.csv", "CNS,visit_date,weight_kg", CNS + ",2026-09-25,66");
    assertThat(clinic.run("2026-09-25").out()).doesNotContain("c.csv");
    assertThat(clinic.verdicts("kg_per_week")).containsExactly("1.00");
    assertThat(clinic.summary("/history/patients")).isEqualTo("1");
  }

  @Test
  void herStayOnTheListOutlastsTheLink() throws IOException {
    clinic.receive("a.csv", VISITS, "," + CNS + VISIT);
    clinic.night("2026-09-19");
    clinic.receive("a.csv", VISITS, CPF + "," + CNS + VISIT);
    clinic.night("2026-09-20");

    assertThat(clinic.rows("follow-up.csv", "change", "since")).containsExactly("same 2026-09-19");
  }

  @ParameterizedTest
  @CsvSource({OTHER_CPF + "," + CNS, CPF + ",700000000000013"})
  void aNumberThatHasAPartnerIsNotLinkedAgain(String cpf, String cns) throws IOException {
    clinic.receive("a.csv", SHEET, CPF + "," + CNS + BASELINE);
    clinic.night("2026-09-19");
    clinic.receive("b.csv", VISITS, cpf + "," + cns + VISIT, "," + cns + ",2026-09-19,65,");

    assertThat(clinic.run("2026-09-20").out()).contains("b.csv, line 2", "were not linked");
    assertThat(clinic.summary("/history/patients")).isEqualTo("2");
  }

  @Test
  void differentBirthDatesRefuseTheLink() throws IOException {
    clinic.receive("a.csv", SHEET, "," + CNS + BASELINE + "1990-01-01");
    clinic.receive("b.csv", VISITS, CPF + "," + CNS + VISIT + "1999-05-05");

    Invocation run = clinic.run("2026-09-20");

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("different birth dates");
    assertThat(clinic.verdicts("verdict")).containsExactly("unrated");
  }

  @Test
  void theHistoryRemembersItsKeyOnceItHasPatients() {
    clinic.receive("a.csv", VISITS, CPF + "," + CNS + VISIT);
    clinic.run("2026-09-20", "--patient-key", "chart");
    assertThat(clinic.run("2026-09-20").status()).isZero();
    assertThat(clinic.run("2026-09-20", "--patient-key", "cpf").status()).isZero();

    Invocation other = clinic.run("2026-09-20", "--patient-key", "CNS");
    assertThat(other.status()).isEqualTo(2);
    assertThat(other.err()).contains("patientKey is now CNS");
  }

  @Test
  void aFileOfWhichOnlyTheKeyIsUnderstoodIsNotPassedInSilence() {
    clinic.receive("a.csv", "CPF,XYZ_ATU", CPF + ",65");

    assertThat(clinic.run("2026-09-20").out()).contains("a.csv", "none of its columns");
  }
}
