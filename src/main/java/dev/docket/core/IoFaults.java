package dev.docket.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** Says in plain words why a file operation failed; Java's own message is often only the path. */
public final class IoFaults {
  private IoFaults() {}

  public static Message explain(IOException fault) {
    if (!(fault instanceof FileSystemException onFile) || onFile.getFile() == null) {
      return CoreMessages.CORE.get(
          "io", Objects.requireNonNullElse(fault.getMessage(), fault.getClass().getSimpleName()));
    }
    String code;
    if (fault instanceof NoSuchFileException) {
      code = "io-missing";
    } else if (fault instanceof AccessDeniedException) {
      code = "io-denied";
    } else if (fault instanceof FileAlreadyExistsException
        || fault instanceof NotDirectoryException) {
      code = "io-in-the-way";
    } else {
      return CoreMessages.CORE.get("io", String.valueOf(fault.getMessage()));
    }
    return CoreMessages.CORE.get(code, onFile.getFile());
  }
}
