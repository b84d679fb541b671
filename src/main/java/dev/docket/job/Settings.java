package dev.docket.job;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A job's settings as typed: first those of its file, then the flags that override them. */
public final class Settings {
  private final Map<String, Setting> values = new HashMap<>();
  private final Map<String, Map<String, Setting>> objects = new HashMap<>();

  public void put(JobKey key, Setting value) {
    values.put(key.name(), value);
  }

  /** Sets one entry of an object, such as one option. */
  public void put(JobKey object, String name, Setting value) {
    entries(object).put(name, value);
  }

  /** Drops one entry of an object, if it is there. */
  public void remove(JobKey object, String name) {
    entries(object).remove(name);
  }

  public boolean has(JobKey key) {
    return values.containsKey(key.name()) || !entries(key).isEmpty();
  }

  Optional<Setting> get(JobKey key) {
    return Optional.ofNullable(values.get(key.name()));
  }

  Map<String, Setting> entries(JobKey object) {
    return objects.computeIfAbsent(object.name(), name -> new LinkedHashMap<>());
  }
}
