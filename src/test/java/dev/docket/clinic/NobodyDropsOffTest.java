package dev.docket.clinic;

import static dev.docket.clinic.Clinic.EXPORT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A doubt about where a woman is, or whether she was reached, never takes her off the list. */
class NobodyDropsOffTest extends AtTheClinic {
  private static final String LOSING = "A;2026-05-01;160;2026-09-18;55";
  private static final String ALARM = "A act weight-loss below-range";
  private static final String CALLS = "id,contact_date,reached,outcome";

  @ParameterizedTest
  @CsvSource({"2026-09-21, true", "2026-09-22, false", "2026-09-24, true", "2026-09-24, false"})
  void aWomanWhoMovedIsHerNewTeamsWithAllHerReasons(String joins, boolean oldTeamKeepsHer)
      throws IOException {
    clinic.set("\"groupBy\": \"team\"");
    night("2026-09-20", LOSING, B);
    clinic.receive("calls.csv", CALLS, "A,2026-09-22,yes,moved");
    clinic.export("East", joins, EXPORT, LOSING);

    assertThat(oldTeamKeepsHer ? night("2026-09-24", LOSING, B) : night("2026-09-24", B))
        .containsExactly(ALARM);
    assertThat(clinic.rows("follow-up.csv", "team")).containsExactly("East");

    clinic.receive("more-calls.csv", CALLS, "A,2026-09-25,yes,moved");
    assertThat(clinic.listOn("2026-09-25")).isEmpty();
  }

  @Test
  void resavingTheMorningsExportDoesNotUndoTheEvenings() throws IOException {
    String title =
        "Equipe responsável;Sul\nLista temática;Gestação e puerpério\nGerado em;20/09/2026;às;";
    String rows = "\n\nid;DUM\nX;01/03/2026";
    clinic.receive("morning.csv", title + "08:05" + rows);
    clinic.night("2026-09-20");
    clinic.receive("evening.csv", title + "19:00" + rows, "Y;01/03/2026");
    List<String> listed = clinic.listOn("2026-09-21");
    clinic.receive("morning.csv", title + "8:05" + rows);

    assertThat(clinic.listOn("2026-09-22")).isEqualTo(listed).contains("Y overdue never-weighed");
  }

  @Test
  void herOldTeamsRosterCancelsNoMoveButAWeighingInAnyFileDoes() throws IOException {
    night("2026-09-20", LOSING);
    clinic.receive("calls.csv", CALLS, "A,2026-09-21,yes,moved");
    assertThat(night("2026-09-22", LOSING)).isEmpty();

    clinic.receive("visits.csv", Clinic.WEIGHTS, "A,2026-09-23,55");
    assertThat(clinic.listOn("2026-09-23")).containsExactly(ALARM);
  }

  @Test
  void anUndatedOutcomeThatAnotherFileDeniesThatNightEndsNothing() throws IOException {
    night("2026-09-20", LOSING);
    clinic.receive("one.csv", "id,outcome", "A,loss");
    clinic.receive("other.csv", "id,outcome", "A,ongoing");

    assertThat(clinic.listOn("2026-09-21")).containsExactly(ALARM);
  }

  @ParameterizedTest
  @CsvSource({
    "caixa postal, act caixa postal",
    "busy, act busy",
    "sim mas caiu, act sim mas caiu",
    "'', act",
    "-, act",
    "Não, act",
    "SIM, waiting",
    "1, waiting"
  })
  void onlyAYesMakesHerWaitAndAnotherWordIsShown(String reached, String line) throws IOException {
    night("2026-09-20", LOSING);
    clinic.receive("calls.csv", CALLS, "A,2026-09-21," + reached + ",");
    clinic.run("2026-09-21");

    assertThat(clinic.rows("follow-up.csv", "priority", "contact_note")).containsExactly(line);
  }

  @Test
  void aFileWithNoColumnForItMeansYes() throws IOException {
    night("2026-09-20", LOSING);
    clinic.receive("calls.csv", "id,contact_date", "A,2026-09-21");
    clinic.run("2026-09-21");

    assertThat(clinic.list()).containsExactly("A waiting");
  }

  @Test
  void anEmptyListOfASmallTeamKeepsItsAlarms() throws IOException {
    night(
        "2026-09-20",
        "ACDEFGHIJ"
            .chars()
            .mapToObj(id -> (char) id + (id == 'A' ? LOSING.substring(1) : ";2026-08-01;160;-;-"))
            .toArray(String[]::new));
    clinic.export("North", "2026-09-21", EXPORT);

    Invocation run = clinic.run("2026-09-21");

    assertThat(run.status()).isOne();
    assertThat(run.out()).contains("lacks 9 of the 9 women");
    assertThat(clinic.list()).containsExactly("A act");
  }

