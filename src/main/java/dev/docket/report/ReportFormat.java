package dev.docket.report;

import java.io.IOException;

/** A kind of report that a job can ask for. It should load its libraries only in {@link #open}. */
public interface ReportFormat {
  /** Returns its name in a job's {@code reports}. */
  String name();

  Report open(ReportContext context) throws IOException;
}
