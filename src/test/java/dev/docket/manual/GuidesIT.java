package dev.docket.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the commands in the guides' {@code console} blocks, and checks what they print. Each guide
 * runs in a fresh copy of the samples. In what a guide shows, {@code ...} stands for any text or
 * lines.
 */
@DisabledOnOs(OS.WINDOWS)
class GuidesIT {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```console\\n(.*?)^ *```");

  /** A command, which a backslash may continue, and the lines up to the next command. */
  private static final Pattern STEP =
      Pattern.compile("(?m)^\\$ ((?:.*\\\\\\n)*.*)\\n((?:(?!\\$ ).*\\n)*)");

  @TempDir Path desk;

  static List<Path> guides() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("docs/guides"))) {
      return Stream.concat(
              Stream.of(Path.of("README.md")),
              files.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("guides")
  void eachCommandPrintsWhatTheGuideShows(Path guide) throws Exception {
    PathUtils.copyDirectory(Path.of("samples"), desk.resolve("samples"));
    PathUtils.copyDirectory(Path.of("jobs"), desk.resolve("jobs"));
    int commands = 0;

    for (Matcher block = BLOCK.matcher(Files.readString(guide)); block.find(); ) {
      String lines = block.group(1).stripTrailing().stripIndent() + "\n";
      for (Matcher step = STEP.matcher(lines); step.find(); commands++) {
        assertThat(run(step.group(1)))
            .as(guide + ": " + step.group(1))
            .matches(shown(step.group(2)));
      }
    }

    assertThat(commands).as("commands in " + guide).isPositive();
  }

  private String run(String command) throws IOException, InterruptedException {
    String docket = "docket() { \"$JAVA\" -XX:TieredStopAtLevel=1 -jar \"$JAR\" \"$@\"; }\n";
    ProcessBuilder shell =
        new ProcessBuilder("/bin/sh", "-c", docket + command.replace("./docket ", "docket "));
    shell.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
    shell.environment().put("JAR", Path.of("target/docket.jar").toAbsolutePath().toString());
    shell.environment().put("LC_ALL", "C.UTF-8");
    Process process = shell.directory(desk.toFile()).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return tidy(printed);
  }

  private static Pattern shown(String lines) {
    StringJoiner pattern = new StringJoiner(".*");
    for (String part : tidy(lines).split("\\s*\\.\\.\\.\\s*", -1)) {
      pattern.add(Pattern.quote(part));
    }
    return Pattern.compile(pattern.toString(), Pattern.DOTALL);
  }

  private static String tidy(String text) {
    return text.replaceAll("(?m) +$", "").strip();
  }
}
