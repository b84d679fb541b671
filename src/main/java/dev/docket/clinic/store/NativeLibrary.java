package dev.docket.clinic.store;

import static dev.docket.messages.Bundles.STORE;
import static java.util.Objects.requireNonNullElse;

import dev.docket.core.AbortException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native code. Left alone, the driver unpacks it into the shared temporary folder,
 * where every killed run, and every run on Windows, would leave a copy for good.
 */
final class NativeLibrary {
  private static final String FOLDER_PROPERTY = "org.sqlite.tmpdir";
  private static final String PREFIX = "docket-sqlite-";
  private static final Pattern FOLDER = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");

  /** The driver logs its faults with stack traces. Held, since loggers are only weakly cached. */
  private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

  private static boolean loaded;

  private NativeLibrary() {}

  static synchronized void load() {
    if (loaded) {
      return;
    }
    DRIVER_LOG.setLevel(Level.OFF);
    String parent = System.getProperty(FOLDER_PROPERTY, System.getProperty("java.io.tmpdir"));
    try {
      Path folder =
          Files.createTempDirectory(Path.of(parent), PREFIX + ProcessHandle.current().pid() + "-");
      System.setProperty(FOLDER_PROPERTY, folder.toString());
      try {
        removeLeftovers(folder);
        loaded = SQLiteJDBCLoader.initialize();
      } finally {
        System.setProperty(FOLDER_PROPERTY, parent);
        remove(folder.toFile());
      }
    } catch (Exception | UnsatisfiedLinkError e) {
      throw new AbortException(STORE.get("no-sqlite", parent), e);
    }
  }

  /** Removes the folders that this user's processes made beside {@code own} and left behind. */
  static void removeLeftovers(Path own) {
    for (String name : requireNonNullElse(own.toFile().getParentFile().list(), new String[0])) {
      Matcher made = FOLDER.matcher(name);
      if (made.matches()
          && ProcessHandle.of(Long.parseLong(made.group(1))).isEmpty()
          && isFolderOfSameOwner(own.resolveSibling(name), own)) {
        remove(own.resolveSibling(name).toFile());
      }
    }
  }

  private static boolean isFolderOfSameOwner(Path folder, Path own) {
    try {
      return Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
          && Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(own));
    } catch (IOException e) {
      return false; // Another run has just removed it.
    }
  }

  /** Loaded code needs its file no longer, except on Windows, where the deletion just fails. */
  private static void remove(File folder) {
    for (File unpacked : requireNonNullElse(folder.listFiles(), new File[0])) {
      unpacked.delete();
    }
    folder.delete();
  }
}
