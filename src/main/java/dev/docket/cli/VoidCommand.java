package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.record.merge.Voiding;
import dev.docket.clinic.store.History;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.job.Job;
import dev.docket.job.JobLocks;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Optional;

/** {@code docket void JOB ID... DATE}: withdraws one visit from a history, or restores it. */
final class VoidCommand implements Command {
  private static final String UNDO = "undo";

  @Override
  public int run(List<String> arguments, Terminal terminal) {
    JobFlags flags = new JobFlags(arguments, List.of(), List.of(UNDO));
    List<String> operands = flags.operands();
    if (operands.size() < 3) {
      throw CLI.refusal("void-needs-job");
    }
    Path file = Path.of(operands.get(0));
    Job job = flags.jobIn(file);
    return ExitStatus.of(
        () -> {
          NamedPatient named = NamedPatient.of(job, file, operands.subList(1, operands.size() - 1));
          LocalDate date = date(operands.get(operands.size() - 1), job.language());
          return change(named, date, flags.has(UNDO), terminal);
        },
        terminal,
        job.language());
  }

  @SuppressWarnings("try") // The locks are held, not used.
  private static int change(NamedPatient named, LocalDate date, boolean undo, Terminal terminal)
      throws IOException {
    Message unknown = CLI.get("forget-unknown", named.typed(), named.historyName());
    if (!History.exists(named.history())) {
      named.say(terminal, "", unknown);
      return ExitStatus.FAILED;
    }
    try (JobLocks locks = JobLocks.acquire(named.job());
        History history = named.openToWrite()) {
      Patient patient = history.find(named.ids()).orElse(null);
      if (patient == null) {
        named.say(terminal, "", history.failure(named.ids()).orElse(unknown));
        return ExitStatus.FAILED;
      }
      Optional<Patient> changed =
          undo
              ? Voiding.restore(patient, date)
              : Voiding.withdraw(patient, date, history.runs().all().size());
      String key = PatientKey.shown(patient.key());
      if (changed.isPresent()) {
        history.patients().save(history.patients().pack(changed.get()));
        history.commit();
        named.say(terminal, "", CLI.get(undo ? "void-undone" : "void-done", key, date));
        return ExitStatus.OK;
      } else if (Voiding.isVoided(patient, date)) {
        named.say(terminal, "", CLI.get("void-already", key, date));
        return ExitStatus.OK;
      }
      named.say(terminal, "", CLI.get(undo ? "void-not-voided" : "void-no-visit", key, date));
      return ExitStatus.FAILED;
    }
  }

  /** Reads an ISO date, or in Portuguese one with its day first, as the reports then print it. */
  private static LocalDate date(String typed, Language language) {
    try {
      return language == Language.PT_BR && typed.contains("/")
          ? LocalDate.parse(
              typed,
              DateTimeFormatter.ofPattern("d/M/uuuu").withResolverStyle(ResolverStyle.STRICT))
          : LocalDate.parse(typed);
    } catch (DateTimeParseException e) {
      throw CLI.refusal("void-needs-date", Messages.excerpt(typed));
    }
  }
}
