package dev.docket.report.xlsx;

import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.ReportFormat;

/** The report {@code xlsx}, which writes {@code report.xlsx}. */
public final class XlsxFormat implements ReportFormat {

  public XlsxFormat() {}

  @Override
  public String name() {
    return "xlsx";
  }

  @Override
  public Report open(ReportContext context) {
    return new XlsxReport(context, SheetStyle.MOST_ROWS);
  }
}
