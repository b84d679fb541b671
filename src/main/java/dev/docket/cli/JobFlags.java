package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.core.Language;
import dev.docket.core.Suggestions;
import dev.docket.job.Job;
import dev.docket.job.JobKey;
import dev.docket.job.JobKeys;
import dev.docket.job.KeyType;
import dev.docket.job.Setting;
import dev.docket.job.Settings;
import dev.docket.report.PrintedVerdicts;
import dev.docket.run.JobRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The flags of the commands that run a job: one for each key of a job file, and a few for the
 * terminal.
 */
public final class JobFlags {
  private static final String FORMAT = "format";
  private static final String QUIET = "quiet";

  /** Before a key's switch, it sets the key to false. */
  private static final String NO = "no-";

  private static final Path HERE = Path.of("");

  private final Arguments arguments;

  public JobFlags(List<String> arguments) {
    this(arguments, List.of(), List.of());
  }

  /** Parses the flags of a command that has some of its own too. */
  public JobFlags(List<String> arguments, List<String> ownValued, List<String> ownSwitches) {
    List<String> valued = valued();
    valued.addAll(ownValued);
    List<String> switches = switches();
    switches().stream()
        .filter(flag -> !flag.equals(QUIET))
        .forEach(flag -> switches.add(NO + flag));
    switches.addAll(ownSwitches);
    this.arguments = Arguments.parse(arguments, valued, switches);
  }

  /** Returns the flags that take a value. */
  public static List<String> valued() {
    return flags(FORMAT, false);
  }

  /** Returns the flags that take none. */
  public static List<String> switches() {
    return flags(QUIET, true);
  }

  private static List<String> flags(String own, boolean switches) {
    List<String> flags = new ArrayList<>(List.of(own));
    for (JobKey<?> key : JobKeys.all()) {
      if (!key.help().isEmpty() && switches == (key.type().shape() == KeyType.Shape.SWITCH)) {
        flags.add(key.flag());
      }
    }
    return flags;
  }

  public List<String> operands() {
    return arguments.operands();
  }

  public boolean has(String flag) {
    return arguments.has(flag);
  }

  public Optional<String> value(String flag) {
    return arguments.one(flag);
  }

  public boolean quiet() {
    return arguments.has(QUIET);
  }

  /** Returns the language for what is said before a job has been read, or of several jobs. */
  public Language language() {
    for (Language language : Language.values()) {
      if (arguments.all(JobKeys.LANGUAGE.flag()).contains(language.tag())) {
        return language;
      }
    }
    return Language.EN;
  }

  public boolean namesOutput() {
    return arguments.has(JobKeys.OUTPUT.flag());
  }

  /** Returns the format asked for printed verdicts. */
  public Optional<String> format() {
    Optional<String> format = arguments.one(FORMAT);
    if (format.isPresent() && !PrintedVerdicts.FORMATS.contains(format.get())) {
      throw CLI.refusal(
          "unknown-format", format.get(), Suggestions.hint(format.get(), PrintedVerdicts.FORMATS));
    }
    return format;
  }

  /** Returns the job of a command whose operands are its inputs. */
  public Job readingJob(String command) {
    return new Job(command, readingSettings(command));
  }

  /** Returns what the flags say, with the operands as the inputs. */
  public Settings readingSettings(String command) {
    List<String> paths = new ArrayList<>(operands());
    paths.addAll(arguments.all(JobKeys.INPUTS.flag()));
    if (paths.isEmpty()) {
      throw CLI.refusal("needs-paths", command);
    }
    Settings settings = settings();
    if (settings.has(JobKeys.GENERATE)) {
      throw CLI.refusal("generate-flag", command);
    }
    settings.put(JobKeys.INPUTS, new Setting(paths, HERE, command));
    return settings;
  }

  /** Returns the job of {@code docket generate}. */
  public Job generatingJob() {
    Settings settings = settings();
    if (!operands().isEmpty()) {
      throw CLI.refusal("generate-operand", operands().get(0));
    } else if (!settings.has(JobKeys.GENERATE)) {
      throw CLI.refusal("needs-order");
    }
    return new Job("generate", settings);
  }

  /** Returns the job in a file, as the flags override it. */
  public Job jobIn(Path file) {
    return JobRun.load(file, settings());
  }

  /** Returns what the flags say. */
  public Settings settings() {
    Settings settings = new Settings();
    for (JobKey<?> key : JobKeys.all()) {
      if (arguments.has(NO + key.flag())) {
        if (arguments.has(key.flag())) {
          throw CLI.refusal("flag-twice", key.flag());
        }
        settings.put(key, setting(List.of("false"), NO + key.flag()));
      } else if (!key.help().isEmpty() && arguments.has(key.flag())) {
        apply(key, settings);
      }
    }
    return settings;
  }

  private void apply(JobKey<?> key, Settings settings) {
    String flag = key.flag();
    switch (key.type().shape()) {
      case SWITCH -> settings.put(key, setting(List.of("true"), flag));

      case TEXTS -> settings.put(key, setting(arguments.all(flag), flag));
      case WORDS -> settings.put(key, setting(words(flag), flag));
      case OBJECT -> settings.putPairs(key, setting(pairs(key), flag));
      default -> settings.put(key, setting(List.of(arguments.one(flag).orElseThrow()), flag));
    }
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

  /** Returns the NAME=VALUE texts of a flag, and refuses the slips that people make in them. */
  private List<String> pairs(JobKey<?> key) {
    Set<String> names = new HashSet<>();
    for (String pair : arguments.all(key.flag())) {
      int equals = pair.indexOf('=');
      if (equals < 1) {
        throw CLI.refusal("needs-pair", key.flag(), pair);
      }
      if (key.equals(JobKeys.COLUMNS) && pair.matches("[^(\\[]*, ?[a-z_]+=.*")) {
        throw CLI.refusal("one-pair", key.flag(), pair);
      }
      String name = pair.substring(0, equals);
      if (!names.add(name) && key.equals(JobKeys.OPTIONS)) {
        throw CLI.refusal("flag-twice", key.flag() + " " + name);
      }
    }
    return arguments.all(key.flag());
  }

  private static Setting setting(List<String> texts, String flag) {
    return new Setting(texts, HERE, "--" + flag);
  }
}
