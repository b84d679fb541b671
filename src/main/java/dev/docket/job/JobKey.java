package dev.docket.job;

import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A key of a job, as {@link JobKeys} declares it. Its flag has the same name: {@code groupBy} is
 * {@code --group-by}, and {@code generate.size} is {@code --size}.
 *
 * @param path its name, after that of the object which holds it, if one does
 * @param argument what stands for its value in the help
 * @param help empty for a key that is no flag
 */
public record JobKey<T>(Group group, String path, String argument, KeyType<T> type, String help) {
  /** The keys that the help lists together. */
  public enum Group {
    SOURCE,
    GENERAL,
    FOLDERS,
    PATIENTS,
    READING,
    ORDER,
    PERIOD
  }

  public String name() {
    return path.substring(path.indexOf('.') + 1);
  }

  /** Returns the key whose object holds this one. */
  Optional<JobKey<?>> parent() {
    return JobKeys.at(path.substring(0, Math.max(0, path.indexOf('.'))));
  }

  /** Returns the flag's name, without its dashes. */
  public String flag() {
    return path.equals("options")
        ? "set"
        : String.join("-", StringUtils.splitByCharacterTypeCamelCase(name()))
            .toLowerCase(Locale.ROOT);
  }

  /** A record's own {@code equals} is slow to start, and every run compares keys. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JobKey<?> key && path.equals(key.path);
  }

  @Override
  public int hashCode() {
    return path.hashCode();
  }
}
