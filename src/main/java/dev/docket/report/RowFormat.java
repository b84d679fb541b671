package dev.docket.report;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Verdict;
import java.io.IOException;

/**
 * A way to write one evaluator's verdicts as rows. One instance serves one batch, on one thread.
 */
interface RowFormat {
  void write(Case subject, Verdict verdict) throws IOException;

  /** Passes on whatever it has not yet written to its rows. */
  default void flush() throws IOException {}

  /** One kind of row. */
  interface Kind {
    RowFormat open(Assessor assessor, ByteRows out) throws IOException;

    /** Writes what stands once, above all the rows. */
    default void header(Assessor assessor, ByteRows out) {}

    /** Returns what stands between the rows of two batches. */
    default String separator() {
      return "";
    }

    /** Returns what ends a whole file. */
    default String footer() {
      return "";
    }
  }
}
