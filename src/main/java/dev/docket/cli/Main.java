package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.classic.ConsoleGame;
import dev.docket.core.Language;
import dev.docket.core.Suggestions;
import dev.docket.job.Version;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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

  /** Returns every command, by its name. */
  public static Map<String, Command> commands() {
    Map<String, Command> all = new LinkedHashMap<>();
    all.put("init", new InitCommand());
    all.put("run", new RunCommand());
    all.put("check", Main::check);
    all.put("inspect", new InspectCommand());
    all.put("generate", Main::generate);
    all.put("judge", new JudgeCommand());
    all.put("play", Main::play);
    all.put("patient", new PatientCommand());
    all.put("review", new ReviewCommand());
    all.put("void", new VoidCommand());
    all.put("forget", new ForgetCommand());
    all.put("help", new HelpCommand());
    return all;
  }

  private static int check(List<String> arguments, Terminal terminal) {
    JobFlags flags = new JobFlags(arguments);
    return new TerminalRun(flags.readingJob("check"), List.of(), flags, terminal)
        .run(terminal.err());
  }

  private static int generate(List<String> arguments, Terminal terminal) {
    JobFlags flags = new JobFlags(arguments);
    return new TerminalRun(flags.generatingJob(), List.of(), flags, terminal).run(terminal.err());
  }

  private static int play(List<String> arguments, Terminal terminal) throws IOException {
    Arguments given = Arguments.parse(arguments, List.of(), List.of("echo"));
    if (!given.operands().isEmpty()) {
      throw CLI.refusal("extra-operand", "play", given.operands().get(0));
    }
    ConsoleGame.play(terminal.in(), terminal.data(), given.has("echo"));
    return ExitStatus.OK;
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
    Command command = commands().get(name);
    if (command != null) {
      return asksForHelp(rest)
          ? new HelpCommand().run(List.of(name), terminal)
          : command.run(rest, terminal);
    }
    if (name.matches("[^-].*[./].*")) {
      throw CLI.refusal("path-for-command", name);
    }
    throw CLI.refusal("unknown-command", name, Suggestions.hint(name, commands().keySet()));
  }

  private static boolean asksForHelp(List<String> arguments) {
    return arguments.stream().takeWhile(argument -> !argument.equals("--")).anyMatch(Main::isHelp);
  }

  private static boolean isHelp(String argument) {
    return argument.equals("--help") || argument.equals("-h");
  }

  /** Java cannot tell whether standard error alone is a terminal, so the launcher says. */
  private static boolean isWatched() {
    return Boolean.getBoolean("docket.terminal");
  }
}
