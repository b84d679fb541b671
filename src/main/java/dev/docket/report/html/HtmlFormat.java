package dev.docket.report.html;

import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.ReportFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** The report {@code html}, which writes {@code report.html}. */
public final class HtmlFormat implements ReportFormat {
  public HtmlFormat() {}

  @Override
  public String name() {
    return "html";
  }

  @Override
  public Report open(ReportContext context) {
    List<View> views = new ArrayList<>();
    for (View view : ServiceLoader.load(View.class)) {
      views.add(view);
    }
    return new HtmlReport(context, views);
  }
}
