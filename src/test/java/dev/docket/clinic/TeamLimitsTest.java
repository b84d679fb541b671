package dev.docket.clinic;

import static dev.docket.clinic.Clinic.EXPORT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** North has A, who is losing weight, and South has B. */
class TeamLimitsTest extends AtTheClinic {
  private static final String LOSING = "A;2026-05-01;160;2026-09-18;55";
  private static final String JOB = "\"groupBy\": \"team\", \"teams\": \"teams\"";
  private static final String OBSERVATION =
      """
      {"resourceType":"Observation","id":"w1","status":"final","subject":{"reference":"Patient/A"},
       "code":{"coding":[{"system":"http://loinc.org","code":"29463-7"}]},
       "effectiveDateTime":"2026-09-20","valueQuantity":{"value":54,"unit":"kg"}}""";

  @BeforeEach
  void twoTeams() throws IOException {
    clinic.set(JOB);
    clinic.export("North", "2026-09-20", EXPORT, LOSING);
    clinic.export("South", "2026-09-20", EXPORT, B);
    clinic.night("2026-09-20");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,contact_date,reached\nA,2026-09-21,yes",
        "id,end_date,outcome\nA,2026-09-21,loss",
        "id,pre_weight_kg,team\nA,50,South"
      })
  void aRowAboutAnotherTeamsWomanIsRejectedAndHerOwnTeamsIsTaken(String file) throws IOException {
    save("South", "notes.csv", file);
    assertThat(clinic.run("2026-09-21").status()).isOne();
    assertThat(lines()).containsExactly("A act North");
    assertThat(clinic.rows("rejected.csv", "id", "code")).containsExactly("A other-team");
    assertThat(clinic.latest().resolve("rejected.csv")).content().doesNotContain("North");

    save("North", "notes.csv", file);
    assertThat(clinic.run("2026-09-22").status()).isZero();
    assertThat(lines()).doesNotContain("A act North").noneMatch(line -> line.endsWith("South"));
  }

  @Test
  void anotherTeamsRosterIsRefusedAndDropsNobody() throws IOException {
    export("North", "South", "C" + LOSING.substring(1));

    assertThat(clinic.run("2026-09-21").out()).contains("not this team's roster");
    assertThat(lines()).containsExactly("A act North");
    assertThat(clinic.summary("/history/patients")).isEqualTo("2");
  }

  @Test
  void aTeamsOwnRosterTakesHerOverWithThatNightsCall() throws IOException {
    export("South", "South", LOSING, B);
    save("South", "calls.csv", "id,contact_date,reached\nA,2026-09-21,yes");

    assertThat(clinic.run("2026-09-21").status()).isZero();
    assertThat(clinic.rows("follow-up.csv", "id", "team", "contact_date"))
        .containsExactly("A South 2026-09-21");
  }

  @Test
  void aNewWomanJoinsTheTeamThatAddsHerAndHerOldRowsAreNoFaultOnceSheMoves() throws IOException {
    String book =
        "id,visit_date,weight_kg,lmp,height_m,pre_weight_kg\nC,2026-09-18,55,2026-05-01,1.60,60\n";
    save("South", "book.csv", book);
    clinic.run("2026-09-21");
    assertThat(lines()).contains("C act South");

    clinic.export("North", "2026-09-22", EXPORT, LOSING, "C" + LOSING.substring(1));
    clinic.night("2026-09-22");
    save("South", "book.csv", book + "B,2026-09-22,65,2026-05-01,1.60,60");
    assertThat(clinic.run("2026-09-23").status()).isZero();
    assertThat(lines()).contains("C act North");
  }

  @Test
  void onlyHerOwnTeamCanDeleteHerResource() throws IOException {
    String delete =
        """
        {"resourceType":"Bundle","type":"transaction",
         "entry":[{"request":{"method":"DELETE","url":"Observation/w1"}}]}""";
    clinic.receive("weight.json", OBSERVATION);
    clinic.night("2026-09-21");

    save("South", "delete.json", delete);
    clinic.run("2026-09-22");
    assertThat(clinic.rows("follow-up.csv", "visit_date")).containsExactly("2026-09-20");

    save("North", "delete.json", delete);
    clinic.run("2026-09-23");
    assertThat(clinic.rows("follow-up.csv", "visit_date")).containsExactly("2026-09-18");
  }

  @Test
  void noTeamCanReplaceAnothersWomanByItsOwn() throws IOException {
    save(
        "South",
        "merge.json",
        """
        {"resourceType":"Patient","id":"A","link":[{"type":"replaced-by","other":{"reference":"Patient/B"}}]}""");
    clinic.run("2026-09-21");

    assertThat(lines()).containsExactly("A act North");
  }

  @Test
  void noTeamCanLinkAnothersWomanToItsOwn(@TempDir Path dir) throws IOException {
    clinic = new Clinic(dir);
    clinic.set(JOB + ", \"patientKey\": \"CPF\"");
    String header = "CPF;CNS" + EXPORT.substring(2);
    clinic.export("North", "2026-09-20", header, "-;700000000000001" + LOSING.substring(1));
    clinic.export("South", "2026-09-20", header, "00010421150;-" + B.substring(1));
    clinic.night("2026-09-20");

    save("South", "links.csv", "CPF,CNS,height_m\n00010421150,700000000000001,1.60");
    clinic.night("2026-09-21");
    assertThat(clinic.summary("/history/patients")).isEqualTo("2");

    clinic.receive("links.csv", "CPF,CNS,height_m", "00010421150,700000000000001,1.60");
    clinic.night("2026-09-22");
    assertThat(clinic.summary("/history/patients")).isEqualTo("1");
  }

  private void export(String team, String folder, String... rows) throws IOException {
    clinic.export(team, "2026-09-21", EXPORT, rows);
    save(folder, "export.csv", Files.readString(clinic.folder().resolve("in/" + team + ".csv")));
    clinic.emptyInbox();
  }

  private void save(String team, String name, String text) throws IOException {
    Invocation.write(clinic.folder().resolve("teams").resolve(team).resolve(name), text + "\n");
  }

  private List<String> lines() throws IOException {
    return clinic.rows("follow-up.csv", "id", "priority", "team");
  }
}
