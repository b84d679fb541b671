package dev.docket.input.files;

import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import java.util.List;
import java.util.Map;

/** One thing that a job's inputs lead to. */
public sealed interface FoundFile {
  /** Returns its name in the reports. */
  String name();

  FoundFile named(String other);

  /**
   * A file to read.
   *
   * @param presumed whether it is meant to hold cases, so that having none is a fault
   */
  record ToRead(String name, FileContent content, long size, boolean presumed)
      implements FoundFile {
    @Override
    public FoundFile named(String other) {
      return new ToRead(other, content, size, presumed);
    }
  }

  /** Something that is not opened. */
  record Unread(String name, SourceFile.Status status, Message why, long size)
      implements FoundFile {
    @Override
    public FoundFile named(String other) {
      return new Unread(other, status, why, size);
    }

    public SourceFile report() {
      return new SourceFile(name, status, List.of(why), size, "", Map.of(), Map.of());
    }
  }
}
