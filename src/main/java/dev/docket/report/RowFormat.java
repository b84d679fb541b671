package dev.docket.report;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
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

  /** Writes what stands once, above the rows of all the batches. */
  default void header(ByteRows top) {}

  /** Starts rows in {@code csv}, {@code jsonl} or {@code json}. */
  static RowFormat of(String name, Assessor assessor, Carried carried, ByteRows out)
      throws IOException {
    return name.equals("csv")
        ? new CsvRows(assessor, carried, out)
        : new JsonRows(assessor, carried, name.equals("json"), out);
  }
}
