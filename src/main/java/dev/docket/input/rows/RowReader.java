package dev.docket.input.rows;

import dev.docket.core.Message;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the rows of one file or sheet, in order. Empty lines are no rows. */
public interface RowReader {
  /** Takes the next row; null at the end. */
  @Nullable Row next() throws IOException;

  /** Returns about how many bytes the rows so far were read from. */
  long bytesRead();

  /** Returns why the rows ended before the file did; null if they have not. */
  default @Nullable Message fault() {
    return null;
  }

  /** Cuts rows into cells together, where that is faster than one by one. Any thread may ask. */
  default void splitAll(List<Row> rows) {}
}
