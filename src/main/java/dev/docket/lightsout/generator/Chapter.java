package dev.docket.lightsout.generator;

import static dev.docket.messages.Bundles.GENERATOR;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.core.SetupException;
import dev.docket.core.Suggestions;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.lightsout.RuleChoices;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One order of a campaign, as the job gives it.
 *
 * @param title empty only for a set that has no chapters
 * @param keys the order's keys and values
 * @param options the rules that differ from the job's options
 */
public record Chapter(String title, Map<String, String> keys, Map<String, String> options) {
  private static final List<Option> RULES =
      List.of(
          LightsOutEvaluator.STATES,
          LightsOutEvaluator.NEIGHBOURS,
          LightsOutEvaluator.WRAP,
          LightsOutEvaluator.TARGET);

  /**
   * Reads the order.
   *
   * @throws SetupException if it makes no sense
   */
  Order order(Options ofJob, long seed) {
    return naming(() -> OrderReader.read(keys, rules(ofJob), seed));
  }

  private RuleChoices rules(Options ofJob) {
    List<String> names = RULES.stream().map(Option::name).toList();
    for (String name : options.keySet()) {
      if (!names.contains(name)) {
        throw GENERATOR.refusal("chapter-option", name, Suggestions.hint(name, names));
      }
    }
    Map<String, String> given = new HashMap<>();
    ofJob.inForce().forEach((name, value) -> given.put(name, value.toString()));
    given.putAll(options);
    return RuleChoices.of(new Options(RULES, given, path -> Optional.empty()));
  }

  /** Does some work for the chapter, and adds its title to a refusal. */
  <T> T naming(Supplier<T> work) {
    try {
      return work.get();
    } catch (SetupException e) {
      throw title.isEmpty() ? e : new SetupException(about(e.reason()));
    }
  }

  /** Returns a message with the title before it, if there is one. */
  Message about(Message message) {
    return title.isEmpty()
        ? message
        : GENERATOR.get("in-chapter", Messages.excerpt(title), message);
  }
}
