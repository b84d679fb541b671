package dev.docket.report.group;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroupFoldersTest {
  private static final String HEADER = "id,name,unit,height_m,pre_weight_kg,weight_kg,weeks\n";

  @TempDir Path dir;

  @Test
  void noByteOfAGroupsFolderNamesAnotherGroupsPatient() throws IOException {
    Invocation.write(
        dir.resolve("in/Valquiria.csv"), HEADER + "S-2,Valquiria,South,1.60,60,75,20\n");
    Path groups =
        run(
            "N-1,Amarilis,North,1.60,60,65,20\nS-1,Benedita,South,1.60,60,65,20\nS-3,Quiteria,South,1.60,60,6O,20\nX-1,Zuleide,,1.60,60,65,20\n",
            1);

    assertThat(Invocation.names(groups)).containsExactly("North", "South", "_no-group");
    assertThat(Invocation.names(groups.resolve("North")))
        .containsExactly("report.html", "report.xlsx", "weight-gain.csv");
    assertThat(everythingIn(groups.resolve("North")))
        .contains("Amarilis")
        .doesNotContain(
            "6O<",
            "was rejected",
            "Benedita",
            "Valquiria",
            "Quiteria",
            "Zuleide",
            ">S-3<",
            "South");
    assertThat(everythingIn(groups.resolve("South")))
        .contains("Benedita", "Valquiria", ">S-3<", "<code>6O<")
        .doesNotContain("Amarilis", "Zuleide");
    assertThat(everythingIn(groups.resolve("_no-group")))
        .contains("Zuleide")
        .doesNotContain("Amarilis", "Benedita");
  }

  @Test
  void aTeamGetsItsOwnListWorksheetAndBannerAndLosesAWomanWhoMoved() throws IOException {
    roster("north-old", "North", "01/10/2026", "N-1;Amarilis", "M-1;Marcolina");
    roster("north", "North", "09/10/2026", "N-1;Amarilis");
    roster("south", "South", "20/10/2026", "S-1;Benedita", "M-1;Marcolina");

    Invocation run =
        Invocation.run(
            "check",
            dir.resolve("in"),
            "--output",
            dir.resolve("out"),
            "--history",
            dir.resolve("clinic.db"),
            "--as-of",
            "2026-10-20",
            "--stale-after",
            7,
            "--keep",
            "Nome",
            "--group-by",
            "Equipe responsável",
            "--per-group",
            "--reports",
            "csv,html,xlsx");

    assertThat(run.status()).as(run.err()).isEqualTo(1);
    Path north = dir.resolve("out/latest/groups/North");
    Path south = dir.resolve("out/latest/groups/South");
    assertThat(Invocation.names(north))
        .contains("follow-up.csv", "report.html", "report.xlsx", "worksheet.xlsx");
    assertThat(everythingIn(north)).contains("Amarilis").doesNotContain("Benedita", "Marcolina");
    assertThat(everythingIn(south))
        .contains("Benedita", "Marcolina")
        .doesNotContain("Amarilis", "North");
    String stale = Invocation.summary(dir.resolve("out/latest")).at("/failures/0/text").asText();
    assertThat(Jsoup.parse(north.resolve("report.html").toFile()).text())
        .containsIgnoringCase(stale);
  }

  @Test
  void duplicateOfNamesNoOtherGroupsPuzzle() throws IOException {
    Path pack =
        Invocation.write(
            dir.resolve("pack.csv"),
            "id,maker,board\nann1,A,010/111/010\nbob1,B,010/111/010\nbob2,B,010/111/010\n");

    Invocation.run(
        "check",
        pack,
        "--output",
        dir.resolve("out"),
        "--group-by",
        "maker",
        "--per-group",
        "--set",
        "duplicates=true");

    Path second = dir.resolve("out/latest/groups/B");
    assertThat(everythingIn(second)).doesNotContain("ann1");
    assertThat(Invocation.csv(second.resolve("lights-out.csv")))
        .map(row -> row.get("duplicate_of"))
        .containsExactly("", "bob1");
  }

  @Test
  void groupsPastTheLimitGetNoFolderAndFailTheRun() throws IOException {
    StringBuilder rows = new StringBuilder();
    for (int i = 0; i <= GroupFolders.MOST_GROUPS; i++) {
      rows.append(i + ",Ana,unit " + i + ",1.60,60,65,20\n");
    }
    Invocation.write(dir.resolve("in/visits.csv"), HEADER + rows);

    Invocation run =
        Invocation.run(
            "check",
            dir.resolve("in"),
            "--output",
            dir.resolve("out"),
            "--group-by",
            "unit",
            "--per-group",
            "--reports",
            "csv");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("more than 200 groups");
    assertThat(Invocation.names(dir.resolve("out/latest/groups"))).hasSize(200);
  }

  @Test
  void namesAreSafeOnWindowsAndLinux() {
    List<String> groups =
        List.of("São José", "../up", "a:b|c", "con", "NUL.txt", "UBS Sta.", "x".repeat(300));

    assertThat(GroupFolderNames.of(groups).values())
        .containsExactly(
            "São José", "_._up", "a_b_c", "_con", "_NUL.txt", "UBS Sta_", "x".repeat(60) + "…");
  }

  @Test
  void namesThatWouldClashStayApartWhicheverComesFirst() {
    Map<String, String> names =
        GroupFolderNames.of(List.of("Centro", "CENTRO", "a/b", "a:b", "", "_no-group"));

    assertThat(names.values()).map(name -> name.toLowerCase(Locale.ROOT)).doesNotHaveDuplicates();
    assertThat(GroupFolderNames.of(List.of("_no-group", "", "a:b", "a/b", "CENTRO", "Centro")))
        .containsAllEntriesOf(names);
  }

  /** Writes an e-SUS list in which every woman has lost a tenth of her weight. */
  private void roster(String file, String team, String day, String... women) throws IOException {
    StringBuilder text = new StringBuilder("Lista temática;Gestação e puerpério\n");
    text.append("Equipe responsável;" + team + "\nGerado em;" + day + "\n");
    text.append("id;Nome;Altura;Peso pré-gestacional;DUM;Data da consulta;Peso\n");
    for (String woman : women) {
      text.append(woman + ";1,60;60;20/07/2026;30/09/2026;54\n");
    }
    Invocation.write(dir.resolve("in/" + file + ".csv"), text.toString());
  }

  private Path run(String rows, int status) throws IOException {
    Invocation.write(dir.resolve("in/visits.csv"), HEADER + rows);
    Invocation run =
        Invocation.run(
            "check",
            dir.resolve("in"),
            "--output",
            dir.resolve("out"),
            "--keep",
            "name",
            "--group-by",
            "unit",
            "--per-group",
            "--reports",
            "csv,html,xlsx");
    assertThat(run.status()).as(run.err()).isEqualTo(status);
    return dir.resolve("out/latest/groups");
  }

  /** Returns the text of every file, and of every part of a workbook. */
  static String everythingIn(Path folder) throws IOException {
    StringBuilder text = new StringBuilder();
    for (String name : Invocation.names(folder)) {
      if (!name.endsWith(".xlsx")) {
        text.append(Files.readString(folder.resolve(name)));
        continue;
      }
      try (ZipFile book = new ZipFile(folder.resolve(name).toFile())) {
        for (ZipEntry part : Collections.list(book.entries())) {
          text.append(new String(book.getInputStream(part).readAllBytes(), UTF_8));
        }
      }
    }
    return text.toString();
  }
}
