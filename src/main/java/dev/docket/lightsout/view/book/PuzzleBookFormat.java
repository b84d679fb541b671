package dev.docket.lightsout.view.book;

import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.ReportFormat;

/** The report {@code pdf}. It writes {@code lights-out.pdf} if the run had Lights Out cases. */
public final class PuzzleBookFormat implements ReportFormat {
  @Override
  public String name() {
    return "pdf";
  }

  @Override
  public Report open(ReportContext context) {
    return new BookReport(context);
  }
}
