package dev.docket.clinic;

import static dev.docket.clinic.Clinic.BASELINES;
import static dev.docket.clinic.Clinic.WEIGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An end date takes the right woman off the list, and keeps her off. */
class EndOfPregnancyTest {
  private static final String SHEET = BASELINES + ",end_date";
  private static final String OPEN = "A,1.60,60,2026-05-01,";
  private static final String LOSING = "A,2026-09-18,55";

  private Clinic clinic;

  @BeforeEach
  void open(@TempDir Path dir) {
    clinic = new Clinic(dir);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2026-05-01", ""})
  void clearingTheCellWithdrawsAnEndDateEachTime(String lmp) throws IOException {
    clinic.receive("visits.csv", WEIGHTS + ",lmp", LOSING + ",2026-05-01");
    for (int round = 0; round < 2; round++) {
      clinic.receive("sheet.csv", SHEET, "A,1.60,61," + lmp + ",2026-09-20");
      assertThat(listTonight()).isEmpty();
      clinic.receive("sheet.csv", SHEET, "A,1.60,60," + lmp + ",2026-09-20");
      assertThat(listTonight()).isEmpty();

      clinic.receive("sheet.csv", SHEET, "A,1.60,60," + lmp + ",");
      assertThat(listTonight()).isEqualTo("A act");
      assertThat(listTonight()).isEqualTo("A act");
      assertThat(clinic.verdicts("gain_kg")).containsExactly("-5.00");
    }
  }

  @Test
  void anOlderCopyOfTheRowOrOneWithoutTheColumnWithdrawsNothing() throws IOException {
    clinic.receive("visits.csv", WEIGHTS, LOSING);
    clinic.receive("old.csv", SHEET, OPEN);
    assertThat(listTonight()).isEqualTo("A act");
    clinic.receive("new.csv", SHEET, OPEN + "2026-09-20");
    assertThat(listTonight()).isEmpty();
    Files.delete(clinic.folder().resolve("in/new.csv"));
    assertThat(listTonight()).isEmpty();

    clinic.emptyInbox();
    clinic.receive("new.csv", SHEET, OPEN + "2026-09-20");
    clinic.night("2026-10-01");
    clinic.receive("visits.csv", WEIGHTS, LOSING);
    clinic.receive("export.csv", BASELINES, "A,1.60,60,2026-05-01");
    assertThat(listTonight()).isEmpty();
  }

  @Test
  void aPregnancyWithinEightWeeksOfOneThatWasLostIsANewOne() throws IOException {
    clinic.receive("visits.csv", WEIGHTS + ",lmp,pre_weight_kg", LOSING + ",2026-05-01,60");
    clinic.night("2026-10-01");
    clinic.receive("sheet.csv", SHEET, "A,1.60,56,2026-03-12,2026-05-01");
    clinic.night("2026-10-02");

    assertThat(clinic.rows("follow-up.csv", "priority", "weeks_now")).containsExactly("act 22");
  }

  @Test
  void theEndOfAnEarlierPregnancyDoesNotCloseThisOne() throws IOException {
    clinic.receive("sheet.csv", SHEET, OPEN + "2025-03-01");
    clinic.receive("visits.csv", WEIGHTS + ",lmp", LOSING + ",2026-05-01");

    assertThat(listTonight()).isEqualTo("A act");
    assertThat(clinic.verdicts("verdict")).containsExactly("insufficient");
  }

  @ParameterizedTest
  @CsvSource({"2026-08-17, ''", "2026-09-28, ''", "2026-09-29, A check-record"})
  void aPostnatalWeighingOpensNoPregnancy(String visit, String expected) throws IOException {
    clinic.receive("sheet.csv", BASELINES, "A,1.60,60,2025-09-29");
    clinic.receive("births.csv", "id,end_date", "A,2026-07-06");
    clinic.receive("visits.csv", WEIGHTS, "A," + visit + ",66");

    assertThat(listTonight()).isEqualTo(expected);
    assertThat(clinic.verdicts("warnings").get(0).contains("after-end-date"))
        .isEqualTo(expected.isEmpty());
  }

  private String listTonight() throws IOException {
    assertThat(clinic.run("2026-10-01").status()).isZero();
    return String.join(", ", clinic.list());
  }
}
