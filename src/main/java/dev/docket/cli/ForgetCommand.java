package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.clinic.record.Patient;
import dev.docket.clinic.store.History;
import dev.docket.core.CaseSource;
import dev.docket.input.FileSource;
import dev.docket.job.Job;
import dev.docket.job.JobLocks;
import dev.docket.run.Plugins;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** {@code docket forget JOB ID...}: erases a patient from a history, and says where she remains. */
public final class ForgetCommand implements Command {
  public ForgetCommand() {}

  @Override
  public int run(List<String> arguments, Terminal terminal) {
    JobFlags flags = new JobFlags(arguments);
    List<String> operands = flags.operands();
    if (operands.size() < 2) {
      throw CLI.refusal("forget-needs-job");
    }
    Path file = Path.of(operands.get(0));
    Job job = flags.jobIn(file);
    List<String> ids = operands.subList(1, operands.size());
    return ExitStatus.of(
        () -> forget(NamedPatient.of(job, file, ids), terminal), terminal, job.language());
  }

  @SuppressWarnings("try") // The locks are held, not used.
  private static int forget(NamedPatient named, Terminal terminal) throws IOException {
    Job job = named.job();
    try (CaseSource inputs =
            new FileSource(
                job.inputs(List.of(named.jobFile()), InputStream.nullInputStream()),
                Plugins.evaluators(job),
                Plugins::shapes);
        JobLocks locks = JobLocks.acquire(job)) {
      ErasedPatient patient = erase(named);
      String outcome = patient.wasStored() ? "forget-erased" : "forget-unknown";
      named.say(terminal, "", CLI.get(outcome, patient.name(), named.historyName()));

      // The inputs come first: they may show other ids by which reports name her.
      InputTraces inInputs = new InputTraces(patient, List.of(named.jobFile(), named.history()));
      inputs.read(inInputs);
      RunTraces inRuns = new RunTraces(patient, job.output().orElseThrow().folder());
      int places =
          list("forget-runs", inRuns.naming(), named, terminal)
              + list("forget-unsearched", inRuns.unsearched(), named, terminal)
              + list("forget-inputs", inInputs.naming(), named, terminal)
              + list("forget-unread", inInputs.unread(), named, terminal);
      if (places == 0) {
        named.say(terminal, "", CLI.get("forget-nowhere"));
      }
      return patient.wasStored() ? ExitStatus.OK : ExitStatus.FAILED;
    }
  }

  private static ErasedPatient erase(NamedPatient named) {
    ErasedPatient erased = new ErasedPatient(named.job().carried(), named.ids());
    if (History.exists(named.history())) {
      try (History history = named.openToWrite()) {
        String key = history.keyOf(named.ids()).orElse(null);
        if (key != null) {
          Patient patient = history.find(named.ids()).orElse(Patient.of(key, List.of()));
          erased.was(patient, history.links().cnsOf(key));
          history.erase(key);
        }
        history.sources().markNoneStored();
        history.commit();
        // Even if she is unknown: an earlier attempt may have been killed at this point.
        history.rebuild();
      }
    }
    return erased;
  }

  private static int list(String heading, List<?> places, NamedPatient named, Terminal terminal) {
    if (!places.isEmpty()) {
      named.say(terminal, "", CLI.get(heading));
      places.forEach(place -> named.say(terminal, "  ", place));
    }
    return places.size();
  }
}
