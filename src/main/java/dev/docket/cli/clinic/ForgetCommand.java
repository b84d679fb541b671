package dev.docket.cli.clinic;

import dev.docket.cli.command.Command;
import dev.docket.cli.command.ExitStatus;
import dev.docket.cli.command.JobFlags;
import dev.docket.cli.command.Terminal;
import dev.docket.core.CaseSource;
import dev.docket.input.FileSource;
import dev.docket.job.Job;
import dev.docket.job.JobLocks;
import dev.docket.report.Cells;
import dev.docket.run.Plugins;
import dev.docket.weightgain.history.Forgotten;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** {@code docket forget JOB ID...}: erases a patient from a history, and says where she remains. */
public final class ForgetCommand implements Command {
  @Override
  public String name() {
    return "forget";
  }

  @Override
  public int run(List<String> arguments, Terminal terminal) {
    JobFlags flags = new JobFlags(arguments);
    List<String> operands = flags.operands();
    if (operands.size() < 2) {
      throw ClinicCommandMessages.usage("forget-needs-job");
    }
    Path file = Path.of(operands.get(0));
    Job job = flags.jobIn(file);
    List<String> key = operands.subList(1, operands.size());
    return ExitStatus.of(() -> forget(job, file, key, terminal), terminal, job.language());
  }

  @SuppressWarnings("try") // The locks are held, not used.
  private static int forget(Job job, Path file, List<String> key, Terminal terminal)
      throws IOException {
    Path history =
        job.history()
            .orElseThrow(() -> ClinicCommandMessages.usage("forget-needs-history", file.toString()))
            .file();
    if (key.size() != job.carried().key().size() || key.stream().anyMatch(String::isBlank)) {
      throw ClinicCommandMessages.usage("forget-needs-key", job.carried().key());
    }
    Consumer<Object> say =
        line -> terminal.out().println(Cells.printable(job.language().format(line)));
    try (CaseSource inputs =
            new FileSource(
                job.inputs(List.of(file), InputStream.nullInputStream()), Plugins.evaluators(job));
        JobLocks locks = JobLocks.acquire(job)) {
      Forgotten patient = Forgotten.erase(history, job.carried(), key);
      String outcome = patient.wasStored() ? "forget-erased" : "forget-unknown";
      say.accept(
          ClinicCommandMessages.CLINIC.get(
              outcome, patient.name(), history.normalize().toString()));

      RunTraces inRuns = new RunTraces(patient, job.output().orElseThrow().folder());
      InputTraces inInputs = new InputTraces(patient);
      inputs.read(inInputs);
      int places =
          list("forget-runs", inRuns.naming(), job, say)
              + list("forget-unsearched", inRuns.unsearched(), job, say)
              + list("forget-inputs", inInputs.naming(), job, say)
              + list("forget-unread", inInputs.unread(), job, say);
      if (places == 0) {
        say.accept(ClinicCommandMessages.CLINIC.get("forget-nowhere"));
      }
      return patient.wasStored() ? ExitStatus.OK : ExitStatus.FAILED;
    }
  }

  private static int list(String heading, List<?> places, Job job, Consumer<Object> say) {
    if (!places.isEmpty()) {
      say.accept(ClinicCommandMessages.CLINIC.get(heading));
      places.forEach(place -> say.accept("  " + job.language().format(place)));
    }
    return places.size();
  }
}
