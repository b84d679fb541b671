package dev.docket.clinic.store;

import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** The tables {@code file} and {@code source}, held in memory: which files were read, and when. */
public final class Sources {
  /** One content of a file, under whatever name. */
  private static final class Content {
    final String sha256;
    final int firstRun;
    int lastRead;
    int lastSeen;
    String storedUnder = "";

    Content(String sha256, int firstRun) {
      this.sha256 = sha256;
      this.firstRun = firstRun;
    }
  }

  private record Named(Source source, Content content) {}

  private final Database database;
  private final Map<String, Content> contents = new HashMap<>();
  private final List<Named> byNumber = new ArrayList<>();
  private final NavigableMap<String, List<Named>> byName = new TreeMap<>();

  /** By name, the last run that read any version of a file. */
  private final Map<String, Integer> lastRead = new HashMap<>();

  Sources(Database database) {
    this.database = database;
    try (Cursor rows =
        database.query("SELECT sha256, first_run, last_read, last_seen, stored_under FROM file")) {
      while (rows.next()) {
        Content content = new Content(rows.text(), rows.integer());
        content.lastRead = rows.integer();
        content.lastSeen = rows.integer();
        content.storedUnder = rows.text();
        contents.put(content.sha256, content);
      }
    }
    try (Cursor rows = database.query("SELECT name, sha256 FROM source ORDER BY number")) {
      while (rows.next()) {
        add(rows.text(), rows.parsed(this::content));
      }
    }
  }

  /**
   * Notes that a run reads a file or sheet.
   *
   * @param sha256 empty if the file could not be read to its end; it then counts as a new one
   * @return the reading of its records, but for their lines
   */
  public RecordOrigin read(String name, String sha256, Run run) {
    String digest = sha256.isEmpty() ? "unknown " + run.number() : sha256;
    Content content = contents.computeIfAbsent(digest, key -> new Content(key, run.number()));
    content.lastRead = run.number();
    content.lastSeen = run.number();
    content.storedUnder = "";
    save(content);
    lastRead.put(name, run.number());
    for (Named known : byName.getOrDefault(name, List.of())) {
      if (known.content().equals(content)) {
        return new RecordOrigin(run, content.firstRun, known.source(), 0);
      }
    }
    Source source = add(name, content);
    database.update("INSERT INTO source VALUES (?, ?, ?)", source.number(), name, digest);
    return new RecordOrigin(run, content.firstRun, source, 0);
  }

  /** Notes that reading a file again under the same settings would store nothing more. */
  public void markStored(String sha256, String settings) {
    Content content = content(sha256);
    content.storedUnder = settings;
    save(content);
  }

  /**
   * Erases every file name that may be an erased patient's, and makes the next run read every file.
   * A name stays if a stored record came from it, or it is known to hold other patients.
   */
  public void eraseNames(Set<String> ofOthers) {
    String unused =
        "SELECT name FROM source EXCEPT SELECT name FROM source WHERE number IN"
            + " (SELECT source FROM record UNION SELECT source FROM contact)";
    for (String name : database.texts(unused)) {
      if (!ofOthers.contains(name)) {
        database.update("UPDATE source SET name = '' WHERE name = ?", name);
      }
    }
    database.update("UPDATE file SET stored_under = ''");
  }

  /** Returns the name to store for a file or sheet: none, if its content has had one erased. */
  public String nameFor(String name, String sha256) {
    boolean erased =
        byName.getOrDefault("", List.of()).stream()
            .anyMatch(blank -> blank.content().sha256.equals(sha256));
    return erased && !byName.containsKey(name) ? "" : name;
  }

  /**
   * Tells whether a file's content is stored, and it may be passed over. A file that was edited and
   * then changed back may not: that is a correction.
   *
   * @param sameName whether the content must have been read under this very name
   */
  public boolean isStored(String file, String sha256, String settings, boolean sameName) {
    Content content = contents.get(sha256);
    if (content == null || !content.storedUnder.equals(settings)) {
      return false;
    }
    List<Named> versions = new ArrayList<>(byName.getOrDefault(file, List.of()));
    byName.subMap(file + "#", file + "$").values().forEach(versions::addAll);
    return versions.stream()
            .noneMatch(
                other ->
                    !other.content().equals(content)
                        && other.content().lastSeen >= content.lastSeen)
        && (!sameName || versions.stream().anyMatch(same -> same.content().equals(content)));
  }

  /** Returns the number of the run that first read a stored content. */
  public int firstRun(String sha256) {
    return content(sha256).firstRun;
  }

  /** Notes that a run passes over a stored file. Its records then count as read by that run. */
  public void passOver(String sha256, Run run) {
    Content content = content(sha256);
    content.lastSeen = run.number();
    save(content);
  }

  Source get(int number) {
    return number == 0 ? Source.UNKNOWN : byNumber.get(number - 1).source();
  }

  /** Returns the last run to read a record, or to pass over the file that still has it. */
  int lastRun(int source, int readIn) {
    Content content = source == 0 ? null : byNumber.get(source - 1).content();
    return content != null && readIn >= lastRead.getOrDefault(get(source).name(), 0)
        ? Math.max(readIn, content.lastSeen)
        : readIn;
  }

  List<String> digestsOfFirstRun() {
    return contents.values().stream()
        .filter(content -> content.firstRun == 1)
        .map(content -> content.sha256)
        .sorted()
        .toList();
  }

  private Content content(String sha256) {
    Content content = contents.get(sha256);
    if (content == null) {
      throw new IllegalArgumentException("there is no file " + sha256);
    }
    return content;
  }

  private Source add(String name, Content content) {
    Named named = new Named(new Source(byNumber.size() + 1, name), content);
    byNumber.add(named);
    lastRead.merge(name, content.lastRead, Math::max);
    byName.computeIfAbsent(name, key -> new ArrayList<>()).add(named);
    return named.source();
  }

  private void save(Content content) {
    database.update(
        "INSERT INTO file VALUES (?1, ?2, ?3, ?4, ?5, NULL) ON CONFLICT (sha256)"
            + " DO UPDATE SET last_read = ?3, last_seen = ?4, stored_under = ?5",
        content.sha256,
        content.firstRun,
        content.lastRead,
        content.lastSeen,
        content.storedUnder);
  }
}
