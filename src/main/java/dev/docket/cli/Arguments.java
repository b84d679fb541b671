package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.core.Message;
import dev.docket.core.SetupException;
import dev.docket.core.Suggestions;
import dev.docket.job.JobKeys;
import dev.docket.run.Plugins;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/**
 * A command's flags and operands, parsed by Commons CLI with its guesses turned off: no prefix
 * stands for a flag, no flag is taken as another's value, and a repeated flag is not dropped.
 */
public final class Arguments {
  private final CommandLine line;

  private Arguments(CommandLine line) {
    this.line = line;
  }

  /**
   * Parses a command's arguments.
   *
   * @param valued the flags that take a value, without their dashes
   * @param switches the flags that take none
   * @throws SetupException if a flag is unknown or lacks its value
   */
  public static Arguments parse(
      List<String> arguments, List<String> valued, List<String> switches) {
    Options options = new Options();
    for (String flag : valued) {
      options.addOption(null, flag, true, "");
    }
    for (String flag : switches) {
      options.addOption(null, flag, false, "");
    }
    try {
      CommandLine line =
          DefaultParser.builder()
              .setAllowPartialMatching(false)
              .setStripLeadingAndTrailingQuotes(false)
              .get()
              .parse(options, arguments.toArray(new String[0]));
      for (Option given : line.getOptions()) {
        String value = given.hasArg() ? given.getValue() : "";
        if (value.startsWith("--") && arguments.contains(value)) {
          throw CLI.refusal("flag-needs-value", given.getLongOpt());
        }
      }
      return new Arguments(line);
    } catch (UnrecognizedOptionException e) {
      throw unknown(e.getOption().split("=", -1)[0], options);
    } catch (MissingArgumentException e) {
      throw CLI.refusal("flag-needs-value", e.getOption().getLongOpt());
    } catch (ParseException e) {
      throw CLI.refusal("bad-arguments", String.valueOf(e.getMessage()));
    }
  }

  public List<String> operands() {
    return line.getArgList();
  }

  public boolean has(String flag) {
    return line.hasOption(flag);
  }

  /** Returns the values of a flag that may be repeated. */
  public List<String> all(String flag) {
    return has(flag) ? List.of(line.getOptionValues(flag)) : List.of();
  }

  /** Returns the value of a flag that may be given once. */
  public Optional<String> one(String flag) {
    List<String> values = all(flag);
    if (values.size() > 1) {
      throw CLI.refusal("flag-twice", flag);
    }
    return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
  }

  private static SetupException unknown(String flag, Options options) {
    List<String> valid = options.getOptions().stream().map(o -> "--" + o.getLongOpt()).toList();
    if (valid.contains(flag)) {
      return CLI.refusal("flag-takes-no-value", flag);
    }
    Message hint = Suggestions.hint(flag, valid);
    if (options.hasLongOption(JobKeys.OPTIONS.flag())) {
      String option = flag.replaceFirst("^--", "").replace('-', '_');
      if (Plugins.isOption(option)) {
        hint = CLI.get("flag-is-option", option);
      } else if (!hint.code().equals("did-you-mean")) {
        hint = CLI.get("see-flags");
      }
    }
    return CLI.refusal("unknown-flag", flag, hint);
  }
}
