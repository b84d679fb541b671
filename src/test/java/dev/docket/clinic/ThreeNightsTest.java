package dev.docket.clinic;

import static dev.docket.clinic.Clinic.BASELINES;
import static dev.docket.clinic.Clinic.WEIGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example in docs/follow-up.md gives the same three lists, however its files are handled. */
class ThreeNightsTest {
  private static final List<String> FIRST_BASELINES =
      List.of(
          BASELINES,
          "A,1.60,60,2026-05-01",
          "B,1.60,60,2026-08-20",
          "C,1.60,60,2026-03-01",
          "D,1.60,60,2026-01-01");
  private static final List<String> FIRST_WEIGHTS =
      List.of(
          WEIGHTS,
          "A,2026-09-18,65.0",
          "B,2026-09-30,56.5",
          "C,2026-09-27,69.0",
          "D,2026-09-24,73.0",
          "E,2026-09-30,70.0");
  private static final List<String> BASELINE_OF_E = List.of(BASELINES, "E,1.60,60,2026-05-13");
  private static final List<String> SECOND_WEIGHTS =
      List.of(WEIGHTS, "A,2026-10-02,68.0", "B,2026-10-09,58.0");
  private static final List<String> CORRECTION = List.of(WEIGHTS, "A,2026-10-02,66.0");

  private Clinic clinic;

  /** Files are read in order of name. These give each next file its name. */
  private int nextName = 5;

  private int step = 1;

  /** What the clinic does with each night. */
  private interface Night {
    void run(String asOf) throws IOException;
  }

  @BeforeEach
  void open(@TempDir Path dir) {
    clinic = new Clinic(dir);
  }

  @Test
  void withTheInboxEmptiedEachNight() throws IOException {
    playThreeNights(clinic::night);
  }

  @Test
  void withOldFilesLeftInTheInbox() throws IOException {
    playThreeNights(clinic::run);
  }

  @Test
  void withOldFilesLeftAndReadAfterTheNewOnes() throws IOException {
    step = -1;
    playThreeNights(clinic::run);
  }

  @Test
  void withOldFilesLeftAndPassedOver() throws IOException {
    playThreeNights(asOf -> clinic.run(asOf, "--only-new"));
  }

  @Test
  void withEachNightRunTwice() throws IOException {
    playThreeNights(
        asOf -> {
          clinic.run(asOf);
          Path first = clinic.latest().toRealPath();
          clinic.night(asOf);
          for (String report : List.of("weight-gain.csv", "follow-up.csv")) {
            assertThat(clinic.latest().resolve(report))
                .hasSameBinaryContentAs(first.resolve(report));
          }
        });
  }

  private void playThreeNights(Night night) throws IOException {
    arrives(FIRST_BASELINES);
    arrives(FIRST_WEIGHTS);
    night.run("2026-10-01");
    assertThat(list()).containsExactly("B act new", "E check-record new");

    arrives(BASELINE_OF_E);
    arrives(SECOND_WEIGHTS);
    night.run("2026-10-10");
    assertThat(list()).containsExactly("A act new", "D overdue new", "E next-visit better");
    assertThat(clinic.verdicts("id", "verdict", "previous_verdict", "kg_per_week"))
        .contains("A excessive normal 1.50", "B normal insufficient 1.17");

    arrives(CORRECTION);
    night.run("2026-10-25");
    assertThat(list())
        .containsExactly("D confirm-outcome worse", "C overdue new", "E next-visit same");
  }

  private void arrives(List<String> lines) {
    clinic.receive(nextName + ".csv", lines.toArray(new String[0]));
    nextName += step;
  }

  private List<String> list() throws IOException {
    return clinic.rows("follow-up.csv", "id", "priority", "change");
  }
}
