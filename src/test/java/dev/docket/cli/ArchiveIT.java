package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
  @TempDir Path dir;
  private Installation docket;

  @BeforeEach
  void unpack() throws Exception {
    docket = Installation.unpack(dir);
  }

  @Test
  void runsTheSampleJobsWithNothingButJava() throws Exception {
    Docket run = docket.run("run", docket.home().resolve("jobs"));

    assertThat(run.err()).isEmpty();
    assertThat(run.status()).as(run.out()).isZero();
    Path output = docket.home().resolve("output");
    assertThat(
            List.of(
                "clinic/latest/weight-gain.csv",
                "clinic/latest/report.xlsx",
                "clinic-nightly/latest/follow-up.csv",
                "pens/latest/report.html",
                "puzzles/latest/lights-out.pdf",
                "attempts/latest/lights-out.csv",
                "mixed/latest/pen-layout.jsonl"))
        .allSatisfy(report -> assertThat(output.resolve(report)).isNotEmptyFile());
    assertThat(Docket.summary(output.resolve("pens/latest")).get("docket_version").asText())
        .isEqualTo(System.getProperty("docket.version"));
    assertThat(docket.home().resolve("bin/docket.cmd")).content().contains("\r\n");
    assertThat(docket.home().resolve("docs/install.md")).isNotEmptyFile();
  }

  @Test
  void writesNothingWhereItIsInstalledAndWorksThroughALink() throws Exception {
    List<Path> before = everythingIn(docket.home());
    Path link = Files.createSymbolicLink(dir.resolve("docket"), dir.relativize(docket.launcher()));

    for (int night = 0; night < 2; night++) {
      ProcessBuilder run =
          docket.command(
              "run", docket.home().resolve("jobs/pens.json"), "--output", "mine", "--quiet");
      run.command().set(0, link.toString());
      run.environment().put("HOME", dir.toString());
      assertThat(docket.finish(run)).isEqualTo(new Docket(0, "", ""));
    }

    assertThat(dir.resolve("mine/latest/pen-layout.csv")).isNotEmptyFile();
    assertThat(everythingIn(docket.home())).isEqualTo(before);
  }

  @Test
  void readsAccentedFileNamesUnderTheCLocale() throws Exception {
    Docket run =
        docket.shell(
            """
            name=$(printf 'mar\\303\\247o.csv')
            printf 'id,board\\nb,110/100\\n' >"$name"
            LC_ALL=C "$0" check "$name" --format csv; rm "$name"
            """);

    assertThat(run.out()).contains("março.csv,2,b,solvable");
  }

  @Test
  void endsQuietlyWhenItsReaderGoesAway() throws Exception {
    Docket.write(dir.resolve("boards.csv"), "board\n" + "110/100\n".repeat(50_000));

    Docket run = docket.shell("LANGUAGE=pt_BR \"$0\" check boards.csv --format csv | head -n 1");

    assertThat(run.out()).startsWith("file,line,id,verdict").hasLineCount(1);
    assertThat(run.err()).isEmpty();
  }

  @Test
  void saysPlainlyThatJavaIsMissing() throws Exception {
    ProcessBuilder run = docket.command("--version");
    run.environment().clear();
    run.environment().put("PATH", dir.toString());

    assertThat(docket.finish(run))
        .returns(3, Docket::status)
        .satisfies(result -> assertThat(result.err()).startsWith("docket: Java was not found"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_392", "11.0.21"})
  void saysPlainlyThatJavaIsTooOld(String version) throws Exception {
    Path java =
        Docket.write(
            dir.resolve("old/bin/java"),
            "#!/bin/sh\necho 'openjdk version \"" + version + "\"' >&2\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();
    ProcessBuilder run = docket.command("--version");
    run.environment().put("JAVA_HOME", dir.resolve("old").toString());

    Docket result = docket.finish(run);

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).contains("is Java " + version, "needs 17").hasLineCount(1);
  }

  private static List<Path> everythingIn(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.sorted().toList();
    }
  }
}
