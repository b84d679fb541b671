package dev.docket.cli;

import dev.docket.job.Job;
import dev.docket.job.JobKey;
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
    Settings settings = flags.applyTo(new Settings());
    if (!flags.operands().isEmpty()) {
      throw Text.usage("generate-operand", flags.operands().get(0));
    } else if (!settings.has(JobKey.GENERATE)) {
      throw Text.usage("needs-order");
    }
    return new JobRun(new Job(name(), settings), List.of(), flags, terminal).run(terminal.err());
  }
}
