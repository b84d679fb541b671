package dev.docket.report.group;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeamPageTest {
  private static final String HEADER = "id,team,height_m,pre_weight_kg,lmp,date,weight_kg\n";

  @TempDir Path dir;

  @Test
  void aPageNamesItsTeamAndShowsItsOwnFaultsAlone() throws IOException {
    Invocation.write(
        dir.resolve("in/all.csv"),
        HEADER
            + "N-1,North,1.60,60,2026-07-20,2026-10-19,54\nS-1,South,1.60,60,2026-07-20,2026-10-19,54\nN-2,North,1.60,60,2026-07-20,2026-10-19,6O\n");
    Invocation.write(
        dir.resolve("teams/north/book.csv"),
        HEADER.replace("date,weight_kg", "Data 1,Peso 1,Data 2,Pseo 2")
            + "N-3,North,1.60,60,2026-07-20,2026-09-19,61,2026-10-19,68.25\n");

    run();

    Document north = page("north");
    assertThat(north.select("h1").text()).startsWith("North");
    assertThat(north.select("#follow-up .running").text()).startsWith("North");
    assertThat(north.select("#rejections").text()).contains("N-2", "6O");
    assertThat(north.select(".question").text()).contains("book.csv", "Pseo 2");
    assertThat(north.select(".options, .tiles .attention")).isEmpty();
    assertThat(north.select("a[href]").eachAttr("href"))
        .filteredOn(link -> !link.startsWith("#"))
        .containsOnly("worksheet.xlsx");
    assertThat(page("South").text())
        .contains("S-1")
        .doesNotContain("North", "N-2", "book.csv", "needs a look", "was rejected");
  }

  @Test
  void aTeamWithNobodyToCallIsToldSoEveryNight() throws IOException {
    Path visits =
        Invocation.write(
            dir.resolve("in/all.csv"), HEADER + "N-1,North,1.60,60,2026-07-20,2026-10-19,61.5\n");
    Files.createDirectories(dir.resolve("teams/Nroth"));
    run();
    Files.writeString(visits, HEADER + "S-1,South,1.60,60,2026-07-20,2026-10-19,54\n");

    run();

    assertThat(page("North").text())
        .contains("Nobody needs a call today")
        .doesNotContain("misspelt");
    assertThat(page("Nroth").text()).contains("Nobody needs a call today", "misspelt");
  }

  @Test
  void aLateRosterIsShownToItsGroupThoughTheTeamIsSpeltOtherwise() throws IOException {
    Invocation.write(
        dir.resolve("in/list.csv"),
        """
        Lista temática;Gestação e puerpério
        Equipe responsável;ESF NORTE, 0001
        Gerado em;09/10/2026
        id;team;Altura;Peso pré-gestacional;DUM;Data da consulta;Peso
        N-1;North;1,60;60;20/07/2026;30/09/2026;54
        """);
    Invocation.write(
        dir.resolve("in/all.csv"), HEADER + "S-1,South,1.60,60,2026-07-20,2026-10-19,54\n");

    run();

    assertThat(page("North").select("#follow-up .banner").text()).contains("11 days ago");
    assertThat(page("South").text()).doesNotContain("NORTE");
  }

  private void run() throws IOException {
    Invocation.run(
        "run",
        Invocation.write(
            dir.resolve("job.json"),
            """
        {"inputs": ["in"], "output": "out", "history": "h.db", "groupBy": "team",
         "teams": "teams", "asOf": "2026-10-20"}
        """));
  }

  private Document page(String team) throws IOException {
    return Jsoup.parse(dir.resolve("teams").resolve(team).resolve("report.html").toFile());
  }
}
