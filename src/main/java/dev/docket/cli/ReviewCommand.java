package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.job.Job;
import dev.docket.run.JobRun;
import java.nio.file.Path;
import java.util.List;

/** {@code docket review JOB}: publishes a period's figures from a job's history. */
final class ReviewCommand implements Command {

  @Override
  public int run(List<String> arguments, Terminal terminal) {
    JobFlags flags = new JobFlags(arguments);
    if (flags.operands().size() != 1) {
      throw CLI.refusal("review-needs-job");
    }
    Path file = Path.of(flags.operands().get(0));
    Job job = JobRun.load(file, flags.settings().asReview());
    return new TerminalRun(job, List.of(file), flags, terminal).run(terminal.out());
  }
}
