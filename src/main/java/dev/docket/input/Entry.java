package dev.docket.input;

import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One thing that a job's inputs lead to. */
sealed interface Entry {
  /** Returns its name in the reports. */
  String name();

  Entry named(String other);

  /**
   * A file to read.
   *
   * @param presumed whether it is meant to hold cases, so that having none is a fault
   */
  record ToRead(String name, Path path, long size, boolean presumed) implements Entry {
    @Override
    public Entry named(String other) {
      return new ToRead(other, path, size, presumed);
    }
  }

  /** Something that is not opened. */
  record Unread(String name, SourceFile.Status status, Message why, long size) implements Entry {
    @Override
    public Entry named(String other) {
      return new Unread(other, status, why, size);
    }

    SourceFile report() {
      return new SourceFile(name, status, List.of(why), size, "", Map.of(), Map.of());
    }
  }
}
