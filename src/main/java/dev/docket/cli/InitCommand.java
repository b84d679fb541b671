package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.cli.init.Dialogue;
import dev.docket.cli.init.Draft;
import dev.docket.cli.init.Interview;
import dev.docket.cli.init.Schedule;
import dev.docket.cli.init.Survey;
import dev.docket.input.files.TeamFolder;
import dev.docket.job.Job;
import dev.docket.job.JobKeys;
import dev.docket.job.folder.RunStore;
import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** {@code docket init INPUT...}: writes a job for some files, runs it, and writes its schedule. */
final class InitCommand implements Command {

  @Override
  public int run(List<String> arguments, Terminal terminal) throws IOException {
    JobFlags flags = new JobFlags(arguments, List.of("job"), List.of("yes"));
    Path file = Path.of(flags.value("job").orElse(Draft.USUAL_NAME + ".json"));
    Draft draft = new Draft(file, flags.readingSettings("init"));
    boolean attended = !flags.has("yes") && (terminal.watched() || hasConsole());
    ExitStatus.Work work =
        () -> {
          refuseMisuse(file, flags);
          Survey first = draft.propose();
          Dialogue dialogue =
              new Dialogue(terminal.in(), terminal.out(), draft.job().language(), attended);
          return new Interview(draft, dialogue).complete(first)
              ? setUp(draft, flags, dialogue, terminal)
              : ExitStatus.FAILED;
        };
    return ExitStatus.of(work, terminal, flags.has("language") ? flags.language() : draft.spoken());
  }

  /** From Java 22 on, there may be a console that is no terminal, and a method says which. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }

  private static void refuseMisuse(Path file, JobFlags flags) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw CLI.refusal("init-exists", file.toString());
    } else if (flags.operands().contains("-")) {
      throw CLI.refusal("init-stdin");
    } else if (flags.format().isPresent()) {
      throw CLI.refusal("format-with-output");
    }
  }

  private static int setUp(Draft draft, JobFlags flags, Dialogue dialogue, Terminal terminal)
      throws IOException {
    Path file = draft.file();
    Schedule schedule = Schedule.of(file);
    Job job = draft.write();
    dialogue.say("init-written", file.toString());
    int status = new TerminalRun(job, List.of(file), flags, terminal).run(terminal.out());
    if (status > ExitStatus.FAILED) {
      dialogue.say("init-not-run", file.toString());
    } else {
      showPages(job, dialogue);
    }
    schedule.write();
    dialogue.say("init-schedule", Schedule.TIME);
    dialogue.show("  " + schedule.installCommand());
    return status;
  }

  private static void showPages(Job job, Dialogue dialogue) {
    Path latest = job.output().orElseThrow().folder().resolve(RunStore.LATEST);
    Path page = latest.resolve(TeamFolder.PAGE);
    dialogue.say("init-open", (Files.exists(page) ? page : latest).normalize().toString());
    job.find(JobKeys.TEAMS).ifPresent(teams -> dialogue.say("init-teams", teams.toString()));
  }
}
