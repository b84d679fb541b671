package dev.docket.input.files;

import dev.docket.core.SetupException;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.apache.commons.lang3.StringUtils;

/**
 * A path that may have wildcards.
 *
 * @param folder the folders before the first wildcard or the last name, as typed
 * @param depth how many levels under that folder a match can be
 */
record Glob(String folder, List<PathMatcher> matchers, int depth) {
  private static final String WILDCARDS = "*?[{";

  static boolean hasWildcard(String input) {
    return StringUtils.containsAny(input, WILDCARDS);
  }

  /**
   * Reads a pattern.
   *
   * @throws SetupException if it is malformed
   */
  static Glob of(String input, FileSystem system) {
    // On Windows a backslash stands between folders, where elsewhere it escapes a wildcard.
    String pattern = StringUtils.stripEnd(input.replace(system.getSeparator(), "/"), "/");
    int wild = hasWildcard(pattern) ? StringUtils.indexOfAny(pattern, WILDCARDS) : pattern.length();
    int cut = pattern.lastIndexOf('/', wild) + 1;
    String rest = pattern.substring(cut);
    try {
      // In a shell, **/ also matches no folder at all.
      List<PathMatcher> matchers =
          List.of(
              system.getPathMatcher("glob:" + rest),
              system.getPathMatcher("glob:" + rest.replace("**/", "")));
      int depth = rest.contains("**") ? Integer.MAX_VALUE : rest.split("/", -1).length;
      return new Glob(pattern.substring(0, cut), matchers, depth);
    } catch (PatternSyntaxException e) {
      throw new SetupException(FileMessages.get("bad-glob", input));
    }
  }

  boolean matches(Path relative) {
    return matchers.stream().anyMatch(matcher -> matcher.matches(relative));
  }
}
