package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.core.Message;
import dev.docket.job.JobFile;
import dev.docket.report.Cells;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code docket run JOB...}: runs job files. One that fails does not stop the next. */
final class RunCommand implements Command {
  @Override
  public int run(List<String> arguments, Terminal terminal) {
    JobFlags flags = new JobFlags(arguments);
    if (flags.operands().isEmpty()) {
      throw CLI.refusal("needs-jobs");
    }
    List<Path> files = new ArrayList<>();
    int status = ExitStatus.OK;
    for (String operand : flags.operands()) {
      ExitStatus.Work find =
          () -> {
            files.addAll(JobFile.at(Path.of(operand)));
            return ExitStatus.OK;
          };
      status = Math.max(status, ExitStatus.of(find, terminal, flags.language()));
    }
    return Math.max(status, runAll(files, flags, terminal));
  }

  /** Sets several jobs' summaries apart, and ends by naming those that scrolled by with a fault. */
  private static int runAll(List<Path> files, JobFlags flags, Terminal terminal) {
    boolean several = files.size() > 1;
    boolean narrated = several && !flags.quiet();
    List<String> faulty = new ArrayList<>();
    int highest = ExitStatus.OK;
    for (Path file : files) {
      Terminal its = several ? terminal.about(file) : terminal;
      int status = ExitStatus.of(() -> runJob(file, files, flags, its), its, flags.language());
      highest = Math.max(highest, status);
      if (status != ExitStatus.OK) {
        faulty.add(CLI.get("job-status", JobFile.nameOf(file), status).in(flags.language()));
      }
      if (narrated) {
        terminal.out().println();
      }
    }
    if (narrated) {
      Message closing =
          faulty.isEmpty()
              ? CLI.get("jobs-finished", files.size())
              : CLI.get("jobs-faulty", faulty.size(), files.size(), String.join(", ", faulty));
      terminal.out().println(Cells.printable(closing.in(flags.language())));
    }
    return highest;
  }

  private static int runJob(Path file, List<Path> all, JobFlags flags, Terminal terminal) {
    return new TerminalRun(flags.jobIn(file), all, flags, terminal).run(terminal.out());
  }
}
