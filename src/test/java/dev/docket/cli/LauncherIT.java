package dev.docket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive's {@code bin/docket}. For {@code docket.cmd}, see {@code src/windows}. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
  @TempDir Path dir;
  private Installation docket;

  @BeforeEach
  void unpack() throws Exception {
    docket = Installation.unpack(dir);
  }

  @Test
  void readsAccentedFileNamesUnderTheCLocale() throws Exception {
    Invocation run =
        docket.shell(
            """
            name=$(printf 'mar\\303\\247o.csv')
            printf 'id,board\\nb,110/100\\n' >"$name"
            LC_ALL=C "$0" check "$name" --format csv; rm "$name"
            """);

    assertThat(run.out()).contains("março.csv,2,b,solvable");
  }

  /** The system's words are Portuguese here only where its translations are installed. */
  @ParameterizedTest
  @ValueSource(strings = {"\"$0\"", "\"$JAVA_HOME/bin/java\" -jar \"${0%/*}/../lib/docket.jar\""})
  void endsQuietlyInAnyLanguageWhenItsReaderGoesAway(String program) throws Exception {
    Invocation.write(dir.resolve("boards.csv"), "board\n" + "110/100\n".repeat(50_000));

    Invocation run =
        docket.shell(
            "LC_ALL=C.UTF-8 LANGUAGE=pt_BR "
                + program
                + " check boards.csv --format csv | head -n 1");

    assertThat(run.out()).startsWith("file,line,id,verdict").hasLineCount(1);
    assertThat(run.err()).isEmpty();
  }

  @Test
  void prefersTheArchivesOwnJava() throws Exception {
    Files.createSymbolicLink(
        docket.home().resolve("runtime"), Path.of(System.getProperty("java.home")));
    ProcessBuilder run = docket.command("--version");
    run.environment().put("JAVA_HOME", dir.resolve("no such Java").toString());

    Invocation result = docket.finish(run);

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.out()).contains(System.getProperty("docket.version"));
  }

  @Test
  void saysPlainlyThatJavaIsMissing() throws Exception {
    ProcessBuilder run = docket.command("--version");
    run.environment().clear();
    run.environment().put("PATH", dir.toString());

    assertThat(docket.finish(run))
        .returns(3, Invocation::status)
        .satisfies(result -> assertThat(result.err()).startsWith("docket: Java was not found"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_392", "11.0.21"})
  void saysPlainlyThatJavaIsTooOld(String version) throws Exception {
    Path java =
        Invocation.write(
            dir.resolve("old/bin/java"),
            "#!/bin/sh\necho 'openjdk version \"" + version + "\"' >&2\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();
    ProcessBuilder run = docket.command("--version");
    run.environment().put("JAVA_HOME", dir.resolve("old").toString());

    Invocation result = docket.finish(run);

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).contains("is Java " + version, "needs 17").hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({
    "JAVA_OPTS, -Xmx2gb",
    "JAVA_OPTS, Xmx2g",
    "JAVA_OPTS, -Xms2g -Xmx1g",
    "JAVA_TOOL_OPTIONS, -XX:+NoSuchOption",
    "JDK_JAVA_OPTIONS, -Xmx2gb"
  })
  void optionsThatJavaRefusesExitWithThree(String variable, String options) throws Exception {
    ProcessBuilder run = docket.command("--version");
    run.environment().put(variable, options);

    Invocation result = docket.finish(run);

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).startsWith("docket: Java does not start with the options " + options);
    assertThat(result.out()).isEmpty();
  }

  @Test
  void aDamagedJarExitsWithThree() throws Exception {
    Files.writeString(docket.jar(), "half a download");

    Invocation result = docket.shell("HOME=. \"$0\" --version");

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).contains("docket.jar does not start");
  }

  @ParameterizedTest
  @CsvSource({
    "-Dunrelated=1, -XX:MaxNewSize=41943040",
    "-Xmx32m, -XX:MaxHeapSize=33554432",
    "-Xmn8m, -XX:MaxNewSize=8388608",
    "-XX:+UseSerialGC, -XX:+UseSerialGC"
  })
  void theSpaceForNewObjectsIsSmallUnlessJavaOptsSaysOtherwise(String options, String inForce)
      throws Exception {
    ProcessBuilder run = docket.command("--version");
    run.environment().put("JAVA_OPTS", options + " -XX:+PrintCommandLineFlags");

    Invocation result = docket.finish(run);

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.err()).contains(inForce);
  }
}
