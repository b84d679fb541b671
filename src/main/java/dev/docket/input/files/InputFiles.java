package dev.docket.input.files;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.IoFaults;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Lists what a job's inputs lead to: in the inputs' order, then in name order, each file once. */
public final class InputFiles implements Closeable {
  /**
   * Where to look.
   *
   * @param base the folder that relative inputs start from
   * @param inputs files, folders, globs, or {@code -} for standard input
   * @param ignored the job's own files and folders, which are passed over inside an input folder
   * @param verdictsOf the evaluator whose verdicts a run folder stands for, if one stands for any
   * @param teams the folder that holds the teams' folders, whose files are inputs too
   * @param edited finds the worksheets that were filled in inside the job's run folders
   */
  public record Search(
      Path base,
      List<String> inputs,
      List<Path> ignored,
      Optional<String> verdictsOf,
      InputStream stdin,
      Optional<Path> teams,
      IOSupplier<List<Path>> edited) {}

  private static final String STDIN = "-";

  private final Search search;
  private final List<PrivateCopy> copies = new ArrayList<>();
  private final List<FoundFile> entries = new ArrayList<>();

  /** For each entry, the name that tells it from a namesake under another input. */
  private final List<String> longNames = new ArrayList<>();

  private final Set<Object> seen = new HashSet<>();
  private final Set<Object> ignored = new HashSet<>();
  private String prefix = "";

  private boolean listed;

  /**
   * Prepares to look; no folder is opened yet.
   *
   * @throws SetupException if a glob is malformed
   */
  public InputFiles(Search search) {
    this.search = search;
    search.inputs().forEach(this::glob);
  }

  /** Returns what the inputs lead to. They are listed once, so every call returns the same. */
  public List<FoundFile> list() {
    if (!listed) {
      listed = true;
      addAll();
      giveDistinctNames();
    }
    return entries;
  }

  /** Removes the copies of the inputs that could be read only once. */
  @Override
  public void close() throws IOException {
    IOUtils.close(copies.toArray(new Closeable[0]));
  }

  private void addAll() {
    for (Path own : search.ignored()) {
      try {
        ignored.add(identity(own, attributes(own)));
      } catch (IOException e) {
        // What does not exist yet cannot be met in a folder.
      }
    }
    search.teams().filter(Files::exists).ifPresent(this::addTeams);
    for (String input : new LinkedHashSet<>(search.inputs())) {
      prefix = "";
      try {
        addInput(input);
      } catch (IOException e) {
        refuse(input, unreadable(e));
      } catch (InvalidPathException e) {
        refuse(input, INPUT.get("no-such-input"));
      }
    }
    prefix = "";
    try {
      for (Path sheet : search.edited().get()) {
        Path base = search.base().toAbsolutePath().normalize();
        Path shown = sheet.startsWith(base) ? base.relativize(sheet) : sheet;
        addFound(sheet, FilenameUtils.separatorsToUnix(shown.toString()));
      }
    } catch (IOException e) {
      refuse("worksheet.xlsx", unreadable(e));
    }
  }

  private void addTeams(Path teams) {
    prefix = nameOf(teams) + "/";
    try {
      for (Path folder : children(teams)) {
        if (Files.isDirectory(folder)) {
          addFound(folder, nameOf(folder));
        }
      }
    } catch (IOException e) {
      refuse(nameOf(teams), unreadable(e));
    }
  }

  /** Returns the team in whose folder a listed file lies, given its name in the reports. */
  public Optional<TeamFolder> teamOf(String name) {
    return entries.stream()
        .filter(entry -> entry.name().equals(name))
        .flatMap(
            entry ->
                entry instanceof FoundFile.ToRead file
                        && file.content() instanceof FileContent.OnDisk disk
                    ? teamOf(disk.path()).stream()
                    : Stream.empty())
        .findFirst();
  }

  private Optional<TeamFolder> teamOf(Path file) {
    Path path = file.toAbsolutePath().normalize();
    return search
        .teams()
        .map(teams -> teams.toAbsolutePath().normalize())
        .filter(teams -> path.startsWith(teams) && path.getNameCount() > teams.getNameCount() + 1)
        .map(teams -> new TeamFolder(path.getName(teams.getNameCount()).toString()));
  }

  /** Returns the reason of a file that the system would not let be read. */
  public static Message unreadable(IOException fault) {
    return INPUT.get("unreadable", IoFaults.explain(fault));
  }

  private static Message whyUnreachable(Path path, IOException fault) {
    boolean dangles = Files.isSymbolicLink(path) && Files.notExists(path);
    return dangles ? INPUT.get("unreadable", INPUT.get("dangling-link")) : unreadable(fault);
  }

  /** Returns the pattern that an input is; null if it has no wildcard or a file is named so. */
  private @Nullable Glob glob(String input) {
    Path base = search.base();
    if (!Glob.hasWildcard(input)) {
      return null;
    }
    try {
      return Files.exists(base.resolve(input)) ? null : Glob.of(input, base.getFileSystem());
    } catch (InvalidPathException e) {
      return Glob.of(input, base.getFileSystem());
    }
  }

  private void addInput(String input) throws IOException {
    if (input.equals(STDIN)) {
      addCopy("stdin", search.stdin());
      return;
    }
    Glob glob = glob(input);
    if (glob != null) {
      prefix = glob.folder();
      Path folder = search.base().resolve(glob.folder());
      if (!Files.isDirectory(folder) || !addMatches(glob, folder, folder)) {
        prefix = "";
        refuse(input, INPUT.get("no-match"));
      }
      return;
    }
    Path path = search.base().resolve(input);
    if (Files.notExists(path)) {
      refuse(input, INPUT.get("no-such-input"));
      return;
    }
    BasicFileAttributes attributes = attributes(path);
    if (attributes.isDirectory()) {
      prefix = input.endsWith("/") ? input : input + "/";
      if (seen.add(identity(path, attributes))) {
        addChildren(path, "");
      }
    } else if (!isFile(attributes)) {
      try (InputStream pipe = Files.newInputStream(path)) {
        addCopy(input, pipe);
      }
    } else if (seen.add(identity(path, attributes))) {
      entries.add(
          new FoundFile.ToRead(
              nameOf(path), new FileContent.OnDisk(path, true), attributes.size(), true));
      longNames.add(input);
    }
  }

