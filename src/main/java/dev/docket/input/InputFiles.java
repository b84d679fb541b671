package dev.docket.input;

import dev.docket.core.IoFaults;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lists what a job's inputs lead to: in the inputs' order, then in name order, each file once. */
final class InputFiles {
  static final String STDIN = "-";

  private final InputSettings settings;
  private final Spools spools;
  private final List<Entry> entries = new ArrayList<>();

  /** For each entry, the name that tells it from a namesake under another input. */
  private final List<String> longNames = new ArrayList<>();

  private final Set<Object> seen = new HashSet<>();
  private final Set<Object> ignored = new HashSet<>();
  private String prefix = "";

  private InputFiles(InputSettings settings, Spools spools) {
    this.settings = settings;
    this.spools = spools;
  }

  static List<Entry> list(InputSettings settings, Spools spools) {
    InputFiles files = new InputFiles(settings, spools);
    for (Path own : settings.ignored()) {
      try {
        files.ignored.add(identity(own, attributes(own)));
      } catch (IOException e) {
        // What does not exist yet cannot be met in a folder.
      }
    }
    for (String input : new LinkedHashSet<>(settings.inputs())) {
      files.prefix = "";
      try {
        files.addInput(input);
      } catch (IOException e) {
        files.refuse(input, Text.INPUT.get("unreadable", IoFaults.explain(e)));
      } catch (InvalidPathException e) {
        files.refuse(input, Text.INPUT.get("no-such-input"));
      }
    }
    return files.withDistinctNames();
  }

  /**
   * Returns the pattern that an input is; null if it has no wildcard or a file is named just so.
   */
  static @Nullable Glob glob(Path base, String input) {
    try {
      return Files.exists(base.resolve(input)) ? null : Glob.of(input);
    } catch (InvalidPathException e) {
      return Glob.of(input);
    }
  }

  private void addInput(String input) throws IOException {
    if (input.equals(STDIN)) {
      addCopy("stdin", settings.stdin());
      return;
    }
    Glob glob = glob(settings.base(), input);
    if (glob != null) {
      prefix = glob.folder();
      Path folder = settings.base().resolve(glob.folder());
      if (!Files.isDirectory(folder) || !addMatches(glob, folder, folder, 1)) {
        prefix = "";
        refuse(input, Text.INPUT.get("no-match"));
      }
      return;
    }
    Path path = settings.base().resolve(input);
    if (Files.notExists(path)) {
      refuse(input, Text.INPUT.get("no-such-input"));
      return;
    }
    BasicFileAttributes attributes = attributes(path);
    if (attributes.isDirectory()) {
      prefix = input.endsWith("/") ? input : input + "/";
      if (seen.add(identity(path, attributes))) {
        addChildren(path, "");
      }
    } else if (!attributes.isRegularFile()) {
      try (InputStream pipe = Files.newInputStream(path)) {
        addCopy(input, pipe);
      }
    } else if (seen.add(identity(path, attributes))) {
      entries.add(new Entry.ToRead(nameOf(path), path, attributes.size(), true));
      longNames.add(input);
    }
  }

  private void addCopy(String name, InputStream in) throws IOException {
    Path copy = spools.copy(in);
    add(new Entry.ToRead(name, copy, Files.size(copy), true));
  }

  private boolean addMatches(Glob glob, Path root, Path folder, int depth) throws IOException {
    boolean any = false;
    for (Path child : children(folder)) {
      Path relative = root.relativize(child);
      String name = relative.toString().replace(File.separatorChar, '/');
      if (glob.matches(relative)) {
        any = true;
        addFound(child, name);
      } else if (depth < glob.depth() && Files.isDirectory(child) && !isOwn(child)) {
        boolean loops = Files.isSymbolicLink(child) && glob.depth() == Integer.MAX_VALUE;
        try {
          any |= !loops && addMatches(glob, root, child, depth + 1);
        } catch (IOException e) {
          refuse(name, Text.INPUT.get("unreadable", IoFaults.explain(e)));
        }
      }
    }
    return any;
  }

  private void addChildren(Path folder, String above) throws IOException {
    boolean isRun = isRun(folder);
    if (isRun && settings.readsRuns()) {
      addVerdicts(folder, above);
      return;
    }
    for (Path child : children(folder)) {
      if (isRun && holdsNoNewCases(child)) {
        skip(above + nameOf(child), "skip-own", Files.size(child));
      } else {
        addFound(child, above + nameOf(child));
      }
    }
  }

