package dev.docket.job;

import dev.docket.core.Carried;
import dev.docket.input.InputSettings;
import dev.docket.input.files.FilePatterns;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns the keys that say how files are read into the settings of {@code input}. */
record ReadingKeys(Settings settings) {
  /**
   * Returns how to read some paths.
   *
   * @param own the job's own files and folders, which are never read as cases
   */
  InputSettings of(
      Setting paths,
      Optional<String> evaluator,
      Carried carried,
      List<Path> own,
      InputStream stdin) {
    paths.requirePlainPaths();
    Map<String, String> overrides = new LinkedHashMap<>();
    for (JobKey key : JobKey.DETECTION) {
      settings.get(key).ifPresent(given -> overrides.put(key.name(), given.text()));
    }
    return new InputSettings(
        paths.base(),
        paths.distinct(),
        evaluator,
        lists(JobKey.COLUMNS),
        carried,
        overrides,
        own,
        settings.has(JobKey.GENERATE),
        settings.has(JobKey.OUTPUT) || settings.has(JobKey.HISTORY),
        stdin,
        lists(JobKey.MISSING),
        settings.get(JobKey.TIME_ZONE).map(Setting::zone),
        lists(JobKey.WHERE),
        rosters(paths));
  }

  private FilePatterns rosters(Setting paths) {
    Optional<Setting> given = settings.get(JobKey.ROSTERS);
    return given.isPresent()
        ? new FilePatterns(given.get().base(), given.get().distinct())
        : new FilePatterns(paths.base(), List.of());
  }

  private Map<String, List<String>> lists(JobKey object) {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    for (Map.Entry<String, Setting> entry : settings.entries(object).entrySet()) {
      lists.put(entry.getKey(), entry.getValue().distinct());
    }
    return lists;
  }
}
