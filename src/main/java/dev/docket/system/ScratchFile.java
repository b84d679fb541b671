package dev.docket.system;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Temporary files that may hold patients' records. */
public final class ScratchFile {
  private ScratchFile() {}

  /** Opens a new one. Only its owner can read it, and the system removes it however docket ends. */
  public static FileChannel open() throws IOException {
    return FileChannel.open(
        Files.createTempFile("docket-", ".tmp"),
        StandardOpenOption.READ,
        StandardOpenOption.WRITE,
        StandardOpenOption.DELETE_ON_CLOSE);
  }
}