  private void addCopy(String name, InputStream in) throws IOException {
    PrivateCopy copy = PrivateCopy.of(in);
    copies.add(copy);
    add(new FoundFile.ToRead(name, copy, copy.size(), true));
  }

  private boolean addMatches(Glob glob, Path root, Path folder) throws IOException {
    boolean any = false;
    for (Path child : children(folder)) {
      Path relative = root.relativize(child);
      String name = relative.toString().replace(root.getFileSystem().getSeparator(), "/");
      if (glob.matches(relative)) {
        any = true;
        addFound(child, name);
      } else if (glob.mayMatchUnder(relative)) {
        boolean loops =
            Files.isSymbolicLink(child) && (glob.isRecursive() || teamOf(child).isPresent());
        try {
          if (attributes(child).isDirectory() && !isOwn(child) && !loops) {
            any |= addMatches(glob, root, child);
          }
        } catch (IOException e) {
          refuse(name, whyUnreachable(child, e));
        }
      }
    }
    return any;
  }

  private void addChildren(Path folder, String above) throws IOException {
    boolean isRun = RunContents.isRun(folder);
    if (isRun && search.verdictsOf().isPresent()) {
      addVerdicts(folder, above, search.verdictsOf().get());
      return;
    }
    for (Path child : children(folder)) {
      if (isRun && RunContents.holdsNothingNew(folder, nameOf(child))) {
        skip(above + nameOf(child), "skip-own", Files.isDirectory(child) ? 0 : Files.size(child));
      } else {
        addFound(child, above + nameOf(child));
      }
    }
  }

  private void addVerdicts(Path run, String above, String evaluator) {
    Optional<Path> file = RunContents.verdicts(run, evaluator);
    if (file.isPresent()) {
      addFound(file.get(), above + nameOf(file.get()));
    } else {
      refuse(above + evaluator + ".csv", INPUT.get("run-lacks-verdicts"));
    }
  }

  /** Adds what was met in a folder or by a glob, rather than named. */
  private void addFound(Path path, String name) {
    boolean ofTeam = teamOf(path).isPresent();
    try {
      if (ofTeam && nameOf(path).equals(TeamFolder.PAGE)) {
        return;
      } else if (ofTeam && isLink(path)) {
        skip(name, "skip-link", 0);
        return;
      }
      BasicFileAttributes attributes = attributes(path);
      Object identity = identity(path, attributes);
      if (seen.contains(identity)) {
        return;
      }
      boolean isFile = isFile(attributes);
      long size = isFile ? attributes.size() : 0;
      if (ignored.contains(identity) || (attributes.isDirectory() && isOwn(path))) {
        skip(name, "skip-own", size);
      } else if (attributes.isDirectory()) {
        seen.add(identity);
        addChildren(path, name + "/");
      } else if (nameOf(path).startsWith("~$")) {
        skip(name, "skip-lock", size);
      } else if (!isFile || !FileKinds.mayHoldCases(name)) {
        skip(name, "skip-kind", size);
      } else {
        seen.add(identity);
        add(
            new FoundFile.ToRead(
                name, new FileContent.OnDisk(path, !ofTeam), size, FileKinds.holdsCases(name)));
      }
    } catch (IOException e) {
      // A dangling link may have led to a folder of cases, whatever its name looks like.
      boolean isPlainFile = Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS);
      if (isPlainFile && !FileKinds.mayHoldCases(name)) {
        skip(name, "skip-kind", 0);
      } else {
        refuse(name, whyUnreachable(path, e));
      }
    }
  }

  /**
   * Tells whether a folder is this job's output, or a run of any job, whose verdicts are no input.
   */
  private boolean isOwn(Path folder) throws IOException {
    return ignored.contains(identity(folder, attributes(folder)))
        || (RunContents.isRun(folder) && search.verdictsOf().isEmpty());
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

  private void giveDistinctNames() {
    Set<String> names = new HashSet<>();
    Set<String> shared = new HashSet<>();
    for (FoundFile entry : entries) {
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
  }

  private void skip(String name, String code, long size) {
    add(new FoundFile.Unread(name, SourceFile.Status.SKIPPED, INPUT.get(code), size));
  }

  private void refuse(String name, Message why) {
    add(new FoundFile.Unread(name, SourceFile.Status.REFUSED, why, 0));
  }

  private void add(FoundFile entry) {
    entries.add(entry);
    longNames.add(prefix + entry.name());
  }

  /**
   * Tells a file from a folder, a pipe or a device. On Windows a file that is a reparse point, as
   * OneDrive's are, is not "regular" to Java, but unlike a pipe it has a size. Only Windows has no
   * file keys.
   */
  static boolean isFile(BasicFileAttributes attributes) {
    return attributes.isRegularFile()
        || (attributes.isOther() && attributes.size() > 0 && attributes.fileKey() == null);
  }

  /** To Java, a junction of Windows is no symbolic link, but it too leads somewhere else. */
  private static boolean isLink(Path path) throws IOException {
    return Files.isSymbolicLink(path)
        || (Files.isDirectory(path)
            && !path.toRealPath().startsWith(path.resolveSibling(".").toRealPath()));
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
