package dev.docket.input.files;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.SetupException;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.Arrays;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.apache.commons.lang3.StringUtils;

/**
 * A path that may have wildcards.
 *
 * @param folder the folders before the first wildcard or the last name, as typed
 * @param rest the pattern of what lies under that folder
 */
record Glob(String folder, String rest, List<PathMatcher> matchers) {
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
      return new Glob(pattern.substring(0, cut), rest, matchers);
    } catch (PatternSyntaxException e) {
      throw new SetupException(INPUT.get("bad-glob", input));
    }
  }

  boolean isRecursive() {
    return rest.contains("**");
  }

  /** Tells whether a match could lie under a path, were that a folder. */
  boolean mayMatchUnder(Path relative) {
    String[] levels = rest.split("/", -1);
    int depth = relative.getNameCount();
    String above = String.join("/", Arrays.copyOf(levels, Math.min(depth, levels.length)));
    // Braces and brackets may hold a slash, and then the pattern cannot be cut at one.
    if (above.contains("**") || StringUtils.containsAny(above, "{[\\")) {
      return isRecursive() || depth < levels.length;
    }
    return depth < levels.length
        && relative.getFileSystem().getPathMatcher("glob:" + above).matches(relative);
  }

  boolean matches(Path relative) {
    return matchers.stream().anyMatch(matcher -> matcher.matches(relative));
  }
}
