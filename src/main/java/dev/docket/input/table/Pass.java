package dev.docket.input.table;

import dev.docket.core.Block;
import dev.docket.core.Message;
import dev.docket.input.shape.TitleLines;
import dev.docket.input.value.Clues;
import dev.docket.input.value.FileConventions;
import java.util.Optional;

/** One pass through a file: the one that gives its records, or a {@link ClueSearch}. */
public interface Pass {
  /** Returns why a table is refused for the lines above its header. */
  default Optional<Message> reasonToRefuse(TitleLines titles) {
    return Optional.empty();
  }

  /** Starts a file or a sheet, before its first block. */
  default void startOf(String name, TitleLines titles) {}

  void take(Block block);

  /** Tells whether to read on. */
  default boolean wantsMore() {
    return true;
  }

  /** Returns the clues of the whole file, as far as they settle what a table's own leave open. */
  Clues lookThrough(Clues open, FileConventions given);
}
