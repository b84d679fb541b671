package dev.docket.report;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Listing;
import dev.docket.core.Message;
import dev.docket.core.Rejection;
import dev.docket.core.Verdict;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/**
 * A report being written. Each block of input fills a {@link Batch} on some worker thread; batches
 * are then committed one at a time, in input order. The result must not depend on where blocks were
 * cut, and memory must not grow with the number of cases.
 */
public interface Report extends Closeable {
  /** Starts a batch. It may be called on any thread, while other batches are committed. */
  Batch newBatch();

  /** Says what a reader would miss in this report. It is asked after the last commit. */
  default List<Message> notices() {
    return List.of();
  }

  /**
   * Says what is so wrong with this report that the exit status must be 1. It is asked after the
   * last commit.
   */
  default List<Message> failures(List<Listing> listings) {
    return List.of();
  }

  /** Completes the report, after the last commit. */
  default void finish(Summary summary) throws IOException {}

  /** Releases files. Without {@link #finish} before it, the run has failed. */
  @Override
  default void close() throws IOException {}

  /** One block's share of a report. It is filled by one thread, and holds no open file. */
  interface Batch {
    default void add(Assessor assessor, Case subject, Verdict verdict) {}

    default void reject(Rejection rejection) {}

    void commit() throws IOException;
  }
}
