package dev.docket.run;

import dev.docket.lightsout.view.book.BookReport;
import dev.docket.lightsout.view.svg.SvgReport;
import dev.docket.report.Report;
import dev.docket.report.ReportContext;
import dev.docket.report.ReportFormat;
import dev.docket.report.VerdictFiles;
import dev.docket.report.html.HtmlReport;
import dev.docket.report.xlsx.SheetStyle;
import dev.docket.report.xlsx.XlsxReport;
import java.util.List;
import java.util.stream.Stream;

/** One of the reports that a job can name. Its classes and libraries load only if it is opened. */
public record BuiltInReport(String name) implements ReportFormat {
  public static final List<ReportFormat> ALL =
      Stream.of("csv", "jsonl", "json", "html", "xlsx", "pdf", "svg")
          .<ReportFormat>map(BuiltInReport::new)
          .toList();

  @Override
  public Report open(ReportContext context) {
    return switch (name) {
      case "csv", "jsonl", "json" -> new VerdictFiles(context, name);
      case "html" -> new HtmlReport(context);
      case "xlsx" -> new XlsxReport(context, SheetStyle.MOST_ROWS);
      case "pdf" -> new BookReport(context);
      case "svg" -> new SvgReport(context.folder());
      default -> throw new IllegalArgumentException("no report is called " + name);
    };
  }
}