  @ParameterizedTest
  @ValueSource(strings = {"7,00001E+14;2026-05-01;160;2026-09-18;55", "?;?;?;?;?;?;?;1"})
  void aRosterWithARuinedRowDoesNotDropTheWomanWhoMayBeInIt(String ruined) throws IOException {
    night("2026-09-20", LOSING, B);

    assertThat(night("2026-09-21", ruined, B)).containsExactly(ALARM);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Microárea(s);02", "Faixa etária;10 a 19 anos", "Raça/cor;Parda"})
  void aListDropsOnlyWomenWhomOneWithTheSameFiltersHad(String filter) throws IOException {
    assertThat(filtered("2026-09-20", "Microárea(s);Todas", LOSING, B)).containsExactly(ALARM);
    assertThat(filtered("2026-09-21", filter, B)).containsExactly(ALARM);
    assertThat(clinic.run("2026-09-21").out()).contains("North from 2026-09-21 is filtered");
    assertThat(filtered("2026-09-22", filter))
        .containsExactlyInAnyOrder(ALARM, "B confirm-outcome left-roster");
    assertThat(night("2026-09-23", B)).containsExactly("A confirm-outcome left-roster");
  }

  @Test
  void retiringATeamDropsTheWomenOfItsFilteredLists() throws IOException {
    filtered("2026-09-20", "Microárea(s);02", B);
    clinic.set("\"retiredTeams\": [\"North\"]");

    assertThat(clinic.listOn("2026-09-22")).containsExactly("B confirm-outcome left-roster");
  }

  @ParameterizedTest
  @ValueSource(strings = {EXPORT, "id;Nome;Sexo;Última medição de peso;HbA1c"})
  void aListOfAnotherThemeIsRefusedByNameAndNothingOfItIsStored(String header) throws IOException {
    clinic.set("\"rosters\": \"d*.csv\"");
    clinic.receive(
        "d.csv", "Lista temática;Diabetes", "", header, "Z;2026-05-01;160;2026-09-18;90");

    Invocation stored = clinic.run("2026-09-20");
    Invocation plain = Invocation.run("check", clinic.folder().resolve("in/d.csv"));

    assertThat(stored.status()).isOne();
    assertThat(stored.out()).contains("e-SUS list \"Diabetes\"");
    assertThat(clinic.summary("/history/patients")).isEqualTo("2");
    assertThat(plain.status()).isNotZero();
    assertThat(plain.out() + plain.err()).contains("e-SUS list \"Diabetes\"");
  }

  @Test
  void aWomanWithNeitherCpfNorCnsIsNamedToHerTeamAlone() throws IOException {
    clinic.emptyInbox();
    Files.writeString(
        clinic.job(),
        """
        {"inputs": "in", "output": "out", "history": "clinic.db", "reports": ["csv", "html", "xlsx"],
         "patientKey": "CPF", "keep": "Nome", "groupBy": "Equipe responsável", "perGroup": true,
         "onlyNew": true}
        """);
    String header = "Nome;CPF;CNS" + EXPORT.substring(2);
    clinic.export("North", "2026-09-20", header, "Zilda Inventada;-;-" + LOSING.substring(1));
    clinic.export("South", "2026-09-20", header, "Bia;-;700000000000001" + B.substring(1));

    for (String night : List.of("2026-09-20", "2026-09-21")) {
      Invocation run = clinic.run(night, "--quiet");

      assertThat(run.out() + run.err()).doesNotContain("Zilda");
      for (String page : List.of("report.html", "groups/North/report.html")) {
        assertThat(clinic.latest().resolve(page))
            .content(UTF_8)
            .contains("Zilda Inventada", "neither a CPF nor a CNS");
      }
      assertThat(clinic.latest().resolve("groups/South/report.html"))
          .content(UTF_8)
          .doesNotContain("Zilda");
      assertThat(clinic.rows("unidentified.csv", "Nome", "group", "line"))
          .containsExactly("Zilda Inventada North 6");
    }
  }

  private List<String> filtered(String day, String filter, String... rows) throws IOException {
    clinic.export("North", day, EXPORT, rows);
    Path file = clinic.folder().resolve("in/North.csv");
    Files.writeString(file, "Sexo;Todos\n" + filter + "\n" + Files.readString(file));
    return clinic.listOn(day);
  }
}
