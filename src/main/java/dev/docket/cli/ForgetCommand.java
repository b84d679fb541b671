package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.clinic.record.Patient;
import dev.docket.clinic.store.History;
import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.input.FileSource;
import dev.docket.input.InputSettings;
import dev.docket.job.Job;
import dev.docket.job.JobLocks;
import dev.docket.run.Plugins;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** {@code docket forget JOB ID...}: erases a patient from a history, and says where she remains. */
final class ForgetCommand implements Command {
  /**
   * What an erasure left. {@code seen} has the digests of those inputs that the history had read.
   */
  private record Erasure(InputTraces inputs, Set<String> seen, Optional<Message> notRebuilt) {
    List<Message> naming(boolean old) {
      return inputs.naming.stream()
          .filter(trace -> seen.contains(trace.file().sha256()) == old)
          .map(InputTraces.Trace::shown)
          .toList();
    }
  }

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
    InputSettings settings = job.inputs(List.of(named.jobFile()), InputStream.nullInputStream());
    try (CaseSource inputs = new FileSource(settings, Plugins.evaluators(job), Plugins::shapes);
        JobLocks locks = JobLocks.acquire(job)) {
      ErasedPatient patient = new ErasedPatient(job.carried(), named.ids());
      Erasure done = erase(named, patient, inputs);
      String outcome = patient.wasStored() ? "forget-erased" : "forget-unknown";
      named.say(terminal, "", CLI.get(outcome, patient.name(), named.historyName()));
      done.notRebuilt().ifPresent(why -> named.say(terminal, "", why));

      TeamTraces inTeams = new TeamTraces(patient, done.inputs(), job.language());
      settings
          .search()
          .teams()
          .filter(Files::exists)
          .ifPresent(teams -> inTeams.eraseIn(teams.normalize()));
      list("forget-changed", inTeams.changed, named, terminal);
      RunTraces inRuns = new RunTraces(patient, job.output().orElseThrow().folder());
      int places =
          list("forget-unchanged", inTeams.unchanged, named, terminal)
              + list("forget-runs", inRuns.naming(), named, terminal)
              + list("forget-unsearched", inRuns.unsearched(), named, terminal)
              + list("forget-old-inputs", done.naming(true), named, terminal)
              + list("forget-inputs", done.naming(false), named, terminal)
              + list("forget-unread", done.inputs().unread, named, terminal);
      if (places == 0) {
        named.say(terminal, "", CLI.get("forget-nowhere"));
      }
      boolean whole = done.notRebuilt().isEmpty() && inTeams.unchanged.isEmpty();
      return patient.wasStored() && whole ? ExitStatus.OK : ExitStatus.FAILED;
    }
  }

  /** Erases her and notes her lines in one transaction, so that a kill leaves both or neither. */
  private static Erasure erase(NamedPatient named, ErasedPatient patient, CaseSource inputs)
      throws IOException {
    List<Path> ownFiles = List.of(named.jobFile(), named.history());
    if (!History.exists(named.history())) {
      return new Erasure(InputTraces.in(inputs, patient, ownFiles), Set.of(), Optional.empty());
    }
    try (History history = named.openToWrite()) {
      String key = history.keyOf(named.ids()).orElse(null);
      if (key != null) {
        patient.was(history.find(named.ids()).orElse(Patient.of(key, List.of())), history);
      }
      InputTraces traces = InputTraces.in(inputs, patient, ownFiles);
      Set<String> seen = new HashSet<>();
      for (InputTraces.Trace trace : traces.naming) {
        if (history.erasures().add(trace.file().sha256(), trace.lines())) {
          seen.add(trace.file().sha256());
        }
      }
      if (key != null) {
        history.erase(key);
        history.erasures().searchedOnly(traces.searched);
      }
      if (key != null || !seen.isEmpty()) {
        patient.resources().forEach(history.resources()::eraseDeleted);
        history.sources().eraseNames(traces.ofOthers);
      }
      history.commit();
      // Even if she is unknown: an earlier attempt may have stopped at this point.
      return new Erasure(traces, seen, history.rebuild());
    }
  }

  private static int list(String heading, List<?> places, NamedPatient named, Terminal terminal) {
    if (!places.isEmpty()) {
      named.say(terminal, "", CLI.get(heading));
      places.forEach(place -> named.say(terminal, "  ", place));
    }
    return places.size();
  }
}
