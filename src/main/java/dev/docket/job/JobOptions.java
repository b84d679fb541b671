package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Assessor;
import dev.docket.core.Evaluator;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.core.SetupException;
import dev.docket.core.Suggestions;
import dev.docket.core.Table;
import dev.docket.input.Tables;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Hands a job's options to the evaluators that declare them, and loads the tables they name. */
final class JobOptions {
  private JobOptions() {}

  static List<Assessor> configure(List<Evaluator> evaluators, Map<String, Setting> given) {
    Map<String, Option> declared = new LinkedHashMap<>();
    for (Evaluator evaluator : evaluators) {
      for (Option option : evaluator.declaration().options()) {
        declared.put(option.name(), option);
      }
    }
    Map<String, String> texts = new HashMap<>();
    Map<String, Optional<Table>> tables = new HashMap<>();
    for (Map.Entry<String, Setting> entry : given.entrySet()) {
      String name = entry.getKey();
      Setting setting = entry.getValue();
      Option option = declared.get(name);
      if (option == null) {
        throw setting.wrong(
            JOB.get("unknown-option", name, Suggestions.hint(name, declared.keySet())));
      }
      texts.put(
          name,
          option.type() == Option.Type.INTEGERS || option.type() == Option.Type.RANGES
              ? String.join(" ", setting.texts())
              : setting.text());
      try {
        // Each is checked alone, so that an error can say where it was given.
        var unused =
            new Options(
                List.of(option), texts, path -> tables.computeIfAbsent(path, p -> load(setting)));
      } catch (SetupException e) {
        throw setting.wrong(e.reason());
      }
    }
    List<Assessor> assessors = new ArrayList<>();
    for (Evaluator evaluator : evaluators) {
      Options options =
          new Options(
              evaluator.declaration().options(),
              texts,
              path -> tables.getOrDefault(path, Optional.empty()));
      assessors.add(Assessor.of(evaluator, options));
    }
    return assessors;
  }

  private static Optional<Table> load(Setting setting) {
    return !setting.text().isBlank() && Files.isRegularFile(setting.path())
        ? Optional.of(Tables.load(setting.path(), setting.text()))
        : Optional.empty();
  }
}
