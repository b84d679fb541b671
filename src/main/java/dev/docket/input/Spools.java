package dev.docket.input;

import dev.docket.core.AbortException;
import dev.docket.core.IoFaults;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Private temporary copies of the inputs that can be read only once. */
final class Spools implements Closeable {
  private final List<Path> files = new ArrayList<>();

  /** Copies a stream to a file that only its owner can read. */
  Path copy(InputStream in) {
    try {
      Path file = Files.createTempFile("docket-input", ".tmp");
      files.add(file);
      // Ctrl-C skips close(), and the copy may hold patients' records.
      file.toFile().deleteOnExit();
      try (OutputStream out = Files.newOutputStream(file)) {
        in.transferTo(out);
      }
      return file;
    } catch (IOException e) {
      throw new AbortException(Text.INPUT.get("spool-failed", IoFaults.explain(e)), e);
    }
  }

  @Override
  public void close() throws IOException {
    for (Path file : files) {
      Files.deleteIfExists(file);
    }
  }
}
