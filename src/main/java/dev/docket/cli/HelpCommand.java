package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Language;
import dev.docket.core.Suggestions;
import dev.docket.job.JobKey;
import dev.docket.job.JobKeys;
import dev.docket.run.Plugins;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** {@code docket help [COMMAND|EVALUATOR]}. */
final class HelpCommand implements Command {
  /** A line that stands for the flags which several commands share. */
  private static final String JOB_FLAGS = "{job flags}\n";

  @Override
  public int run(List<String> arguments, Terminal terminal) {
    List<String> topics = Arguments.parse(arguments, List.of(), List.of()).operands();
    if (topics.size() > 1) {
      throw CLI.refusal("extra-operand", "help", topics.get(1));
    }
    terminal.out().print(topics.isEmpty() ? overview() : topic(topics.get(0)));
    return ExitStatus.OK;
  }

  static String overview() {
    StringBuilder evaluators = new StringBuilder();
    for (Evaluator evaluator : Plugins.evaluators()) {
      Declaration declaration = evaluator.declaration();
      evaluators.append(
          String.format(
              "  %-13s %s\n", declaration.name(), declaration.label("title", Language.EN)));
    }
    return page("overview").replace("{evaluators}\n", evaluators);
  }

  private static String topic(String name) {
    List<String> topics = new ArrayList<>(Main.commands().keySet());
    if (topics.contains(name)) {
      return withFlags(page(name).replace(JOB_FLAGS, page("job-flags")));
    }
    for (Evaluator evaluator : Plugins.evaluators()) {
      if (evaluator.declaration().name().equals(name)) {
        return EvaluatorHelp.of(evaluator);
      }
      topics.add(evaluator.declaration().name());
    }
    throw CLI.refusal("unknown-topic", name, Suggestions.hint(name, topics));
  }

  /** Puts the flags of a group of keys in the place of a line such as <code>{READING}</code>. */
  private static String withFlags(String page) {
    String whole = page;
    for (JobKey.Group group : JobKey.Group.values()) {
      StringBuilder lines = new StringBuilder();
      for (JobKey<?> key : JobKeys.in(group)) {
        if (!key.help().isEmpty()) {
          lines.append(String.format("  --%-22s %s\n", key.flag() + key.argument(), key.help()));
        }
      }
      whole = whole.replace("{" + group + "}\n", lines);
    }
    return whole;
  }

  private static String page(String name) {
    try {
      return IOUtils.resourceToString("/dev/docket/cli/help/" + name + ".txt", UTF_8)
          .replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
