package dev.docket.input;

import dev.docket.core.SetupException;
import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * An input with wildcards.
 *
 * @param folder the part before the first wildcard's folder, as typed
 * @param depth how many levels under it a match can be
 */
record Glob(String folder, List<PathMatcher> matchers, int depth) {
  /**
   * Reads a pattern; null if the input has no wildcard.
   *
   * @throws SetupException if it is malformed
   */
  static @Nullable Glob of(String input) {
    String pattern = input.replace(File.separatorChar, '/');
    int wild = 0;
    while (wild < pattern.length() && "*?[{".indexOf(pattern.charAt(wild)) < 0) {
      wild++;
    }
    if (wild == pattern.length()) {
      return null;
    }
    int cut = pattern.lastIndexOf('/', wild) + 1;
    String rest = pattern.substring(cut);
    try {
      // In a shell, **/ also matches no folder at all.
      List<PathMatcher> matchers = List.of(matcher(rest), matcher(rest.replace("**/", "")));
      int depth = rest.contains("**") ? Integer.MAX_VALUE : rest.split("/", -1).length;
      return new Glob(pattern.substring(0, cut), matchers, depth);
    } catch (PatternSyntaxException e) {
      throw new SetupException(Text.INPUT.get("bad-glob", input));
    }
  }

  private static PathMatcher matcher(String pattern) {
    return FileSystems.getDefault().getPathMatcher("glob:" + pattern);
  }

  boolean matches(Path relative) {
    return matchers.stream().anyMatch(matcher -> matcher.matches(relative));
  }
}
