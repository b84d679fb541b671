package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Message;
import dev.docket.core.SetupException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A job's settings as typed, from its file or from the flags that override it. */
public final class Settings {
  private final Map<String, Setting> values = new HashMap<>();
  private final Map<String, Map<String, Setting>> objects = new HashMap<>();

  /**
   * Returns the settings that a Java program gives by job key. A collection is a list, a map is an
   * object, and anything else is a text.
   *
   * @throws SetupException if a name is no key, or a value has the wrong shape
   */
  public static Settings of(Map<String, ?> given) {
    Settings settings = new Settings();
    given.forEach(
        (name, value) -> {
          JobKey key =
              JobKey.named(name).orElseThrow(() -> new SetupException(JobKey.unknown(name)));
          settings.put(key, Setting.of(name, value));
        });
    return settings;
  }

  /**
   * Sets a key. An object's entries are set one by one. Conditions and codes may also be written as
   * their flags take them: {@code "sex=F"}.
   *
   * @throws SetupException if the key takes an object and this is none
   */
  public void put(JobKey key, Setting value) {
    if (key.shape() != JobKey.Shape.OBJECT) {
      values.put(key.name(), value);
    } else if (key.equals(JobKey.REVIEW)
        && (value.texts().equals(List.of("true")) || value.objects().equals(List.of(Map.of())))) {
      values.put(key.name(), value); // A review with no entries is still a review.
    } else if (value.objects().size() == 1 && value.texts().isEmpty()) {
      entries(key).putAll(value.objects().get(0));
    } else if (value.objects().isEmpty()
        && (key.equals(JobKey.WHERE) || key.equals(JobKey.MISSING))) {
      putPairs(key, value);
    } else {
      throw value.wrong(JOB.get("expected-object"));
    }
  }

  /** Sets one entry of an object, such as one option. */
  public void put(JobKey object, String name, Setting value) {
    entries(object).put(name, value);
  }

  /**
   * Sets entries of an object from texts such as {@code height_cm=ALT}. A name that is repeated
   * gets a list.
   *
   * @throws SetupException if a text has no name before an equals sign
   */
  public void putPairs(JobKey object, Setting pairs) {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    for (String pair : pairs.texts()) {
      int equals = pair.indexOf('=');
      if (equals < 1) {
        throw pairs.wrong(JOB.get("expected-pair", pair));
      }
      String value = pair.substring(equals + 1);
      List<String> list =
          lists.computeIfAbsent(pair.substring(0, equals), name -> new ArrayList<>());
      list.addAll(object.equals(JobKey.WHERE) ? List.of(value.split(",", -1)) : List.of(value));
    }
    lists.forEach(
        (name, texts) -> put(object, name, new Setting(texts, pairs.base(), pairs.where())));
  }

  /** Lets other settings replace these, key by key and entry by entry. Returns these. */
  public Settings overrideWith(Settings overrides) {
    for (String key : overrides.entries(JobKey.GENERATE).keySet()) {
      entries(JobKey.GENERATE).remove(OrderKeys.RIVALS.getOrDefault(key, key));
    }
    values.putAll(overrides.values);
    overrides.objects.forEach((object, entries) -> entries(object).putAll(entries));
    return this;
  }

  /**
   * Makes these the flags of {@code docket review}, whose {@code --output} is the review's own
   * folder. Returns these.
   */
  public Settings asReview() {
    put(JobKey.REVIEW, new Setting(List.of("true"), Path.of(""), JobKey.REVIEW.name()));
    Setting folder = values.remove(JobKey.OUTPUT.name());
    if (folder != null) {
      put(JobKey.REVIEW, ReviewKeys.OUTPUT, folder);
    }
    return this;
  }

  public boolean has(JobKey key) {
    return values.containsKey(key.name()) || !entries(key).isEmpty();
  }

  Optional<Setting> get(JobKey key) {
    return Optional.ofNullable(values.get(key.name()));
  }

  Map<String, Setting> entries(JobKey object) {
    return entries(object.name());
  }

  private Map<String, Setting> entries(String object) {
    return objects.computeIfAbsent(object, name -> new LinkedHashMap<>());
  }

  /** Returns the value of a switch, which is off unless it is given. */
  boolean isOn(JobKey key) {
    return get(key).map(Setting::isTrue).orElse(false);
  }

  /** Returns a whole number from 1 to {@code most}, if the key is given. */
  OptionalInt count(JobKey key, int most) {
    Optional<Setting> given = get(key);
    return given.isPresent() ? OptionalInt.of(given.get().integer(1, most)) : OptionalInt.empty();
  }

  /** Returns the fault of a key that these settings {@linkplain #has have}, with its place. */
  SetupException wrong(JobKey key, Message why) {
    return get(key).orElseGet(() -> entries(key).values().iterator().next()).wrong(why);
  }
}
