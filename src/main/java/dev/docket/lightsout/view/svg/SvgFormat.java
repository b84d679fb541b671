package dev.docket.lightsout.view.svg;

import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.ReportFormat;

/** The report {@code svg}. It writes {@code lights-out-svg/} if the run had Lights Out cases. */
public final class SvgFormat implements ReportFormat {
  @Override
  public String name() {
    return "svg";
  }

  @Override
  public Report open(ReportContext context) {
    return new SvgReport(context.folder());
  }
}
