package dev.docket.lightsout.search;

import dev.docket.core.AbortException;
import dev.docket.core.Messages;
import dev.docket.grid.Grid;
import java.util.concurrent.locks.ReentrantLock;

/**
 * One search's claim on the real heap. The heap never changes an answer: a search that does not fit
 * ends the run. Large searches take turns, so that more threads need no more memory.
 */
final class HeapClaim implements AutoCloseable {
  private static final Messages SEARCH = Messages.of(HeapClaim.class);
  private static final ReentrantLock LARGE_SEARCH = new ReentrantLock(true);
  private static final long MEGABYTE = 1 << 20;
  private static final long LARGE = 8 * MEGABYTE;
  private static final long REST_OF_RUN = 16 * MEGABYTE;

  /**
   * How much a search is likely to grow: four lists, each rebuilt eight times as long. Without this
   * cap, a huge effort would make the message advise a huge heap.
   */
  private static final int MOST_LIKELY_GROWTH = 32;

  private final long size;
  private long claimed;
  private boolean hasTurn;

  HeapClaim(long size) {
    this.size = size;
  }

  /**
   * Announces memory that is about to be taken, and waits for a turn if the search is now large.
   *
   * @throws OutOfMemoryError if it will not fit. Saying so early spares minutes of garbage
   *     collection, and keeps the real error from striking some other thread.
   */
  void claim(long bytes) {
    claimed += bytes;
    if (claimed > LARGE && !hasTurn) {
      LARGE_SEARCH.lock();
      hasTurn = true;
    }
    if (hasTurn && sizeFor(claimed) > size) {
      throw new OutOfMemoryError("the search needs " + claimed + " bytes");
    }
  }

  /** Names a heap that suits this effort, and an effort that fits this heap. */
  AbortException tooSmall(Grid board, int effort, OutOfMemoryError cause) {
    long likely = Math.min(SearchBudget.bytesFor(effort), claimed * MOST_LIKELY_GROWTH);
    // Java keeps up to a ninth of -Xmx for itself.
    long enough = Math.max(sizeFor(likely) * 9 / 8, 2 * size);
    long fitting = SearchBudget.effortWithin((size - REST_OF_RUN) * 2 / 3);
    return new AbortException(
        SEARCH.get(
            "heap-too-small",
            board.rows() + "x" + board.columns(),
            Integer.toString(effort),
            size / MEGABYTE,
            Long.toString((enough / MEGABYTE / 256 + 1) * 256),
            Long.toString(Math.min(fitting, effort / 2))),
        cause);
  }

  @Override
  public void close() {
    if (hasTurn) {
      LARGE_SEARCH.unlock();
    }
  }

  /** Long-lived data may fill only the old generation, which is two thirds of the heap. */
  private static long sizeFor(long bytes) {
    return bytes * 3 / 2 + REST_OF_RUN;
  }
}
