package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.classic.ConsoleGame;
import dev.docket.cli.command.Arguments;
import dev.docket.cli.command.Command;
import dev.docket.cli.command.ExitStatus;
import dev.docket.cli.command.Terminal;
import java.io.IOException;
import java.util.List;

/** {@code docket play [--echo]}. */
final class PlayCommand implements Command {
  private static final String ECHO = "echo";

  @Override
  public String name() {
    return "play";
  }

  @Override
  public int run(List<String> arguments, Terminal terminal) throws IOException {
    Arguments given = Arguments.parse(arguments, List.of(), List.of(ECHO));
    if (!given.operands().isEmpty()) {
      throw CLI.refusal("extra-operand", name(), given.operands().get(0));
    }
    ConsoleGame.play(terminal.in(), terminal.data(), given.has(ECHO));
    return ExitStatus.OK;
  }
}
