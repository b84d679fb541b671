package dev.docket.clinic.intake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.input.shape.TitleLines;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterTitleTest {
  @ParameterizedTest
  @CsvSource({
    "north.csv, north, ",
    "north-2026-09-21.csv, north, 2026-09-21",
    "2026_09_21_north.csv.gz, north, 2026-09-21",
    "north 21.09.2026.xlsx#List, north#List, 2026-09-21",
    "north_20260921_1900.csv, north, 2026-09-21",
    "north_21092026.csv, north, 2026-09-21",
    "esf-2-2026-09-21-list.csv, esf-2-list, 2026-09-21",
    "esf-1-10-2026-09-21.csv, esf-1-10, 2026-09-21",
    "2026-09-21/north.csv, north, 2026-09-21",
    "north/2026-09-21.csv, north, 2026-09-21",
    "team-20269999.csv, team-20269999, "
  })
  void withNoTitleLinesTheNameGivesTheTeamAndTheDay(String file, String team, LocalDate day) {
    assertThat(RosterTitle.of(file, TitleLines.NONE, true))
        .contains(new RosterTitle(team, day, "", ""));
    assertThat(RosterTitle.of(file, TitleLines.NONE, false)).isEmpty();
  }

  @Test
  void titleLinesOutrankTheName() {
    TitleLines titles =
        new TitleLines(
            List.of(
                List.of("Equipe responsável (Nome/INE)", "ESF Azul, 01"),
                List.of("Gerado em", "02/10/2026 19:00")));

    assertThat(RosterTitle.of("north-2026-09-21.csv", titles, false))
        .contains(new RosterTitle("ESF Azul, 01", LocalDate.of(2026, 10, 2), "19:00", ""));
  }
}
