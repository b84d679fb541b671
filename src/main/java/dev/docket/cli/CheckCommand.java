package dev.docket.cli;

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
    return new JobRun(flags.readingJob(name()), List.of(), flags, terminal).run(terminal.err());
  }
}
