package dev.docket.cli.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class ScheduleTest {
  @Test
  void theShellGetsAnOddPathWholeWhetherOrNotCronUnescapesIt() throws Exception {
    String job = "/a b/100%/it's \"x\" $HOME/\\\\%/nightly.json";
    String line = new Schedule(List.of("printf", "[%s]"), Path.of(job), false).cronLine();
    assertThat(line).startsWith("30 2 * * * ").doesNotContainPattern("(?<!\\\\)%");
    String command = line.substring("30 2 * * * ".length());

    for (String given : List.of(command, command.replaceAll("\\\\([%\\\\])", "$1"))) {
      Process shell = new ProcessBuilder("/bin/sh", "-c", given).start();
      assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8))
          .isEqualTo("[run][" + job + "][--quiet]");
    }
  }

  @Test
  void aTaskEscapesForBothXmlAndTheCommandPrompt() throws IOException {
    Schedule schedule =
        new Schedule(List.of("C:\\São José\\docket.cmd"), Path.of("/A&B %OS%/n.json"), true);

    assertThat(schedule.task().replace("&quot;", "\""))
        .contains(
            "/c \"\"C:\\São José\\docket.cmd\" run \"/A&amp;B \"^%\"OS\"^%\"/n.json\" --quiet &gt;&gt;");
  }

  @Test
  void anArchiveIsStartedByItsLauncher(@TempDir Path home) throws IOException {
    Path script = Invocation.write(home.resolve("bin/docket"), "");
    String jar = home.resolve("lib/docket.jar").toString();

    assertThat(Schedule.launcher(jar, home.resolve("runtime"), false))
        .containsExactly(script.toString());
    assertThat(Schedule.launcher(jar, Path.of("/opt/jdk"), false))
        .containsExactly("env", "JAVA_HOME=/opt/jdk", script.toString());
  }
}
