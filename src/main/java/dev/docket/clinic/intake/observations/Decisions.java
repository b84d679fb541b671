package dev.docket.clinic.intake.observations;

import dev.docket.core.Block;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The stored decisions, taken in input order beside the blocks that they are for. */
final class Decisions {
  private final Iterator<byte[]> packed;
  private final Map<String, Long> firstBlocks;
  private final JoinSettings settings;
  private byte @Nullable [] next;
  private String file = "";
  private long block;

  /**
   * Starts at the first decision.
   *
   * @param firstBlocks the number of each file's first block of observations, when it was gathered
   */
  Decisions(Iterator<byte[]> packed, Map<String, Long> firstBlocks, JoinSettings settings) {
    this.packed = packed;
    this.firstBlocks = firstBlocks;
    this.settings = settings;
    next = take();
  }

  /** Returns the next block of observations, as one whose records are what was decided. */
  Block applyTo(String name, Block observations) {
    // Each file finds its place again, so that one that has changed costs only itself.
    if (!name.equals(file)) {
      file = name;
      block = firstBlocks.getOrDefault(name, block);
    }
    long first = Gathering.place(block);
    long end = Gathering.place(++block);
    Map<Long, byte[]> own = new HashMap<>();
    for (; next != null && Decision.placeOf(next) < end; next = take()) {
      own.put(Decision.placeOf(next) - first, next);
    }
    return new JoinedBlock(observations, own, settings);
  }

  private byte @Nullable [] take() {
    return packed.hasNext() ? packed.next() : null;
  }
}
