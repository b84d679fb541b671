package dev.docket.clinic;

import static dev.docket.clinic.Clinic.BASELINES;
import static dev.docket.clinic.Clinic.WEIGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Docket;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The example in docs/follow-up.md, however the files are handled. */
class ThreeNightsTest {
  enum Habit {
    PLAIN,
    RUNS_TWICE,
    OTHER_ORDER,
    LEAVES_OLD_FILES,
    LEAVES_OLD_FILES_IN_OTHER_ORDER_AND_RUNS_TWICE
  }

  @TempDir Path dir;

  @ParameterizedTest
  @EnumSource(Habit.class)
  void eachNightGivesItsList(Habit habit) throws IOException {
    Clinic clinic = new Clinic(dir);
    Iterator<String> names =
        (habit.name().contains("OTHER_ORDER") ? Stream.of(5, 4, 3, 2, 1) : Stream.of(1, 2, 3, 4, 5))
            .map(number -> number + ".csv")
            .iterator();

    clinic.receive(
        names.next(),
        BASELINES,
        "A,1.60,60,2026-05-01",
        "B,1.60,60,2026-08-20",
        "C,1.60,60,2026-03-01",
        "D,1.60,60,2026-01-01");
    clinic.receive(
        names.next(),
        WEIGHTS,
        "A,2026-09-18,65.0",
        "B,2026-09-30,56.5",
        "C,2026-09-27,69.0",
        "D,2026-09-24,73.0",
        "E,2026-09-30,70.0");
    assertThat(night(clinic, habit, "2026-10-01")).containsExactly("B act", "E check-record");

    clinic.receive(names.next(), BASELINES, "E,1.60,60,2026-05-13");
    clinic.receive(names.next(), WEIGHTS, "A,2026-10-02,68.0", "B,2026-10-09,58.0");
    assertThat(night(clinic, habit, "2026-10-10"))
        .containsExactly("A act", "D overdue", "E next-visit");
    assertThat(clinic.verdicts("id", "verdict", "previous_verdict", "kg_per_week"))
        .contains("A excessive normal 1.50", "B normal insufficient 1.17");

    clinic.receive(names.next(), WEIGHTS, "A,2026-10-02,66.0");
    assertThat(night(clinic, habit, "2026-10-25"))
        .containsExactly("D confirm-outcome", "C overdue", "E next-visit");
  }

  private static List<String> night(Clinic clinic, Habit habit, String asOf) throws IOException {
    Docket run = clinic.run(asOf);
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    if (habit.name().contains("RUNS_TWICE")) {
      Path first = clinic.latest().toRealPath();
      assertThat(clinic.run(asOf).status()).isZero();
      for (String report : List.of("weight-gain.csv", "follow-up.csv")) {
        assertThat(clinic.latest().resolve(report)).hasSameBinaryContentAs(first.resolve(report));
      }
    }
    if (!habit.name().contains("LEAVES_OLD_FILES")) {
      clinic.emptyInbox();
    }
    return clinic.list();
  }
}
