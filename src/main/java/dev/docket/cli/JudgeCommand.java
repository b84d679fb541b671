package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.classic.Contest;
import dev.docket.core.IoFaults;
import dev.docket.core.Suggestions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code docket judge canguru|cegonha [FILE]}. */
final class JudgeCommand implements Command {
  private static final String STANDARD_INPUT = "-";

  @Override
  public int run(List<String> arguments, Terminal terminal) throws IOException {
    List<String> operands = Arguments.parse(arguments, List.of(), List.of()).operands();
    if (operands.isEmpty()) {
      throw CLI.refusal("needs-program", Contest.PROGRAMS);
    }
    String program = operands.get(0);
    if (!Contest.PROGRAMS.contains(program)) {
      throw CLI.refusal("unknown-program", program, Suggestions.hint(program, Contest.PROGRAMS));
    } else if (operands.size() > 2) {
      throw CLI.refusal("extra-operand", "judge", operands.get(2));
    }
    String file = operands.size() == 2 ? operands.get(1) : STANDARD_INPUT;
    try (InputStream in = file.equals(STANDARD_INPUT) ? terminal.in() : open(Path.of(file))) {
      boolean fine = Contest.judge(program, in, terminal.data(), terminal.err());
      return fine ? ExitStatus.OK : ExitStatus.FAILED;
    }
  }

  private static InputStream open(Path file) {
    if (Files.isDirectory(file)) {
      throw CLI.refusal("needs-file", file.toString());
    }
    try {
      return Files.newInputStream(file);
    } catch (IOException e) {
      throw CLI.refusal("cannot-read", IoFaults.explain(e));
    }
  }
}
