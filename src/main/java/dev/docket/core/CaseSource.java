package dev.docket.core;

import java.io.Closeable;
import java.io.IOException;

/** Where cases come from: files, a generator, or a wrapper around another source. */
public interface CaseSource extends Closeable {
  /**
   * Gives every block to the listener, in input order, on the calling thread. It may be called
   * again, and then gives the same records. A bad file is reported, not thrown; what the listener
   * throws is passed on.
   *
   * @throws AbortException if the run cannot go on
   */
  Findings read(Listener listener) throws IOException;

  /** Releases what the source holds. Its findings can be used until then. */
  @Override
  default void close() throws IOException {}

  /** Takes what a source reads. */
  interface Listener {
    void block(Block block);

    /** Ends a file: the blocks since the last call were its blocks. */
    void endOf(SourceFile file);

    /** Says how far the source has come, in any unit. */
    default void progress(long done, long total) {}
  }
}
