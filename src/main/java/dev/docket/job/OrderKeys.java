package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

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
      List.of("size", "count", "difficulty", "taps", "seed", "dates", "symmetry", "lit", EXCLUDE);

  /** The keys inside {@code generate} that are true or false. Their flags take no value. */
  public static final List<String> SWITCHES = List.of("unique");

  /** The keys that apply to a whole campaign, and so stand beside its chapters. */
  private static final List<String> OF_CAMPAIGN = List.of("seed", EXCLUDE, CHAPTERS);

  private static final List<String> OF_CHAPTER =
      List.of(
          "title", "size", "count", "difficulty", "taps", "unique", "symmetry", "lit", "options");

  /** One chapter: its title, the keys of its order, and its options. */
  public record ChapterKeys(String title, Map<String, String> order, Map<String, String> options) {}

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
    names.add(CHAPTERS);
    return names;
  }

  /**
   * Returns the order's keys and values, apart from its chapters and what it excludes.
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
    Map<String, Setting> keys = settings.entries(JobKey.GENERATE);
    for (Map.Entry<String, Setting> entry : keys.entrySet()) {
      String key = entry.getKey();
      requireKnown(entry, names());
      if (keys.containsKey(CHAPTERS) && !OF_CAMPAIGN.contains(key)) {
        throw entry.getValue().wrong(JOB.get("beside-chapters", key));
      } else if (!key.equals(EXCLUDE) && !key.equals(CHAPTERS)) {
        order.put(key, text(entry));
      }
    }
    return order;
  }

  /** Returns the chapters; none if the order is not a campaign. */
  public List<ChapterKeys> chapters() {
    Setting list = settings.entries(JobKey.GENERATE).get(CHAPTERS);
    if (list == null) {
      return List.of();
    } else if (list.objects().isEmpty() || !list.texts().isEmpty()) {
      throw list.wrong(JOB.get("expected-chapters"));
    }
    Map<String, ChapterKeys> byTitle = new LinkedHashMap<>();
    for (Map<String, Setting> chapter : list.objects()) {
      Map<String, String> order = new LinkedHashMap<>();
      Map<String, String> options = new LinkedHashMap<>();
      for (Map.Entry<String, Setting> entry : chapter.entrySet()) {
        requireKnown(entry, OF_CHAPTER);
        Setting value = entry.getValue();
        if (!entry.getKey().equals("options")) {
          order.put(entry.getKey(), text(entry));
        } else if (value.objects().size() == 1) {
          value.objects().get(0).forEach((name, option) -> options.put(name, option.text()));
        } else {
          throw value.wrong(JOB.get("expected-chapter-options"));
        }
      }
      String title = order.getOrDefault("title", "").strip();
      if (title.isEmpty() || byTitle.containsKey(title)) {
        throw list.wrong(JOB.get("chapter-title", byTitle.size() + 1));
      }
      byTitle.put(title, new ChapterKeys(title, order, options));
    }
    return List.copyOf(byTitle.values());
  }

  private static void requireKnown(Map.Entry<String, Setting> entry, List<String> known) {
    String key = entry.getKey();
    if (!known.contains(key)) {
      throw entry.getValue().wrong(JOB.get("unknown-key", key, Suggestions.hint(key, known)));
    }
  }

  private static String text(Map.Entry<String, Setting> entry) {
    Setting value = entry.getValue();
    return SWITCHES.contains(entry.getKey()) ? Boolean.toString(value.isTrue()) : value.nonBlank();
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
