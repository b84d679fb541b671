package dev.docket.cli;

import dev.docket.core.Language;
import dev.docket.core.Suggestions;
import dev.docket.job.Job;
import dev.docket.job.JobKey;
import dev.docket.job.Setting;
import dev.docket.job.Settings;
import dev.docket.report.PrintedVerdicts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The flags of the commands that run a job: one for each key of a job file, and a few for the
 * terminal.
 */
final class JobFlags {
  private static final String FORMAT = "format";
  private static final String QUIET = "quiet";
  private static final Path HERE = Path.of("");

  /** For a flag of {@code generate}, the job file's key that it stands in place of. */
  private static final Map<String, String> REPLACES =
      Map.of("count", "dates", "dates", "count", "difficulty", "taps", "taps", "difficulty");

  private final Arguments arguments;

  JobFlags(List<String> arguments) {
    this.arguments = Arguments.parse(arguments, valued(), switches());
  }

  /** Returns the flags that take a value. */
  static List<String> valued() {
    List<String> flags = new ArrayList<>(JobKey.ORDER);
    flags.add(FORMAT);
    for (JobKey key : JobKey.all()) {
      if (key.shape() != JobKey.Shape.SWITCH && !key.name().equals(JobKey.GENERATE.name())) {
        flags.add(key.flag());
      }
    }
    return flags;
  }

  /** Returns the flags that take none. */
  static List<String> switches() {
    List<String> flags = new ArrayList<>(List.of(QUIET));
    for (JobKey key : JobKey.all()) {
      if (key.shape() == JobKey.Shape.SWITCH) {
        flags.add(key.flag());
      }
    }
    return flags;
  }

  List<String> operands() {
    return arguments.operands();
  }

  boolean quiet() {
    return arguments.has(QUIET);
  }

  /** Returns the language for what is said before a job has been read, or of several jobs. */
  Language language() {
    for (Language language : Language.values()) {
      if (arguments.all(JobKey.LANGUAGE.flag()).contains(language.tag())) {
        return language;
      }
    }
    return Language.EN;
  }

  boolean namesOutput() {
    return arguments.has(JobKey.OUTPUT.flag());
  }

  /** Returns the format asked for printed verdicts. */
  Optional<String> format() {
    Optional<String> format = arguments.one(FORMAT);
    if (format.isPresent() && !PrintedVerdicts.FORMATS.contains(format.get())) {
      throw Text.usage(
          "unknown-format", format.get(), Suggestions.hint(format.get(), PrintedVerdicts.FORMATS));
    }
    return format;
  }

  /** Returns the job of a command whose operands are its inputs. */
  Job readingJob(String command) {
    List<String> paths = new ArrayList<>(operands());
    paths.addAll(arguments.all(JobKey.INPUTS.flag()));
    if (paths.isEmpty()) {
      throw Text.usage("needs-paths", command);
    }
    Settings settings = applyTo(new Settings());
    if (settings.has(JobKey.GENERATE)) {
      throw Text.usage("generate-flag", command);
    }
    settings.put(JobKey.INPUTS, new Setting(paths, HERE, command));
    return new Job(command, settings);
  }

  /** Overrides settings with the flags that were given, and returns them. */
  Settings applyTo(Settings settings) {
    for (JobKey key : JobKey.all()) {
      if (!key.name().equals(JobKey.GENERATE.name()) && arguments.has(key.flag())) {
        apply(key, settings);
      }
    }
    for (Map.Entry<String, String> rivals : REPLACES.entrySet()) {
      if (arguments.has(rivals.getKey())) {
        settings.remove(JobKey.GENERATE, rivals.getValue());
      }
    }
    for (String flag : JobKey.ORDER) {
      if (arguments.has(flag)) {
        List<String> texts = flag.equals(JobKey.EXCLUDE) ? arguments.all(flag) : once(flag);
        settings.put(JobKey.GENERATE, flag, setting(texts, flag));
      }
    }
    return settings;
  }

  private void apply(JobKey key, Settings settings) {
    String flag = key.flag();
    switch (key.shape()) {
      case SWITCH -> settings.put(key, setting(List.of("true"), flag));
      case ONE -> settings.put(key, setting(once(flag), flag));
      case PATHS -> settings.put(key, setting(arguments.all(flag), flag));
      case WORDS -> settings.put(key, setting(words(flag), flag));
      case OBJECT ->
          pairs(key).forEach((name, texts) -> settings.put(key, name, setting(texts, flag)));
    }
  }

  private List<String> once(String flag) {
    return List.of(arguments.one(flag).orElseThrow());
  }

  private List<String> words(String flag) {
    List<String> words = new ArrayList<>();
    for (String list : arguments.all(flag)) {
      for (String word : list.split(",", -1)) {
        if (!word.isBlank()) {
          words.add(word.strip());
        }
      }
    }
    return words;
  }

  private Map<String, List<String>> pairs(JobKey key) {
    Map<String, List<String>> pairs = new LinkedHashMap<>();
    for (String pair : arguments.all(key.flag())) {
      int equals = pair.indexOf('=');
      if (equals < 1) {
        throw Text.usage("needs-pair", key.flag(), pair);
      }
      if (key.name().equals(JobKey.COLUMNS.name()) && pair.matches(".*, ?[a-z_]+=.*")) {
        throw Text.usage("one-pair", key.flag(), pair);
      }
      String name = pair.substring(0, equals);
      if (pairs.containsKey(name) && key.name().equals(JobKey.OPTIONS.name())) {
        throw Text.usage("flag-twice", key.flag() + " " + name);
      }
      pairs.computeIfAbsent(name, n -> new ArrayList<>()).add(pair.substring(equals + 1));
    }
    return pairs;
  }

  private static Setting setting(List<String> texts, String flag) {
    return new Setting(texts, HERE, "--" + flag);
  }
}
