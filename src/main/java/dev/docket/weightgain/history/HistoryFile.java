package dev.docket.weightgain.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.docket.core.AbortException;
import dev.docket.core.IoFaults;
import dev.docket.core.SetupException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;

/** Recognises, creates and upgrades the file that holds a history. */
final class HistoryFile {
  /** The scripts beside this class; the one at index N turns version N into N + 1. */
  private static final List<String> MIGRATIONS = List.of("schema-1.sql");

  /** "dckt", in the place that SQLite's header keeps for the program that owns the file. */
  private static final int APPLICATION_ID = 0x64636b74;

  private static final String MAGIC = "SQLite format 3\0";
  private static final int HEADER_BYTES = 100;
  private static final int VERSION_AT = 60;
  private static final int APPLICATION_ID_AT = 68;
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rw-------");

  private HistoryFile() {}

  /**
   * Refuses a file that is not a history this docket can use. It reads the header itself, because
   * SQLite may write to a database merely by opening it. A missing or empty file is a new history.
   *
   * @throws SetupException if the file is something else, or is from a newer docket
   */
  static void check(Path file) {
    if (!Files.exists(file)) {
      return;
    }
    String name = file.normalize().toString();
    if (!Files.isRegularFile(file)) {
      throw new SetupException(Text.HISTORY.get("not-a-history", name));
    }
    byte[] header;
    try (InputStream in = Files.newInputStream(file)) {
      header = in.readNBytes(HEADER_BYTES);
    } catch (IOException e) {
      throw unusable(e);
    }
    if (header.length == 0) {
      return;
    }
    if (header.length < HEADER_BYTES
        || !new String(header, 0, MAGIC.length(), UTF_8).equals(MAGIC)
        || ByteBuffer.wrap(header).getInt(APPLICATION_ID_AT) != APPLICATION_ID) {
      throw new SetupException(Text.HISTORY.get("not-a-history", name));
    }
    int version = ByteBuffer.wrap(header).getInt(VERSION_AT);
    if (version < 0 || version > MIGRATIONS.size()) {
      throw new SetupException(Text.HISTORY.get("newer-history", name, version, MIGRATIONS.size()));
    }
  }

  /** Opens a history, first creating it or bringing it up to date if need be. */
  static Database open(Path file) {
    check(file);
    try {
      reserve(file);
    } catch (IOException e) {
      throw unusable(e);
    }
    Database database = new Database(file);
    try {
      migrate(database);
      return database;
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Makes sure that the file exists and is its owner's alone, before anything is put in it. */
  private static void reserve(Path file) throws IOException {
    boolean posix = file.getFileSystem().supportedFileAttributeViews().contains("posix");
    if (!Files.exists(file)) {
      Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
      if (posix) {
        Files.createFile(file, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
      } else {
        Files.createFile(file);
      }
    } else if (posix) {
      // A copy restored from a backup has often lost its permissions.
      Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
      if (permissions.retainAll(OWNER_ONLY)) {
        Files.setPosixFilePermissions(file, permissions);
      }
    }
  }

  private static void migrate(Database database) {
    int version;
    try (Cursor row = database.query("PRAGMA user_version")) {
      version = row.only().integer();
    }
    if (version < MIGRATIONS.size()) {
      database.begin();
      for (String script : MIGRATIONS.subList(version, MIGRATIONS.size())) {
        database.execute(read(script));
      }
      database.execute("PRAGMA application_id = " + APPLICATION_ID);
      database.execute("PRAGMA user_version = " + MIGRATIONS.size());
      database.commit();
    }
  }

  private static String read(String script) {
    try (InputStream in = requireNonNull(HistoryFile.class.getResourceAsStream(script), script)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static AbortException unusable(IOException fault) {
    return new AbortException(Text.HISTORY.get("history-unusable", IoFaults.explain(fault)), fault);
  }
}
