package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;
import static dev.docket.messages.Bundles.LIST_PAGE;

import dev.docket.clinic.followup.FollowUpList;
import dev.docket.clinic.followup.ListSettings;
import dev.docket.clinic.followup.PatientReport;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.store.History;
import dev.docket.clinic.view.PatientText;
import dev.docket.core.Message;
import dev.docket.core.SetupException;
import dev.docket.job.Job;
import dev.docket.report.JsonValues;
import dev.docket.run.ClinicWiring;
import dev.docket.run.JobRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code docket patient JOB ID...}: prints one patient's record, and changes nothing. */
final class PatientCommand implements Command {

  @Override
  public int run(List<String> arguments, Terminal terminal) {
    JobFlags flags = new JobFlags(arguments);
    List<String> operands = flags.operands();
    if (operands.size() < 2) {
      throw new SetupException(LIST_PAGE.get("patient-needs-job"));
    }
    String format = flags.format().orElse("text");
    if (!format.equals("text") && !format.equals("jsonl")) {
      throw new SetupException(LIST_PAGE.get("patient-format", format));
    }
    Path file = Path.of(operands.get(0));
    Job job = flags.jobIn(file);
    return ExitStatus.of(
        () ->
            print(
                NamedPatient.of(job, file, operands.subList(1, operands.size())),
                format.equals("jsonl"),
                terminal),
        terminal,
        job.language());
  }

  private static int print(NamedPatient named, boolean asJson, Terminal terminal)
      throws IOException {
    Job job = named.job();
    ListSettings settings =
        ClinicWiring.listSettings(JobRun.of(job, List.of(), terminal.in(), terminal.clock()));
    try (History history = History.openToRead(named.history(), job.carried().key());
        FollowUpList list = new FollowUpList(history, settings)) {
      Patient patient = history.find(named.ids()).orElse(null);
      Optional<Message> failure = history.failure(named.ids());
      if (patient == null) {
        terminal.complain(
            failure.orElse(CLI.get("forget-unknown", named.typed(), named.historyName())),
            job.language());
        return ExitStatus.FAILED;
      }
      PatientReport report = list.report(patient);
      if (asJson) {
        JsonValues.writeLines(
            terminal.data(), report.everything(history.links().cnsOf(patient.key())));
      } else {
        PatientText.lines(report, job.carried(), settings.asOf(), job.language())
            .forEach(line -> named.say(terminal, "", line));
      }
      failure.ifPresent(message -> terminal.complain(message, job.language()));
      return failure.isPresent() ? ExitStatus.FAILED : ExitStatus.OK;
    }
  }
}
