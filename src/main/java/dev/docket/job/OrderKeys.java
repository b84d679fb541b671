package dev.docket.job;

import static dev.docket.job.JobMessages.JOB;

import dev.docket.core.Carried;
import dev.docket.core.Suggestions;
import dev.docket.input.InputSettings;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a job's {@code generate} asks for. */
public final class OrderKeys {
  /** The key inside {@code generate} that holds paths. */
  public static final String EXCLUDE = "exclude";

  /** The key inside {@code generate} that holds a list of objects. It is no flag. */
  static final String CHAPTERS = "chapters";

  /** The keys inside {@code generate} that are flags with a value. */
  public static final List<String> VALUED =
      List.of("size", "count", "difficulty", "taps", "seed", "dates", EXCLUDE);

  /** The keys inside {@code generate} that are true or false. Their flags take no value. */
  public static final List<String> SWITCHES = List.of();

  /** A flag for one of these keys also drops the other from the job file. */
  static final Map<String, String> RIVALS =
      Map.of("count", "dates", "dates", "count", "difficulty", "taps", "taps", "difficulty");

  private final Settings settings;

  OrderKeys(Settings settings) {
    this.settings = settings;
  }

  /** Returns every key inside {@code generate}. */
  static List<String> names() {
    List<String> names = new ArrayList<>(VALUED);
    names.addAll(SWITCHES);
    return names;
  }

  /**
   * Returns the order's keys and values, apart from what it excludes.
   *
   * @param evaluator the one that generated cases are for
   * @throws SetupException if the job names another
   */
  public Map<String, String> texts(String evaluator) {
    Optional<Setting> named = settings.get(JobKey.EVALUATOR);
    if (named.isPresent() && !named.get().text().equals(evaluator)) {
      throw named.get().wrong(JOB.get("generates-only", evaluator, named.get().text()));
    }
    Map<String, String> order = new LinkedHashMap<>();
    for (Map.Entry<String, Setting> entry : settings.entries(JobKey.GENERATE).entrySet()) {
      String key = entry.getKey();
      if (!names().contains(key)) {
        throw entry.getValue().wrong(JOB.get("unknown-key", key, Suggestions.hint(key, names())));
      }
      if (!key.equals(EXCLUDE)) {
        order.put(key, entry.getValue().nonBlank());
      }
    }
    return order;
  }

  /** Returns how to read the earlier sets that the order excludes, if it names any. */
  public Optional<InputSettings> excluded(String evaluator, InputStream stdin) {
    return Optional.ofNullable(settings.entries(JobKey.GENERATE).get(EXCLUDE))
        .filter(paths -> !paths.texts().isEmpty())
        .map(
            paths ->
                new ReadingKeys(settings)
                    .of(paths, Optional.of(evaluator), Carried.NONE, List.of(), stdin));
  }

  /** The keys that say how to read a file still serve the earlier sets that an order excludes. */
  static void refuseKeysForInputs(Settings settings) {
    List<JobKey> useless = new ArrayList<>(List.of(JobKey.KEEP, JobKey.GROUP_BY, JobKey.HISTORY));
    if (!settings.entries(JobKey.GENERATE).containsKey(EXCLUDE)) {
      useless.addAll(List.of(JobKey.COLUMNS, JobKey.MISSING, JobKey.WHERE));
      useless.addAll(JobKey.DETECTION);
    }
    for (JobKey key : useless) {
      if (settings.has(key)) {
        throw settings.wrong(key, JOB.get("for-inputs"));
      }
    }
  }
}
