package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.cli.command.Command;
import dev.docket.cli.command.JobFlags;
import dev.docket.cli.command.Terminal;
import dev.docket.cli.command.TerminalRun;
import dev.docket.job.Job;
import dev.docket.job.JobKeys;
import dev.docket.job.Settings;
import java.util.List;

/** {@code docket generate}: makes a Lights Out set with no job file. */
final class GenerateCommand implements Command {
  @Override
  public String name() {
    return "generate";
  }

  @Override
  public int run(List<String> arguments, Terminal terminal) {
    JobFlags flags = new JobFlags(arguments);
    Settings settings = flags.settings();
    if (!flags.operands().isEmpty()) {
      throw CLI.refusal("generate-operand", flags.operands().get(0));
    } else if (!settings.has(JobKeys.GENERATE)) {
      throw CLI.refusal("needs-order");
    }
    return new TerminalRun(new Job(name(), settings), List.of(), flags, terminal)
        .run(terminal.err());
  }
}
