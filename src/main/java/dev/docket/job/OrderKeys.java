package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Carried;
import dev.docket.input.InputSettings;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a job's {@code generate} asks for. */
public final class OrderKeys {
  /** The keys that apply to a whole campaign, and so stand beside its chapters. */
  private static final List<JobKey<?>> OF_CAMPAIGN =
      List.of(JobKeys.SEED, JobKeys.EXCLUDE, JobKeys.CHAPTERS);

  /** One chapter: its title, the keys of its order, and its options. */
  public record ChapterKeys(String title, Map<String, String> order, Map<String, String> options) {}

  private final Settings settings;

  OrderKeys(Settings settings) {
    this.settings = settings;
  }

  /**
   * Returns the order's keys and values, apart from its chapters and what it excludes.
   *
   * @param evaluator the one that generated cases are for
   * @throws SetupException if the job names another
   */
  public Map<String, String> texts(String evaluator) {
    Optional<Setting> named = settings.find(JobKeys.EVALUATOR);
    if (named.isPresent() && !named.get().text().equals(evaluator)) {
      throw named.get().wrong(JOB.get("generates-only", evaluator, named.get().text()));
    }
    Map<String, String> order = new LinkedHashMap<>();
    for (JobKey<?> key : JobKeys.in(JobKey.Group.ORDER)) {
      if (settings.has(key) && settings.has(JobKeys.CHAPTERS) && !OF_CAMPAIGN.contains(key)) {
        throw settings.wrong(key, JOB.get("beside-chapters", key.name()));
      } else if (settings.has(key)
          && !key.equals(JobKeys.EXCLUDE)
          && !key.equals(JobKeys.CHAPTERS)) {
        order.put(key.name(), settings.get(key).toString());
      }
    }
    return order;
  }

  /** Returns the chapters; none if the order is not a campaign. */
  public List<ChapterKeys> chapters() {
    Setting list = settings.find(JobKeys.CHAPTERS).orElse(null);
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
        Setting value = entry.getValue();
        JobKey<?> key = JobKeys.named(entry.getKey(), chapterKeys(), value::wrong);
        if (!key.equals(JobKeys.OPTIONS)) {
          order.put(key.name(), key.type().reader().apply(value).toString());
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

  private static List<JobKey<?>> chapterKeys() {
    List<JobKey<?>> keys = new ArrayList<>(JobKeys.in(JobKey.Group.ORDER));
    keys.removeAll(OF_CAMPAIGN);
    keys.removeAll(List.of(JobKeys.DATES, JobKeys.WEEK));
    keys.add(0, new JobKey<>(JobKey.Group.ORDER, "title", "", KeyType.TEXT, ""));
    keys.add(JobKeys.OPTIONS);
    return keys;
  }

  /** Returns how to read the earlier sets that the order excludes, if it names any. */
  public Optional<InputSettings> excluded(String evaluator, InputStream stdin) {
    return settings
        .find(JobKeys.EXCLUDE)
        .filter(paths -> !paths.texts().isEmpty())
        .map(
            paths ->
                new ReadingKeys(settings)
                    .of(paths, Optional.of(evaluator), Carried.NONE, List.of(), stdin, List::of));
  }

  /** The keys that say how to read a file still serve the earlier sets that an order excludes. */
  static void refuseKeysForInputs(Settings settings) {
    List<JobKey<?>> useless =
        new ArrayList<>(List.of(JobKeys.KEEP, JobKeys.GROUP_BY, JobKeys.HISTORY));
    if (!settings.has(JobKeys.EXCLUDE)) {
      useless.addAll(List.of(JobKeys.COLUMNS, JobKeys.MISSING, JobKeys.WHERE));
      useless.addAll(JobKeys.in(JobKey.Group.READING));
    }
    for (JobKey<?> key : useless) {
      if (settings.has(key)) {
        throw settings.wrong(key, JOB.get("for-inputs"));
      }
    }
  }
}
