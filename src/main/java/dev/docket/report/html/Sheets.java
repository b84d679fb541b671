package dev.docket.report.html;

import dev.docket.report.Report;
import dev.docket.report.Summary;
import java.io.IOException;

/**
 * Sheets to print, of which a run may have more than the page can hold. They see every case of
 * their evaluator, and every rejection of the run.
 */
public interface Sheets {
  Report.Batch newBatch();

  /** Draws those that fit the page, and leaves them all in a file beside it if some do not. */
  Html draw(Summary summary, ByteBudget budget) throws IOException;
}
