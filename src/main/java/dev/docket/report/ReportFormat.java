package dev.docket.report;

import java.io.IOException;

/**
 * A kind of report that a job can ask for. One that belongs to a problem is a public class named in
 * {@code META-INF/services/dev.docket.report.ReportFormat}. It should load its libraries only in
 * {@link #open}.
 */
public interface ReportFormat {
  /** Returns its name in a job's {@code reports}. */
  String name();

  Report open(ReportContext context) throws IOException;
}
