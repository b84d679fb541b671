package dev.docket.clinic.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.job.Job;
import dev.docket.job.Progress;
import dev.docket.job.Settings;
import dev.docket.report.Report;
import dev.docket.report.Summary;
import dev.docket.run.JobRun;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Two teams, whose nurses touch only their own folder. The patients are invented. */
class TeamsWeekTest {
  private static final String ROWS =
      "id,name,team,height_cm,pre_weight_kg,lmp,visit_date,weight_kg\n";
  private static final LocalDate MONDAY = LocalDate.parse("2026-09-21");

  @TempDir Path dir;
  private Path north;
  private Path south;

  @BeforeEach
  void firstNight() throws IOException {
    north = dir.resolve("teams/North");
    south = dir.resolve("teams/South");
    job("\"teams\": \"teams\",");
    Invocation.write(
        dir.resolve("in/first.csv"),
        losing("North", "Ana", "Bia", "Cris", "Dora")
            + losing("South", "Eva", "Flor", "Gil").substring(ROWS.length()));
    assertThat(night(0).status()).isZero();
    Files.delete(dir.resolve("in/first.csv"));
  }

  @Test
  void aWeekLosesNoEntry() throws IOException {
    assertThat(Invocation.names(north)).containsExactly("report.html", "worksheet.xlsx");
    assertThat(page(north)).contains("Ana").doesNotContain("Eva");

    end(north, "Ana");
    byte[] saved = Files.readAllBytes(north.resolve("worksheet.xlsx"));
    Invocation.write(south.resolve("export.csv"), losing("South", "Hana"));
    assertThat(night(1).status()).isZero();
    assertThat(listed()).containsExactly("Bia", "Cris", "Dora", "Eva", "Flor", "Gil", "Hana");
    assertThat(dir.resolve("out/latest/worksheets/North/worksheet.xlsx")).hasBinaryContent(saved);
    assertThat(new SavedWorksheet(north).column("Outcome")).containsExactly("", "", "");

    end(north, "Bia");
    end(south, "Eva");
    saved = Files.readAllBytes(north.resolve("worksheet.xlsx"));
    Path excel = Files.createFile(north.resolve("~$worksheet.xlsx"));
    Path libre = Files.createFile(south.resolve(".~lock.worksheet.xlsx#"));
    assertThat(night(2).status()).isZero();
    assertThat(north.resolve("worksheet.xlsx")).hasBinaryContent(saved);
    assertThat(List.of(page(north), page(south)))
        .allSatisfy(
            page -> assertThat(page).contains("because it was open", "today is worksheet-2.xlsx"));

    Files.delete(excel);
    Files.delete(libre);
    new SavedWorksheet(north)
        .type("Cris", "Outcome", "birth")
        .saveAs(north.resolve("worksheet-2.xlsx"));
    new SavedWorksheet(south)
        .type("Flor", "Contact date", "soon")
        .saveAs(south.resolve("worksheet.xlsx"));
    assertThat(night(3).status()).isOne();
    assertThat(Invocation.names(north)).containsExactly("report.html", "worksheet.xlsx");
    assertThat(page(south)).contains("could not be stored");
    assertThat(page(north)).doesNotContain("was not replaced");

    new SavedWorksheet(south)
        .type("Flor", "Contact date", "")
        .type("Flor", "Outcome", "birth")
        .saveAs(south.resolve("worksheet.xlsx"));
    assertThat(night(4).status()).isZero();
    assertThat(Invocation.names(south))
        .containsExactly("export.csv", "report.html", "worksheet.xlsx");
    assertThat(listed()).containsExactly("Dora", "Gil", "Hana");

    end(north, "Dora");
    new SavedWorksheet(south)
        .add("again")
        .type("again", "id", "id-Eva")
        .type("again", "Outcome", "ongoing")
        .saveAs(south.resolve("worksheet.xlsx"));
    assertThat(night(5).status()).isZero();
    assertThat(night(6).status()).isZero();
    assertThat(listed()).containsExactly("Eva", "Gil", "Hana");
    assertThat(Invocation.names(north)).containsExactly("report.html", "worksheet.xlsx");
    assertThat(page(north)).doesNotContain("Dora");
  }

  /** Each night is killed when a later step shows on disk, and is not run again. */
  @Test
  void killsLoseNoEntry() throws Exception {
    List<String> names = List.of("Ana", "Bia", "Cris", "Dora");
    List<String> steps =
        List.of("clinic.db", "out/latest", "teams/North", "teams/North/worksheet.xlsx");
    for (int day = 1; day <= names.size(); day++) {
      end(north, names.get(day - 1));
      Path watched = dir.resolve(steps.get(day - 1));
      FileTime before = Files.getLastModifiedTime(watched);
      Process run =
          new ProcessBuilder(
                  System.getProperty("java.home") + "/bin/java",
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  System.getProperty("java.class.path"),
                  "dev.docket.cli.Main",
                  "run",
                  dir.resolve("job.json").toString(),
                  "--as-of",
                  MONDAY.plusDays(day).toString())
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      while (run.isAlive() && before.toMillis() == watched.toFile().lastModified()) {
        LockSupport.parkNanos(100_000);
      }
      run.destroyForcibly().waitFor();
      assertThat(watched.toFile().lastModified()).isNotEqualTo(before.toMillis());
      assertThat(page(north)).contains("</html>");
    }
    assertThat(night(5).status()).isZero();
    assertThat(listed()).containsExactly("Eva", "Flor", "Gil");
    assertThat(north.toFile().list()).containsExactlyInAnyOrder("report.html", "worksheet.xlsx");
  }

