package dev.docket.input.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Globs that pick some of a job's files. */
public final class FilePatterns {
  private final Path base;
  private final List<String> patterns;
  private final List<Glob> globs = new ArrayList<>();

  /**
   * Reads the patterns, which may start from a folder.
   *
   * @throws SetupException if one is malformed
   */
  public FilePatterns(Path base, List<String> patterns) {
    this.base = base;
    this.patterns = patterns;
    for (String pattern : patterns) {
      globs.add(Glob.of(pattern, base.getFileSystem()));
    }
  }

  public List<String> patterns() {
    return patterns;
  }

  /**
   * Tells whether a pattern matches a file: its path from the base folder, its name in the reports,
   * or its name alone. A pattern that matches a folder stands for the files in it.
   */
  public boolean matches(FoundFile.ToRead file) {
    for (Glob glob : globs) {
      Path named = base.resolve(file.name());
      if (isUnder(glob, named)
          || isUnder(glob, base.resolve(named.getFileName()))
          || (file.content() instanceof FileContent.OnDisk disk && isUnder(glob, disk.path()))) {
        return true;
      }
    }
    return false;
  }

  private boolean isUnder(Glob glob, Path file) {
    Path folder = base.resolve(glob.folder()).toAbsolutePath().normalize();
    Path path = file.toAbsolutePath().normalize();
    for (;
        path != null && path.startsWith(folder) && !path.equals(folder);
        path = path.getParent()) {
      if (glob.matches(folder.relativize(path))) {
        return true;
      }
    }
    return false;
  }
}
