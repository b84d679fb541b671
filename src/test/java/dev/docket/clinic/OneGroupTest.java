package dev.docket.clinic;

import static dev.docket.clinic.Clinic.EXPORT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OneGroupTest extends AtTheClinic {
  private static final String LOSING = "A;2026-05-01;160;2026-09-18;55";
  private static final String BOOK = "id,visit_date,weight_kg,lmp,height_m,team,phone";

  @BeforeEach
  void groupByTeam() {
    clinic.set("\"groupBy\": \"team\", \"keep\": [\"team\", \"phone\"], \"perGroup\": true");
  }

  @Test
  void allHerRowsFollowHerAndTheMainReportNotesTheTransferOnce() throws IOException {
    clinic.receive("book.csv", BOOK, visit("09-01", "North", "111"));
    night("2026-09-20", LOSING, B);
    clinic.export("South", "2026-09-21", EXPORT, LOSING);
    clinic.run("2026-09-21");

    assertThat(clinic.rows("groups/South/weight-gain.csv", "id")).containsExactly("A", "A");
    assertThat(clinic.rows("groups/North/weight-gain.csv", "id")).containsExactly("B");
    assertThat(clinic.rows("transfers.csv", "id", "from_group", "to_group"))
        .containsExactly("A North South");
    assertThat(clinic.latest().resolve("groups/North/transfers.csv")).doesNotExist();

    clinic.run("2026-09-22");
    assertThat(clinic.latest().resolve("transfers.csv")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"North,South", "South,North"})
  void inTwoRostersOfOneDaySheStaysUntilHerTeamDropsHer(String own, String other)
      throws IOException {
    clinic.export(own, "2026-09-20", EXPORT, LOSING, B);
    clinic.run("2026-09-20");
    for (String day : List.of("2026-09-21", "2026-09-22")) {
      clinic.export(own, day, EXPORT, LOSING, B);
      clinic.export(other, day, EXPORT, LOSING);
      assertThat(lineOn(day)).isEqualTo(own);
      assertThat(clinic.verdicts("id", "team")).contains("A " + own).doesNotContain("A " + other);
    }

    clinic.export(own, "2026-09-23", EXPORT, B);
    assertThat(lineOn("2026-09-23")).isEqualTo(other);
    assertThat(clinic.verdicts("id", "team")).contains("A " + other).doesNotContain("A " + own);
    assertThat(clinic.rows("transfers.csv", "to_group")).containsExactly(other);
  }

  @Test
  void withNoRosterHerLatestVisitDecidesAndAnOldRowDoesNot() throws IOException {
    clinic.receive("book.csv", BOOK, visit("09-01", "North", ""), visit("09-19", "North", ""));
    clinic.night("2026-09-20");
    clinic.receive("late.csv", BOOK, visit("09-10", "South", ""));
    assertThat(lineOn("2026-09-21")).isEqualTo("North");
    assertThat(clinic.verdicts("team")).containsExactly("North");

    clinic.receive("next.csv", BOOK, visit("09-22", "South", ""));
    assertThat(lineOn("2026-09-22")).isEqualTo("South");
  }

  @Test
  void anOldFileSavedAgainOrRenamedBringsBackNeitherPhoneNorGroup() throws IOException {
    String old = visit("09-19", "North", "111");
    clinic.receive("book.csv", BOOK, old);
    clinic.run("2026-09-20");
    clinic.receive("changes.csv", "id,height_m,team,phone", "A,1.60,South,222");
    assertThat(lineOn("2026-09-21")).isEqualTo("South 222");

    clinic.receive("book.csv", BOOK, old, "");
    clinic.receive("copy.csv", BOOK, old, "", "");
    assertThat(lineOn("2026-09-22")).isEqualTo("South 222");

    clinic.receive("changes.csv", "id,height_m,team,phone", "A,1.60,North,111");
    assertThat(lineOn("2026-09-23")).isEqualTo("North 111");
  }

  private String lineOn(String day) throws IOException {
    clinic.listOn(day);
    List<String> lines = clinic.rows("follow-up.csv", "team", "phone");
    assertThat(lines).hasSize(1);
    return lines.get(0);
  }

  private static String visit(String day, String team, String phone) {
    return "A,2026-%s,55,2026-05-01,1.60,%s,%s".formatted(day, team, phone);
  }
}
