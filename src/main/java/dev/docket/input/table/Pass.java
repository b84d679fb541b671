package dev.docket.input.table;

import dev.docket.core.Block;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.TitleLines;
import dev.docket.input.value.FileConventions;
import dev.docket.input.value.FileConventions.Question;

/** One pass through a file: the one that gives its records, or a {@link LookAhead}. */
public interface Pass {
  /** Starts a file or a sheet, before its first block. */
  default void startOf(String name, TitleLines titles) {}

  void take(Block block);

  /** Tells whether to read on. */
  default boolean wantsMore() {
    return true;
  }

  /** Shows the pass a record's cells before they are bound, with no question answered yet. */
  default void see(Header header, String[] cells, FileConventions conventions) {}

  /**
   * Returns the conventions with a question closed, because a cell cannot be read without it.
   *
   * @param name the file or sheet that the cell is in
   */
  FileConventions settle(FileConventions conventions, Question question, String name);
}