  @Test
  void aWorksheetSavedDuringTheRunStays() throws IOException {
    Report nurse =
        new Report() {
          @Override
          public Batch newBatch() {
            return () -> {};
          }

          @Override
          public void finish(Summary summary) throws IOException {
            end(north, "Ana");
          }

          @Override
          public void close() {}
        };
    Job job = JobRun.load(dir.resolve("job.json"), Settings.of(Map.of("asOf", "2026-09-22")));
    JobRun.of(job, List.of(), InputStream.nullInputStream(), Clock.systemUTC())
        .publish(Progress.NONE, List.of(nurse));
    assertThat(page(north)).contains("saved while docket ran");
    night(2);
    assertThat(listed()).doesNotContain("Ana");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void filesTakeTheFoldersAccessAndLinksAreNotFollowed() throws IOException {
    assertThat(mode(north)).isEqualTo("rwx------");
    Files.setPosixFilePermissions(north, PosixFilePermissions.fromString("rwxrwx---"));
    Invocation.write(dir.resolve("elsewhere/other.csv"), losing("North", "Zoe"));
    Files.createSymbolicLink(north.resolve("file.csv"), dir.resolve("elsewhere/other.csv"));
    Files.createSymbolicLink(north.resolve("folder"), dir.resolve("elsewhere"));
    assertThat(night(1).status()).isZero();
    assertThat(listed()).doesNotContain("Zoe");
    assertThat(mode(north)).isEqualTo("rwxrwx---");
    assertThat(mode(north.resolve("worksheet.xlsx"))).isEqualTo("rw-rw----");
    assertThat(mode(south.resolve("report.html"))).isEqualTo("rw-------");
  }

  @Test
  void aTeamKeepsItsFolderWhateverItsNameLooksLike() throws IOException {
    Invocation.write(dir.resolve("in/a.csv"), losing("A/B", "Ivy"));
    Invocation.write(dir.resolve("in/b.csv"), losing("A_B", "Joy"));
    Invocation.write(dir.resolve("in/c.csv"), losing("..", "Kim"));
    Invocation.write(dir.resolve("in/d.csv"), losing("con", "Lia"));
    Invocation.write(north.resolve("e.csv"), losing("NORTH", "Mia"));
    Invocation run = night(1);
    assertThat(Invocation.names(dir.resolve("teams")))
        .containsExactlyInAnyOrder("%2E%2E", "%63on", "A%2FB", "A_B", "North", "South");
    assertThat(page(dir.resolve("teams/A%2FB"))).contains("id-Ivy").doesNotContain("id-Joy");
    assertThat(page(north)).as(run.err()).contains("id-Ana", "id-Mia");
  }

  @Test
  void withoutTeamsAWorksheetIsReadInItsRunFolder() throws IOException {
    job("\"reports\": [\"xlsx\"], \"perGroup\": true,");
    night(1);
    end(dir.resolve("out/latest"), "Ana");
    end(dir.resolve("out/latest/groups/South"), "Eva");
    night(2);
    assertThat(listed()).containsExactly("Bia", "Cris", "Dora", "Flor", "Gil");
  }

  private void job(String keys) throws IOException {
    Invocation.write(
        dir.resolve("job.json"),
        """
        {%s "inputs": "in", "output": "out", "history": "clinic.db", "keep": "name", "groupBy": "team"}
        """
            .formatted(keys));
  }

  /** Returns a file of women who have lost 5 kg, and so are on the list. */
  private static String losing(String team, String... names) {
    return Stream.of(names)
        .map(name -> "id-%s,%s,%s,160,60,2026-05-01,2026-09-18,55\n".formatted(name, name, team))
        .collect(Collectors.joining("", ROWS, ""));
  }

  private static void end(Path folder, String name) throws IOException {
    new SavedWorksheet(folder)
        .type(name, "Outcome", "loss")
        .saveAs(folder.resolve("worksheet.xlsx"));
  }

  private Invocation night(int day) {
    return Invocation.run("run", dir.resolve("job.json"), "--as-of", MONDAY.plusDays(day));
  }

  private List<String> listed() throws IOException {
    return Invocation.csv(dir.resolve("out/latest/follow-up.csv")).stream()
        .map(row -> row.get("name"))
        .sorted()
        .toList();
  }

  private static String page(Path folder) throws IOException {
    return Files.readString(folder.resolve("report.html"));
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }
}
