package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Message;
import dev.docket.core.SetupException;
import dev.docket.job.KeyType.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A job's settings as typed, from its file or from the flags that override it. */
public final class Settings {
  /** A flag for one key of a pair also drops the other from the job file. */
  private static final List<List<JobKey<?>>> RIVALS =
      List.of(List.of(JobKeys.COUNT, JobKeys.DATES), List.of(JobKeys.DIFFICULTY, JobKeys.TAPS));

  /** By the keys' paths. */
  private final Map<String, Setting> values = new HashMap<>();

  /**
   * Returns the settings that a Java program gives by job key. A collection is a list, a map is an
   * object, and anything else is a text.
   *
   * @throws SetupException if a name is no key, or a value has the wrong shape
   */
  public static Settings of(Map<String, ?> given) {
    Settings settings = new Settings();
    given.forEach(
        (name, value) ->
            settings.put(
                JobKeys.named(name, JobKeys.top(), SetupException::new), Setting.of(name, value)));
    return settings;
  }

  /**
   * Sets a key. An object's entries are set one by one. Conditions and codes may also be written as
   * their flags take them: {@code "sex=F"}.
   *
   * @throws SetupException if the key takes an object and this is none
   */
  public void put(JobKey<?> key, Setting value) {
    Shape shape = key.type().shape();
    if (key.equals(JobKeys.REVIEW)
        && (value.texts().equals(List.of("true")) || value.members().isEmpty())) {
      values.put(key.path(), value); // A review with no entries is still a review.
    } else if (shape == Shape.KEYS) {
      List<JobKey<?>> inside =
          JobKeys.all().stream().filter(other -> other.parent().equals(Optional.of(key))).toList();
      value
          .members()
          .forEach((name, member) -> put(JobKeys.named(name, inside, member::wrong), member));
    } else if (value.objects().isEmpty()
        && (key.equals(JobKeys.WHERE) || key.equals(JobKeys.MISSING))) {
      putPairs(key, value);
    } else if (shape == Shape.OBJECT) {
      value.members().forEach((name, member) -> putEntry(key, name, member));
    } else {
      values.put(key.path(), value);
      key.parent().ifPresent(parent -> values.putIfAbsent(parent.path(), value));
    }
  }

  /**
   * Sets entries of an object from texts such as {@code height_cm=ALT}. A name that is repeated
   * gets a list.
   *
   * @throws SetupException if a text has no name before an equals sign
   */
  public void putPairs(JobKey<?> object, Setting pairs) {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    for (String pair : pairs.texts()) {
      int equals = pair.indexOf('=');
      if (equals < 1) {
        throw pairs.wrong(JOB.get("expected-pair", pair));
      }
      String value = pair.substring(equals + 1);
      List<String> list =
          lists.computeIfAbsent(pair.substring(0, equals), name -> new ArrayList<>());
      list.addAll(object.equals(JobKeys.WHERE) ? List.of(value.split(",", -1)) : List.of(value));
    }
    lists.forEach(
        (name, texts) -> putEntry(object, name, new Setting(texts, pairs.base(), pairs.where())));
  }

  /** An error about a whole object names the place of its first entry. */
  private void putEntry(JobKey<?> object, String name, Setting value) {
    Setting empty =
        new Setting(List.of(), List.of(new LinkedHashMap<>()), value.base(), value.where());
    values.computeIfAbsent(object.path(), path -> empty).members().put(name, value);
  }

  /** Lets other settings replace these, key by key and entry by entry. Returns these. */
  public Settings overrideWith(Settings overrides) {
    for (List<JobKey<?>> rivals : RIVALS) {
      if (rivals.stream().anyMatch(overrides::has)) {
        rivals.forEach(key -> values.remove(key.path()));
      }
    }
    for (JobKey<?> key : JobKeys.all()) {
      if (key.type().shape() == Shape.OBJECT) {
        overrides.typed(key).ifPresent(value -> put(key, value));
      } else {
        overrides.typed(key).ifPresent(value -> values.put(key.path(), value));
      }
    }
    return this;
  }

  /**
   * Makes these the flags of {@code docket review}, whose {@code --output} is the review's own
   * folder. Returns these.
   */
  public Settings asReview() {
    put(JobKeys.REVIEW, Setting.of(JobKeys.REVIEW.name(), true));
    Setting folder = values.remove(JobKeys.OUTPUT.path());
    if (folder != null) {
      put(JobKeys.REVIEW_OUTPUT, folder);
    }
    return this;
  }

  public boolean has(JobKey<?> key) {
    return values.containsKey(key.path());
  }

  /** Returns a key's checked value, or else its default, if it has one. */
  <T> Optional<T> find(JobKey<T> key) {
    return typed(key).map(key.type().reader()).or(key.type()::fallback);
  }

  /** Returns the value of a key that is given or has a default. */
  <T> T get(JobKey<T> key) {
    return find(key).orElseThrow();
  }

  /** Returns a key's value as it was typed. */
  public Optional<Setting> typed(JobKey<?> key) {
    return Optional.ofNullable(values.get(key.path()));
  }

  /** Returns the fault of a key that these settings {@linkplain #has have}, with its place. */
  SetupException wrong(JobKey<?> key, Message why) {
    return typed(key).orElseThrow().wrong(why);
  }
}
