package dev.docket.cli;

import dev.docket.core.Language;
import dev.docket.job.Job;
import dev.docket.job.JobFile;
import dev.docket.job.JobKey;
import dev.docket.job.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code docket run JOB...}: runs job files. One that fails does not stop the next. */
final class RunCommand implements Command {
  @Override
  public String name() {
    return "run";
  }

  @Override
  public int run(List<String> arguments, Terminal terminal) {
    JobFlags flags = new JobFlags(arguments);
    if (flags.operands().isEmpty()) {
      throw Text.usage("needs-jobs");
    }
    List<Path> files = new ArrayList<>();
    int status = ExitStatus.OK;
    for (String operand : flags.operands()) {
      ExitStatus.Work find =
          () -> {
            files.addAll(JobFile.at(Path.of(operand)));
            return ExitStatus.OK;
          };
      status = Math.max(status, ExitStatus.of(find, terminal, Language.EN));
    }
    for (Path file : files) {
      ExitStatus.Work work = () -> runJob(file, files, flags, terminal);
      status = Math.max(status, ExitStatus.of(work, terminal, Language.EN));
    }
    return status;
  }

  private static int runJob(Path file, List<Path> all, JobFlags flags, Terminal terminal) {
    Settings settings = flags.applyTo(JobFile.read(file));
    if (!settings.has(JobKey.OUTPUT)) {
      throw Text.usage("needs-output", file.toString());
    }
    Job job = new Job(JobFile.nameOf(file), settings);
    return new JobRun(job, all, flags, terminal).run(terminal.out());
  }
}
