package dev.docket.lightsout.search;

/**
 * What one board's search may still spend. It counts steps and bytes and never reads a clock or the
 * heap, so the same effort stops the search at the same place on any machine.
 *
 * <p>A step is about one operation on a 64-bit word.
 */
final class SearchBudget {
  private static final long STEPS_PER_EFFORT = 1_000_000;
  private static final long BYTES_PER_EFFORT = 10_000;
  private static final long LEAST_BYTES = 4_000_000;

  /** A lower bound needs a list for each quarter, so one list may cost a quarter of the steps. */
  private static final int QUARTERS = 4;

  /** Each quarter has a list, and one more is held while a quarter's is rebuilt. */
  private static final int LISTS = QUARTERS + 1;

  private final long steps;
  private final long bytes;
  private long spent;

  SearchBudget(int effort) {
    this(effort * STEPS_PER_EFFORT, bytesFor(effort));
  }

  SearchBudget(long steps, long bytes) {
    this.steps = steps;
    this.bytes = bytes;
  }

  /** Returns the most memory that a search with this effort holds. */
  static long bytesFor(int effort) {
    return Math.max(LEAST_BYTES, effort * BYTES_PER_EFFORT);
  }

  /** Returns the largest effort whose searches hold no more than this; 0 if there is none. */
  static long effortWithin(long bytes) {
    return bytes < LEAST_BYTES ? 0 : bytes / BYTES_PER_EFFORT;
  }

  long bytes() {
    return bytes;
  }

  /** Returns how much memory one list may take, when {@code reserved} bytes go to other things. */
  long bytesForList(long reserved) {
    return (bytes - reserved) / LISTS;
  }

  long spent() {
    return spent;
  }

  void spend(long cost) {
    spent += cost;
  }

  boolean affords(long cost) {
    return cost <= steps - spent;
  }

  boolean affordsPass(long cost) {
    return affords(cost) && cost <= steps / QUARTERS;
  }

  boolean isOverdrawn() {
    return spent > steps;
  }
}
