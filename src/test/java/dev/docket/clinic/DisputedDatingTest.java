package dev.docket.clinic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** A woman whose dates contradict each other stays on the list until a record settles them. */
class DisputedDatingTest extends AtTheClinic {
  private static final String HEADER = "id,height_cm,pre_weight_kg,weight_kg,visit_date,lmp,";
  private static final String VISIT = "A,160,60,64,2026-05-25,2026-01-05,";

  @Test
  void sheIsListedUntilAnUltrasoundDatesHer() throws IOException {
    clinic.receive("a.csv", HEADER + "due_date", VISIT + "2026-12-10");
    clinic.night("2026-05-26");
    assertThat(clinic.verdicts("verdict", "warnings"))
        .containsExactly("unrated conflicting-dating");

    clinic.emptyInbox();
    clinic.receive("other.csv", "id,height_cm", "B,160");
    clinic.night("2026-05-27");
    assertThat(clinic.list()).contains("A check-record");

    clinic.receive("scan.csv", "id,ultrasound_due_date", "A,2026-10-14");
    clinic.night("2026-05-28");
    assertThat(clinic.list()).noneMatch(line -> line.startsWith("A "));
  }

  @Test
  void aCorrectedCopyOfTheVisitSettlesIt() throws IOException {
    clinic.receive("a.csv", HEADER + "due_date", VISIT + "2026-12-10");
    clinic.night("2026-05-26");
    clinic.receive("a.csv", HEADER + "due_date", VISIT + "2026-10-12");
    clinic.night("2026-05-27");
    assertThat(clinic.verdicts("verdict", "weeks")).containsExactly("normal 20");
    assertThat(clinic.list()).isEmpty();
  }

  @Test
  void aBirthBeforeHerLastPeriodDoesNotEndThisPregnancy() throws IOException {
    clinic.receive("a.csv", HEADER + "end_date", "A,160,60,55,2026-05-25,2026-01-05,2023-04-02");
    clinic.night("2026-05-26");
    assertThat(clinic.list()).containsExactly("A act");
  }
}
