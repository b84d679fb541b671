package dev.docket.cli;

import dev.docket.cli.command.Command;
import dev.docket.cli.command.JobFlags;
import dev.docket.cli.command.Terminal;
import dev.docket.cli.command.TerminalRun;
import java.util.List;

/** {@code docket check PATH...}: evaluates files with no job file. */
final class CheckCommand implements Command {
  @Override
  public String name() {
    return "check";
  }

  @Override
  public int run(List<String> arguments, Terminal terminal) {
    JobFlags flags = new JobFlags(arguments);
    return new TerminalRun(flags.readingJob(name()), List.of(), flags, terminal)
        .run(terminal.err());
  }
}
