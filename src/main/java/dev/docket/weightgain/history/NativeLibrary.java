package dev.docket.weightgain.history;

import dev.docket.core.AbortException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native code. Left alone, the driver unpacks it into the shared temporary folder,
 * where every killed run would leave a copy for good.
 */
final class NativeLibrary {
  private static final String FOLDER_PROPERTY = "org.sqlite.tmpdir";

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
      Path folder = Files.createTempDirectory(Path.of(parent), "docket-sqlite");
      folder.toFile().deleteOnExit();
      System.setProperty(FOLDER_PROPERTY, folder.toString());
      try {
        loaded = SQLiteJDBCLoader.initialize();
      } finally {
        System.setProperty(FOLDER_PROPERTY, parent);
        remove(folder.toFile());
      }
    } catch (Exception | UnsatisfiedLinkError e) {
      throw new AbortException(Text.HISTORY.get("no-sqlite", parent), e);
    }
  }

  /** Loaded code needs its file no longer, except on Windows, where the deletion just fails. */
  private static void remove(File folder) {
    for (File unpacked : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
      unpacked.delete();
    }
    folder.delete();
  }
}
