package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.IoFaults;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.SetupException;
import dev.docket.core.Suggestions;
import dev.docket.input.files.FilePatterns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One value of a job as it was typed, not yet checked.
 *
 * @param texts its text, or each text of a list
 * @param objects the objects that it holds in place of texts, as a campaign's chapters are
 * @param base the folder that a path in it is relative to
 * @param where how an error names it: a place in a job file, or a flag
 */
public record Setting(
    List<String> texts, List<Map<String, Setting>> objects, Path base, String where) {
  public Setting(List<String> texts, Path base, String where) {
    this(texts, List.of(), base, where);
  }

  /** Returns a Java value as a setting, whose paths are relative to the current folder. */
  static Setting of(String name, Object value) {
    List<String> texts = new ArrayList<>();
    List<Map<String, Setting>> objects = new ArrayList<>();
    for (Object item :
        value instanceof Collection<?> items ? items : Collections.singleton(value)) {
      if (item instanceof Map<?, ?> entries) {
        Map<String, Setting> members = new LinkedHashMap<>();
        entries.forEach((key, member) -> members.put(key.toString(), of(name + "." + key, member)));
        objects.add(members);
      } else {
        texts.add(Objects.toString(item, ""));
      }
    }
    return new Setting(texts, objects, Path.of(""), name);
  }

  String text() {
    if (texts.size() != 1 || !objects.isEmpty()) {
      throw wrong(JOB.get("expected-one"));
    }
    return texts.get(0);
  }

  String nonBlank() {
    if (text().isBlank()) {
      throw wrong(JOB.get("expected-something"));
    }
    return text();
  }

  /** Returns the texts of a list, without repeats. */
  List<String> distinct() {
    for (String text : texts) {
      if (text.isBlank()) {
        throw wrong(JOB.get("expected-something"));
      }
    }
    return List.copyOf(new LinkedHashSet<>(texts));
  }

  /** Returns the texts, each of which must be one of {@code valid}. */
  List<String> among(Collection<String> valid) {
    for (String text : texts) {
      if (!valid.contains(text)) {
        throw wrong(JOB.get("unknown-value", text, Suggestions.hint(text, valid)));
      }
    }
    return distinct();
  }

  List<String> some() {
    if (texts.isEmpty()) {
      throw wrong(JOB.get("expected-something"));
    }
    return distinct();
  }

  FilePatterns patterns() {
    return new FilePatterns(base, distinct());
  }

  Map<String, Setting> members() {
    if (objects.size() != 1 || !texts.isEmpty()) {
      throw wrong(JOB.get("expected-object"));
    }
    return objects.get(0);
  }

  Map<String, List<String>> lists() {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    members().forEach((name, value) -> lists.put(name, value.distinct()));
    return lists;
  }

  /** Returns each field's headers. An empty text, as in {@code --columns weeks=}, is no header. */
  Map<String, List<String>> headers() {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    members()
        .forEach(
            (name, value) ->
                lists.put(
                    name,
                    value.texts.stream().filter(text -> !text.isBlank()).distinct().toList()));
    return lists;
  }

  <T> T choice(String typed, T[] choices, Function<T, String> word) {
    List<String> words = Stream.of(choices).map(word).toList();
    if (!words.contains(typed)) {
      throw wrong(JOB.get("unknown-value", text(), Suggestions.hint(typed, words)));
    }
    return choices[words.indexOf(typed)];
  }

  Language language() {
    return choice(text(), Language.values(), Language::tag);
  }

  String oneOf(Collection<String> valid) {
    among(valid);
    return text();
  }

  boolean isTrue() {
    return oneOf(List.of("true", "false")).equals("true");
  }

  ZoneId zone() {
    try {
      return ZoneId.of(text());
    } catch (DateTimeException e) {
      throw wrong(JOB.get("expected-zone", text()));
    }
  }

  int integer(int least, int most) {
    try {
      int value = Integer.parseInt(text());
      if (value >= least && value <= most) {
        return value;
      }
    } catch (NumberFormatException e) {
      // The message below serves this too.
    }
    throw wrong(JOB.get("expected-integer", text(), least, most));
  }

  LocalDate date() {
    try {
      LocalDate date = LocalDate.parse(text());
      if (date.getYear() >= 1900 && date.getYear() <= 9999) {
        return date;
      }
    } catch (DateTimeParseException e) {
      // The message below serves this too.
    }
    throw wrong(JOB.get("expected-date", text()));
  }

  /** Returns the path, with no {@code ..} after a name, so that it can be shown as it is. */
  Path path() {
    requirePlainPaths();
    try {
      Path whole = base.resolve(nonBlank());
      Path walked = Objects.requireNonNullElse(whole.getRoot(), Path.of(""));
      for (Path name : whole) {
        boolean leavesLink = name.toString().equals("..") && Files.isSymbolicLink(walked);
        walked = (leavesLink ? walked.toRealPath() : walked).resolve(name).normalize();
      }
      return walked.toString().isEmpty() ? Path.of(".") : walked;
    } catch (InvalidPathException e) {
      throw wrong(JOB.get("expected-path", text(), e.getReason()));
    } catch (IOException e) {
      throw wrong(JOB.get("expected-path", text(), IoFaults.explain(e)));
    }
  }

  /**
   * Refuses what was meant for a shell, and a Windows path whose backslashes JSON took for escapes.
   * Either would otherwise put the reports in a folder that nobody looks for.
   */
  void requirePlainPaths() {
    for (String text : texts) {
      String first = text.split("[/\\\\]", -1)[0];
      if (first.matches("~|\\$\\{?[A-Z_]+}?|%\\w+%")) {
        throw wrong(JOB.get("path-for-shell", first));
      }
      if (text.matches("(?s).*[\b\f\n\r\t].*") && !exists(text)) {
        throw wrong(JOB.get("job-backslash"));
      }
    }
  }

  private boolean exists(String path) {
    try {
      return Files.exists(base.resolve(path));
    } catch (InvalidPathException e) {
      return false;
    }
  }

  SetupException wrong(Message why) {
    return new SetupException(JOB.get("at", where, why));
  }
}
