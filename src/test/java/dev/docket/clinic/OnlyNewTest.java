package dev.docket.clinic;

import static dev.docket.clinic.Clinic.EXPORT;
import static dev.docket.clinic.Clinic.WEIGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code onlyNew} spares the reading of stored files, and changes no list. */
class OnlyNewTest extends AtTheClinic {
  @BeforeEach
  void storeANight() throws IOException {
    clinic.set("\"onlyNew\": true");
    clinic.receive("a.csv", EXPORT, "A;2026-05-01;160;2026-09-18;56");
    assertThat(clinic.listOn("2026-09-20")).hasSize(1);
  }

  @Test
  void aNightWithNothingNewExitsZeroAndHasItsList() throws IOException {
    Invocation run = clinic.run("2026-09-21");

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("passed over 2 files");
    assertThat(clinic.summary("/cases")).isEqualTo("0");
    assertThat(clinic.list()).containsExactly("A act");
    assertThat(clinic.run("2026-09-25", "--stale-after", "7").status()).isOne();
  }

  @Test
  void aFileWithARecordFromTheFutureIsReadUntilItsDayComes() throws IOException {
    clinic.receive("b.csv", WEIGHTS, "A,2026-09-25,58.5");
    clinic.receive("c.csv", WEIGHTS, "B,2026-09-18,650");
    clinic.run("2026-09-21");
    clinic.run("2026-09-25");

    assertThat(clinic.verdicts("gain_kg")).containsExactly("-1.50");
    assertThat(clinic.summary("/passed_over")).isEqualTo("3");
  }

  @Test
  void otherReadingSettingsOrAnErasureMakeItReadEverything() throws IOException {
    clinic.run("2026-09-21", "--keep", "DUM");
    assertThat(clinic.summary("/cases")).isEqualTo("1");

    Invocation.run("forget", clinic.job(), "B");
    clinic.run("2026-09-22", "--keep", "DUM");
    assertThat(clinic.summary("/cases")).isEqualTo("1");
  }

  @Test
  void aSheetThatIsChangedBackIsReadAgain() throws IOException {
    clinic.receive("sheet.csv", "id,pre_weight_kg", "A,52");
    assertThat(clinic.listOn("2026-09-21")).isEmpty();

    clinic.receive("sheet.csv", "id,pre_weight_kg", "A,60", "B,60");
    assertThat(clinic.listOn("2026-09-22")).hasSize(1);
  }

  @Test
  void aCorrectionOutlastsItsFileWhileTheOldOneIsPassedOver() throws IOException {
    clinic.receive("b.csv", WEIGHTS, "A,2026-09-18,65");
    assertThat(clinic.listOn("2026-09-21")).isEmpty();

    Files.delete(clinic.folder().resolve("in/b.csv"));
    assertThat(clinic.listOn("2026-09-22")).isEmpty();
  }

  @Test
  void theSameRowsUnderAnotherDaysNameAreAnotherRoster() throws IOException {
    clinic.set("\"onlyNew\": true, \"rosters\": \"north*\"");
    for (String day : List.of("2026-09-21", "2026-09-22")) {
      clinic.receive("north-" + day + ".csv", EXPORT, B);
      clinic.run(day);
      assertThat(clinic.summary("/rosters/0/day")).isEqualTo(day);
    }
  }
}
