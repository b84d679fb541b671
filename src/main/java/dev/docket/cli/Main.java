package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.cli.clinic.ClinicCommands;
import dev.docket.cli.command.Command;
import dev.docket.cli.command.ConsoleStreams;
import dev.docket.cli.command.ExitStatus;
import dev.docket.cli.command.Terminal;
import dev.docket.core.Language;
import dev.docket.core.Suggestions;
import dev.docket.job.Version;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;

/** The program. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(List.of(arguments), terminal()));
  }

  /** Returns this process's own streams and clock. */
  static Terminal terminal() {
    return new Terminal(
        System.in,
        ConsoleStreams.out(),
        new PrintStream(ConsoleStreams.err(), true, UTF_8),
        Clock.systemUTC(),
        isWatched());
  }

  static int run(List<String> arguments, Terminal terminal) {
    return ExitStatus.of(() -> dispatch(arguments, terminal), terminal, Language.EN);
  }

  /** Returns every command. */
  public static List<Command> commands() {
    List<Command> all =
        new ArrayList<>(
            List.of(
                new RunCommand(),
                new CheckCommand(),
                new InspectCommand(),
                new GenerateCommand(),
                new JudgeCommand(),
                new PlayCommand()));
    all.addAll(ClinicCommands.all());
    all.add(new HelpCommand());
    return all;
  }

  private static int dispatch(List<String> arguments, Terminal terminal) throws IOException {
    if (arguments.isEmpty()) {
      terminal.err().print(HelpCommand.overview());
      return ExitStatus.USAGE;
    }
    String name = arguments.get(0);
    List<String> rest = arguments.subList(1, arguments.size());
    if (name.equals("--version")) {
      terminal.out().println("docket " + Version.current());
      return ExitStatus.OK;
    } else if (isHelp(name)) {
      return new HelpCommand().run(rest, terminal);
    }
    List<String> names = new ArrayList<>();
    for (Command command : commands()) {
      if (command.name().equals(name)) {
        return asksForHelp(rest)
            ? new HelpCommand().run(List.of(name), terminal)
            : command.run(rest, terminal);
      }
      names.add(command.name());
    }
    if (name.matches("[^-].*[./].*")) {
      throw CLI.refusal("path-for-command", name);
    }
    throw CLI.refusal("unknown-command", name, Suggestions.hint(name, names));
  }

  private static boolean asksForHelp(List<String> arguments) {
    for (String argument : arguments) {
      if (argument.equals("--")) {
        break;
      } else if (isHelp(argument)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isHelp(String argument) {
    return argument.equals("--help") || argument.equals("-h");
  }

  /** Java cannot tell whether standard error alone is a terminal, so the launcher says. */
  private static boolean isWatched() {
    return Boolean.getBoolean("docket.terminal");
  }
}
