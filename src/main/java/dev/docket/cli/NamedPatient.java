package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.store.History;
import dev.docket.job.Job;
import dev.docket.report.Cells;
import java.nio.file.Path;
import java.util.List;

/**
 * A job with a history, and the patient whom a command line names in it.
 *
 * @param ids one text for each column of the job's {@code patientKey}
 */
record NamedPatient(Job job, Path jobFile, Path history, List<String> ids) {
  /**
   * Checks what a command line gave.
   *
   * @throws SetupException if the job has no history, or the ids do not fit its key
   */
  static NamedPatient of(Job job, Path jobFile, List<String> ids) {
    Path history =
        job.history()
            .orElseThrow(() -> CLI.refusal("forget-needs-history", jobFile.toString()))
            .file();
    if (ids.size() != job.carried().key().size() || ids.stream().anyMatch(String::isBlank)) {
      throw CLI.refusal("forget-needs-key", job.carried().key());
    }
    return new NamedPatient(job, jobFile, history, ids);
  }

  History openToWrite() {
    return History.openToWrite(history, job.carried().key());
  }

  /** Returns the key as typed, for a message that says that it is unknown. */
  String typed() {
    return PatientKey.shown(PatientKey.of(ids.stream().map(PatientKey::plain).toList()));
  }

  String historyName() {
    return history.normalize().toString();
  }

  /** Prints a message or a path on a line of its own, in the job's language. */
  void say(Terminal terminal, String indent, Object line) {
    terminal.out().println(Cells.printable(indent + job.language().format(line)));
  }
}
