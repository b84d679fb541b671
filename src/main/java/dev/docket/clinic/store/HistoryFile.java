package dev.docket.clinic.store;

import static dev.docket.messages.Bundles.STORE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.docket.core.AbortException;
import dev.docket.core.IoFaults;
import dev.docket.core.Message;
import dev.docket.core.SetupException;
import dev.docket.system.OwnerOnly;
import dev.docket.system.Ownership;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Recognises the file that holds a history, and keeps other users out of it. */
final class HistoryFile {
  static final int VERSION = 3;

  /** "dckt", in the place that SQLite's header keeps for the program that owns the file. */
  static final int APPLICATION_ID = 0x64636b74;

  private static final String MAGIC = "SQLite format 3\0";
  private static final long JOURNAL_MAGIC = 0xd9d505f920a163d7L;
  private static final int HEADER_BYTES = 100;
  private static final int VERSION_AT = 60;
  private static final int APPLICATION_ID_AT = 68;

  private HistoryFile() {}

  /**
   * Tells whether there is a history at a path; a missing or empty file is none, nor is what a
   * killed first run left. It reads the header itself, because SQLite may write to a database
   * merely by opening it.
   *
   * @throws SetupException if the file is something else, or is from a newer docket
   */
  static boolean exists(Path file) {
    if (!Files.exists(file)) {
      return false;
    }
    String name = file.normalize().toString();
    byte[] header;
    try {
      // Not isRegularFile alone, which is false for some of OneDrive's files on Windows.
      if (Files.isDirectory(file) || (OwnerOnly.hasModes(file) && !Files.isRegularFile(file))) {
        throw new SetupException(STORE.get("not-a-history", name));
      }
      try (InputStream in = Files.newInputStream(file)) {
        header = in.readNBytes(HEADER_BYTES);
      }
      if (Arrays.equals(header, new byte[HEADER_BYTES]) && journalUndoesAll(file)) {
        return false;
      }
    } catch (IOException e) {
      throw unusable(e);
    }
    if (header.length == 0) {
      return false;
    }
    if (header.length < HEADER_BYTES
        || !new String(header, 0, MAGIC.length(), UTF_8).equals(MAGIC)
        || ByteBuffer.wrap(header).getInt(APPLICATION_ID_AT) != APPLICATION_ID) {
      throw new SetupException(STORE.get("not-a-history", name));
    }
    int version = ByteBuffer.wrap(header).getInt(VERSION_AT);
    if (version < 0 || version > VERSION) {
      throw new SetupException(STORE.get("newer-history", name, version, VERSION));
    }
    return true;
  }

  /**
   * Makes sure that the file exists and is its owner's alone, before anything is put in it.
   *
   * @return a warning, if other users may be able to read it
   */
  static Optional<Message> reserve(Path file) {
    try {
      if (!Files.exists(file)) {
        Ownership.createFolders(requireNonNull(file.toAbsolutePath().getParent()));
        return OwnerOnly.createFile(file);
      }
      // A copy restored from a backup has often lost its permissions. A read-only one stays so.
      return Files.isWritable(file) ? OwnerOnly.restrict(file) : Optional.empty();
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  /**
   * On Windows, a journal that SQLite makes gets its folder's ACL, not the history's. SQLite uses
   * an empty one that is already there, so this is called once a write transaction has begun.
   */
  static void reserveJournal(Path file) {
    try {
      if (!OwnerOnly.hasModes(file)) {
        Path journal = journal(file);
        OwnerOnly.createFile(journal);
        OwnerOnly.restrict(journal);
      }
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  /**
   * A large first transaction writes other pages before the header. If it is killed, its journal
   * says that the file had no pages, and SQLite empties the file on opening it.
   */
  private static boolean journalUndoesAll(Path file) throws IOException {
    // SQLite keeps the journal beside the target of a link.
    try (DataInputStream in =
        new DataInputStream(Files.newInputStream(journal(file.toRealPath())))) {
      boolean isJournal = in.readLong() == JOURNAL_MAGIC;
      in.skipNBytes(Long.BYTES); // Its number of records, and their checksums' seed.
      return isJournal && in.readInt() == 0;
    } catch (NoSuchFileException | EOFException e) {
      return false;
    }
  }

  private static Path journal(Path file) {
    return file.resolveSibling(file.getFileName() + "-journal");
  }

  private static AbortException unusable(IOException fault) {
    return new AbortException(STORE.get("history-unusable", IoFaults.explain(fault)), fault);
  }
}