  /** A run folder that is named as an input stands for its verdicts, each of them once. */
  private static boolean holdsNoNewCases(Path inRun) {
    String name = nameOf(inRun);
    return name.equals("summary.json")
        || name.equals("rejected.csv")
        || (name.endsWith(".jsonl")
            && Files.exists(inRun.resolveSibling(name.replace(".jsonl", ".csv"))));
  }

  private void addVerdicts(Path run, String above) {
    String evaluator = settings.evaluator().orElseThrow();
    for (String file : List.of(evaluator + ".csv", evaluator + ".jsonl")) {
      if (Files.exists(run.resolve(file))) {
        addFound(run.resolve(file), above + file);
        return;
      }
    }
    refuse(above + evaluator + ".csv", Text.INPUT.get("run-lacks-verdicts"));
  }

  /** Adds what was met in a folder or by a glob, rather than named. */
  private void addFound(Path path, String name) {
    try {
      BasicFileAttributes attributes = attributes(path);
      Object identity = identity(path, attributes);
      if (seen.contains(identity)) {
        return;
      }
      long size = attributes.isRegularFile() ? attributes.size() : 0;
      if (ignored.contains(identity) || (attributes.isDirectory() && isOwn(path))) {
        skip(name, "skip-own", size);
      } else if (attributes.isDirectory()) {
        seen.add(identity);
        addChildren(path, name + "/");
      } else if (nameOf(path).startsWith("~$")) {
        skip(name, "skip-lock", size);
      } else if (!attributes.isRegularFile() || !FileKinds.mayHoldCases(name)) {
        skip(name, "skip-kind", size);
      } else {
        seen.add(identity);
        add(new Entry.ToRead(name, path, size, FileKinds.holdsCases(name)));
      }
    } catch (IOException e) {
      if (FileKinds.mayHoldCases(name) || Files.isDirectory(path)) {
        refuse(name, Text.INPUT.get("unreadable", IoFaults.explain(e)));
      } else {
        skip(name, "skip-kind", 0);
      }
    }
  }

  /**
   * Tells whether a folder is this job's output, or a run of any job, whose verdicts are no input.
   */
  private boolean isOwn(Path folder) throws IOException {
    return ignored.contains(identity(folder, attributes(folder)))
        || (isRun(folder) && !settings.readsRuns());
  }

  private static boolean isRun(Path folder) {
    return Files.exists(folder.resolve("summary.json"))
        && Files.exists(folder.resolve("rejected.csv"));
  }

  private static List<Path> children(Path folder) throws IOException {
    SortedMap<String, Path> byName = new TreeMap<>();
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        String name = nameOf(child);
        if (!name.startsWith(".")) {
          // Names that are not valid in the system's encoding can read alike.
          byName.put(name.indexOf('\uFFFD') < 0 ? name : name + child.toUri(), child);
        }
      }
    } catch (DirectoryIteratorException e) {
      throw new IOException(e.getMessage(), e);
    }
    return new ArrayList<>(byName.values());
  }

  private List<Entry> withDistinctNames() {
    Set<String> names = new HashSet<>();
    Set<String> shared = new HashSet<>();
    for (Entry entry : entries) {
      if (!names.add(entry.name())) {
        shared.add(entry.name());
      }
    }
    names.removeAll(shared);
    for (int i = 0; i < entries.size(); i++) {
      if (shared.contains(entries.get(i).name())) {
        String name = longNames.get(i);
        for (int copy = 2; !names.add(name); copy++) {
          name = longNames.get(i) + " (" + copy + ")";
        }
        entries.set(i, entries.get(i).named(name));
      }
    }
    return entries;
  }

  private void skip(String name, String code, long size) {
    add(new Entry.Unread(name, SourceFile.Status.SKIPPED, Text.INPUT.get(code), size));
  }

  private void refuse(String name, Message why) {
    add(new Entry.Unread(name, SourceFile.Status.REFUSED, why, 0));
  }

  private void add(Entry entry) {
    entries.add(entry);
    longNames.add(prefix + entry.name());
  }

  private static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }

  private static BasicFileAttributes attributes(Path path) throws IOException {
    return Files.readAttributes(path, BasicFileAttributes.class);
  }

  private static Object identity(Path path, BasicFileAttributes attributes) throws IOException {
    Object key = attributes.fileKey();
    return key != null ? key : path.toRealPath();
  }
}
