package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What the release archive holds. */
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
    Invocation run = docket.run("run", docket.home().resolve("jobs"));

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
    assertThat(Invocation.summary(output.resolve("pens/latest")).get("docket_version").asText())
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
      assertThat(docket.finish(run)).isEqualTo(new Invocation(0, "", ""));
    }

    assertThat(dir.resolve("mine/latest/pen-layout.csv")).isNotEmptyFile();
    assertThat(everythingIn(docket.home())).isEqualTo(before);
  }

  @Test
  void everyoneMayReadEveryFileAndRunTheLauncher() throws IOException {
    Path archive = Path.of("target", docket.home().getFileName() + ".zip");
    try (ZipFile zip = ZipFile.builder().setPath(archive).get()) {
      assertThat(Collections.list(zip.getEntries()))
          .isNotEmpty()
          .allSatisfy(
              entry ->
                  assertThat(Integer.toOctalString(entry.getUnixMode() & 0777))
                      .as(entry.getName())
                      .isEqualTo(
                          entry.isDirectory() || entry.getName().endsWith("bin/docket")
                              ? "755"
                              : "644"));
    }
  }

  @Test
  void theJarAndTheArchiveHoldTheSameListOfLibrariesAndTheirLicences() throws IOException {
    Path licences = docket.home().resolve("licenses");
    assertThat(licences.resolve("THIRD-PARTY.txt")).content().contains("sqlite-jdbc", "pdfbox");
    List<Path> files = everythingIn(licences).stream().filter(Files::isRegularFile).toList();
    assertThat(files).anyMatch(file -> file.endsWith("LICENSE.zentus"));

    try (FileSystem jar = FileSystems.newFileSystem(docket.jar())) {
      for (Path file : files) {
        assertThat(jar.getPath("META-INF/licenses", licences.relativize(file).toString()))
            .hasBinaryContent(Files.readAllBytes(file));
      }
      assertThat(jar.getPath("com/fasterxml/jackson/databind")).doesNotExist();
    }
  }

  @Test
  void theJarLacksNoClassThatDocketCalls() {
    StringWriter report = new StringWriter();
    PrintWriter out = new PrintWriter(report);

    ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(out, out, "-include", "dev\\.docket\\..*", docket.jar().toString());

    assertThat(report.toString().lines().filter(line -> line.strip().startsWith("dev.docket")))
        .isNotEmpty()
        .noneMatch(line -> line.contains("not found"));
  }

  @Test
  void theRuntimeIsLinkedWithEveryModuleThatDocketCalls() {
    StringWriter report = new StringWriter();
    PrintWriter out = new PrintWriter(report);

    ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(out, out, "-s", "-include", "dev\\.docket\\..*", docket.jar().toString());

    List<String> modules = report.toString().lines().map(l -> l.replaceAll(".*-> ", "")).toList();
    assertThat(modules).contains("java.sql");
    assertThat(Path.of("src/dist/link-runtime.xml")).content().contains(modules);
  }

  private static List<Path> everythingIn(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.sorted().toList();
    }
  }
}
